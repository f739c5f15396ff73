import { type FileFacts, type NameTree, typedPath } from "@project-map/core-model";
import { loadReader } from "../extraction/load-reader.js";
import { visibleTo } from "./targets.js";

/** The files that a file uses without importing them. */
export async function findImpliedFiles(path: string, facts: FileFacts, tree: NameTree): Promise<string[]> {
  if (!facts.implied) return [];
  const from = typedPath(path, facts);
  const resolve = (await loadReader(from))?.resolveImplied;
  const files = new Set(facts.implied.flatMap((implied) => resolve?.(implied, { path: from, facts, tree }) ?? []));
  return visibleTo(path, [...files]).filter((file) => file !== path);
}
