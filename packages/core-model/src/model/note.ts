import { hash } from "node:crypto";
import type { FileFacts } from "../facts.js";
import { compareText } from "../paths.js";
import type { DirectoryFile, Note } from "./types.js";

export function exportedNamesOf({ symbols }: Pick<FileFacts, "symbols">): string[] {
  return [...new Set(symbols.filter(({ exported, owner }) => exported && !owner).map(({ name }) => name))].sort();
}

function keyOf(files: readonly DirectoryFile[], namesOf: (facts: FileFacts) => readonly string[]): string {
  const entries = files
    .toSorted((a, b) => compareText(a.name, b.name))
    .map(({ name, facts }) => [name, namesOf(facts)]);
  return hash("sha256", JSON.stringify(entries), "hex").slice(0, 32);
}

/** A note stays valid while the directory's own file names and exported names are the same. Stored notes depend on this recipe. */
export function noteKeyOf(files: readonly DirectoryFile[]): string {
  return keyOf(files, exportedNamesOf);
}

/** A note was paid for, so it also outlasts an upgrade that finds names in files which used to give none. */
export function noteApplies({ key }: Pick<Note, "key">, files: readonly DirectoryFile[]): boolean {
  return key === noteKeyOf(files) || key === keyOf(files, (facts) => facts.formerNames ?? exportedNamesOf(facts));
}
