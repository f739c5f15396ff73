import { type FileFacts, type ImpliedFact, type NameTree, typedPath } from "@project-map/core-model";
import { loadReader } from "../extraction/load-reader.js";
import { visibleTo } from "./targets.js";
import { findTemplates } from "./templates.js";

/** The files that a file uses without importing them. */
export async function findImpliedFiles(path: string, facts: FileFacts, tree: NameTree): Promise<string[]> {
  if (!facts.implied) return [];
  const from = typedPath(path, facts);
  const resolve = (await loadReader(from))?.resolveImplied;
  const follow = (implied: ImpliedFact): readonly string[] =>
    implied.templates
      ? implied.names.flatMap((name) => findTemplates(name, from, tree))
      : (resolve?.(implied, { path: from, facts, tree }) ?? []);
  const files = new Set(facts.implied.flatMap(follow));
  return visibleTo(path, [...files]).filter((file) => file !== path);
}
