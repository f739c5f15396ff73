// What was asked for and is not shown whole, as ranges that a second request can ask for.
import type { CutPart } from "../types.js";
import type { Claim } from "./claims.js";
import type { Found } from "./found.js";
import type { Selection } from "./selection.js";

const MAX_PARTS = 24;

export function isMet({ file, whole }: Claim, selection: Selection): boolean {
  return whole?.every((part) => selection.covers(file, part)) === true;
}

function findPastEnd({ named }: Found): CutPart[] {
  return named.files.flatMap(({ file, lines, ranges }) =>
    [...ranges, ...lines.map((line) => ({ start: line, end: line }))]
      .map(({ start, end }) => ({
        start: Math.max(start, file.lines.count + 1),
        end: Number.isFinite(end) ? end : start,
      }))
      .filter(({ start, end }) => file.reading === "text" && start <= end)
      .map((range): CutPart => ({ path: file.path, ...range, reason: "is past the end" })),
  );
}

/** A file with declarations has its outline instead, and so has a type that was not wanted whole. */
export function findCut(found: Found, selection: Selection): CutPart[] {
  const unmet = found.plan.claims.filter((claim) => {
    const isOutlined = claim.kind === "file" ? claim.file.facts.symbols.length > 0 : claim.whole === undefined;
    return !isOutlined && !isMet(claim, selection);
  });
  const cut = unmet.map(({ file, name, range }): CutPart => {
    const shown = selection.rangesOf(file).find(({ start, end }) => start <= range.start && range.start <= end);
    const start = shown && shown.end < range.end ? shown.end + 1 : range.start;
    return { path: file.path, start, end: range.end, ...(name && { name }), reason: "has no room" };
  });
  return [...findPastEnd(found), ...cut].slice(0, MAX_PARTS);
}
