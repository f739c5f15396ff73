import { diffArrays } from "diff";

/** Past this many changed lines a file counts as rewritten, since a diff takes time by the square of them. */
const MAX_CHANGED_LINES = 2000;
/** Or past this many comparisons, which a file of many equal lines takes for far fewer changes. */
const MAX_COMPARISONS = 20_000_000;

export interface Hunk {
  /** The first added line or, if there is none, the line after the removed ones. */
  readonly line: number;
  added: readonly string[];
  removed: readonly string[];
}

/**
 * Lines that were only added, or only removed, may begin as the lines after them do: with `@Test`, say. The diff then
 * ends them inside the next declaration. This moves them up, not above `top`, to where they end with a blank line.
 * Lines that begin with a blank one are in place already.
 */
function slideUp(hunk: Hunk, lines: readonly string[], top: number): Hunk {
  const { line, added, removed } = hunk;
  if (added.length > 0 && removed.length > 0) return hunk;
  const own = added.length > 0 ? added : removed;
  if (own[0]?.trim() === "") return hunk;
  const all = [...lines.slice(top - 1, line - 1), ...own];
  let end = all.length;
  while (end > own.length && all[end - 1]?.trim() !== "" && all[end - 1] === all[end - 1 - own.length]) end--;
  if (all[end - 1]?.trim() !== "") return hunk;
  const side = added.length > 0 ? "added" : "removed";
  return { ...hunk, line: line - (all.length - end), [side]: all.slice(end - own.length, end) };
}

/** Undefined if the file counts as rewritten. */
export function listHunks(before: string, after: string): Hunk[] | undefined {
  let left = MAX_COMPARISONS;
  const comparator = (a: string, b: string): boolean => left-- > 0 && a === b;
  const lines = after.split("\n");
  const parts = diffArrays(before.split("\n"), lines, { maxEditLength: MAX_CHANGED_LINES, comparator });
  if (left < 0) return undefined;
  const hunks = new Map<number, Hunk>();
  let [line, start] = [1, 1];
  for (const { added, removed, value } of parts ?? []) {
    if (!removed) line += value.length;
    if (!added && !removed) start = line;
    else
      hunks.set(start, {
        line: start,
        added: [],
        removed: [],
        ...hunks.get(start),
        [added ? "added" : "removed"]: value,
      });
  }
  const found = parts && [...hunks.values()];
  return found?.map((hunk, at) => {
    const above = found[at - 1];
    return slideUp(hunk, lines, above ? above.line + above.added.length : 1);
  });
}
