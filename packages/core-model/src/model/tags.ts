import type { RankedFile } from "./rank-files.js";
import type { Note } from "./types.js";

/** A note's tags, or else the names that the package and its commands go by elsewhere. Most directories have none. */
export function tagsOf(files: readonly RankedFile[], note: Note | undefined, cap: number): string[] {
  const names = files.flatMap(({ facts: { manifest } }) => [
    ...(manifest?.name ? [manifest.name] : []),
    ...(manifest?.bins ?? []).map(({ name }) => name),
  ]);
  return [...new Set(note?.tags?.length ? note.tags : names)].slice(0, cap);
}
