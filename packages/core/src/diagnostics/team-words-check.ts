import { pathsInConfig, ROOT } from "@project-map/core-model";
import { quotePath } from "@project-map/renderer";
import type { Diagnostic } from "../base/diagnostic.js";
import { CONFIG_NAME } from "../config/config-name.js";
import type { Survey } from "../pipeline/survey.js";

/** The team's words for a path that was moved or deleted would otherwise vanish from the maps unnoticed. */
export function warnOfGonePaths({ project: { config }, renderer }: Survey): Diagnostic[] {
  const named = pathsInConfig(config);
  const found = new Set(named.length > 0 ? renderer.summaryOf(ROOT).found.map((path) => path.normalize()) : []);
  return named
    .filter((path) => !found.has(path))
    .map((path) => {
      const key = Object.hasOwn(config.describe, path) ? "describe" : "workflows";
      const problem = `${CONFIG_NAME}: "${key}" names ${quotePath(path)}, which is gone or ignored.`;
      return { code: "config-path-gone", path, message: `${problem} Correct the path, or remove the entry.` };
    });
}
