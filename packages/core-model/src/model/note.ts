import { hash } from "node:crypto";
import type { FileFacts } from "../facts.js";
import { compareText } from "../paths.js";
import type { DirectoryFile, Note } from "./types.js";

function exportedNamesOf({ symbols }: FileFacts): string[] {
  return [...new Set(symbols.filter(({ exported, owner }) => exported && !owner).map(({ name }) => name))].sort();
}

/**
 * A hash of the directory's own file names and exported names. Stored notes hold it, so any change to what it covers
 * needs an entry in core's `migrate-note.ts`.
 */
export function noteKeyOf(files: readonly DirectoryFile[]): string {
  const entries = files
    .toSorted((a, b) => compareText(a.name, b.name))
    .map(({ name, facts }) => [name, exportedNamesOf(facts)]);
  return hash("sha256", JSON.stringify(entries), "hex").slice(0, 32);
}

/** Whether the note was written for a directory with these file names and exported names. */
export function noteApplies({ key }: Pick<Note, "key">, files: readonly DirectoryFile[]): boolean {
  return key === noteKeyOf(files);
}
