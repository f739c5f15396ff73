import { join } from "node:path";
import { isWithin } from "@project-map/core-model";
import { quotePath } from "@project-map/renderer";
import type { Graph } from "@project-map/retrieval";
import { ProjectMapError } from "../base/errors.js";
import { namePaths } from "../base/wording.js";
import type { Project } from "../discovery/project.js";
import { statOf } from "../disk/read-file.js";
import { spellAsListed } from "../disk/spelling.js";
import { toNamedPath } from "../pipeline/named-paths.js";

/** The paths from the root, each once. One outside the root is refused. */
export function toNamedPaths(project: Project, files: unknown): string[] {
  if (!Array.isArray(files) || files.some((file) => typeof file !== "string" || file === "" || file.includes("\0"))) {
    throw new ProjectMapError("usage", 'files must be an array of paths, such as ["src/cart.ts"].');
  }
  return [...new Set(files.map((file) => toNamedPath(project, file)))];
}

/** The file itself, or all below a directory. */
export function listNamedFiles({ root }: Project, graph: Graph, given: string): string[] {
  const path = spellAsListed(given, graph.paths);
  const files = graph.has(path) ? [path] : graph.paths.filter((file) => isWithin(file, path));
  if (files.length > 0) return files;
  const named = quotePath(path);
  if (statOf(join(root, path))) {
    const cause = "is empty, or ignored by git or by .pi-project-map.json, so it is not read";
    throw new ProjectMapError("usage", `${named} ${cause}. Name a file that is part of the project.`);
  }
  const name = path.slice(path.lastIndexOf("/") + 1).toLowerCase();
  const namesakes = graph.paths.filter((file) => `/${file.toLowerCase()}`.endsWith(`/${name}`));
  const remedy = namesakes.length > 0 ? `Did you mean ${namePaths(namesakes)}?` : "Check the path.";
  throw new ProjectMapError("usage", `${named} does not exist in ${root}. ${remedy}`);
}
