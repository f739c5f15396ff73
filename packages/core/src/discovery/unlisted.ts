import { STATE_DIR } from "../disk/state-dir.js";

/** Never listed, whatever the ignore rules and the config say. */
export const UNLISTED = [".git", "node_modules", STATE_DIR];
const UNLISTED_PATH = /(^|\/)(\.git|node_modules|\.pi-project-map)(\/|$)/;

export function isUnlisted(path: string): boolean {
  return UNLISTED_PATH.test(path);
}
