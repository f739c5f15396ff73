import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DEFAULT_CONFIG } from "@project-map/core-model";
import { messageOf, ProjectMapError, systemCode } from "../base/errors.js";
import { statOf } from "../disk/read-file.js";
import { followLinks, pathInside } from "../disk/real-path.js";
import { CONFIG_NAME } from "./config-name.js";
import type { LoadedConfig } from "./parse-config.js";

/** A link may have come with a clone, and an error would quote the file that it leads to. */
function refuseLinkOut(path: string, top: string): void {
  if (!statOf(path)?.isSymbolicLink() || pathInside(top, followLinks(path).real) !== undefined) return;
  const problem = `${CONFIG_NAME} is a link to a file outside ${top}, which is never read`;
  throw new ProjectMapError("config", `${problem}. Put a copy of that file in its place.`);
}

/** `top` is the top of the repository that holds the root, or else the root. */
export async function loadConfig(root: string, top: string): Promise<LoadedConfig> {
  refuseLinkOut(join(root, CONFIG_NAME), top);
  let bytes: Buffer;
  try {
    bytes = readFileSync(join(root, CONFIG_NAME));
  } catch (cause) {
    if (systemCode(cause) === "ENOENT") return { config: DEFAULT_CONFIG, diagnostics: [] };
    const message = `Cannot read ${CONFIG_NAME} (${messageOf(cause)}). Make it a readable file, or remove it.`;
    throw new ProjectMapError("config", message, { cause });
  }
  const { parseConfig } = await import("./parse-config.js");
  return parseConfig(bytes);
}
