import { join } from "node:path";
import { statOf } from "../disk/read-file.js";

export function isGitTop(dir: string): boolean {
  const stats = statOf(join(dir, ".git"));
  return stats !== undefined && (stats.isFile() || statOf(join(dir, ".git/HEAD")) !== undefined);
}
