import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DEFAULT_CONFIG } from "@project-map/core-model";
import { messageOf, ProjectMapError, systemCode } from "../base/errors.js";
import { CONFIG_NAME } from "./config-name.js";
import type { LoadedConfig } from "./parse-config.js";

export async function loadConfig(root: string): Promise<LoadedConfig> {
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
