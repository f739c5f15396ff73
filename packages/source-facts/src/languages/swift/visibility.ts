import { isWithin, ROOT, resolvePath } from "@project-map/core-model";
import { nearestManifest } from "../../resolution/targets.js";
import type { FileWithFacts, Visibility } from "../../use-rules.js";

const TOP_DIRECTORY = /^[^/]+(?=\/)/;
const USUAL_TARGET = /^(?:.*\/)?(?:Sources|Tests)\/[^/]+(?=\/)/;

/** The directory of a target of `Package.swift`. An Xcode project is not read: its targets are taken to be the top directories. */
export function moduleOf({ path, tree }: Omit<FileWithFacts, "facts">): string {
  const { dir = ROOT, manifest } = (tree && nearestManifest(tree, path, "Package.swift")) ?? {};
  const targets = Object.values(manifest?.resolution ?? {}).flatMap((target) => resolvePath(dir, String(target)) ?? []);
  const usual = manifest || !tree ? USUAL_TARGET.exec(path) : undefined;
  return targets.find((target) => isWithin(path, target)) ?? (usual ?? TOP_DIRECTORY.exec(path))?.[0] ?? ROOT;
}

/** The files of a module see each other's names. */
export const visibility: Visibility = { declaresIn: (file) => [moduleOf(file)], sees: (file) => [moduleOf(file)] };
