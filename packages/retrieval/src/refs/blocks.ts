// The lines of one file under one heading, and how many of them an answer has room to quote.
import { groupBy } from "@project-map/core-model";
import { quotePath } from "@project-map/renderer";
import { areaOfFile } from "@project-map/source-facts";
import { CUT_REMEDY, costOf, count, fitsWithin, takeWithin } from "../fit-text.js";
import { toLine } from "../plain-text.js";
import { formatQuote } from "../quoting.js";
import type { Use } from "../use.js";

export interface Block {
  /** The lines that stand above the first of the blocks that share them. */
  readonly heading: string;
  readonly path: string;
  readonly uses: readonly Use[];
  /** Those to print: an import says nothing where the file has another use. */
  readonly shown: readonly Use[];
  /** Its lines are given as numbers alone. */
  readonly isBrief?: boolean;
  /** It is part of a link. Its guesses are marked, and its first lines are quoted before any file's later ones. */
  readonly isLinked?: boolean;
}

/** Of the room for uses, the part that shows lines even when it leaves files unnamed. */
const QUOTED_SHARE = 0.3;
/** A test calls the same thing over and over. */
const QUOTED_IN_TEST = 3;
const QUOTED_FIRST = 2;
const MAX_LINES_IN_BRIEF = 8;

export function isByName({ certain, definition }: Use): boolean {
  return !certain && definition === undefined;
}

const lineOf = ({ isLinked }: Block, { line, certain }: Use): string => `${line}${isLinked && !certain ? "?" : ""}`;

function quoted(block: Block, most = Number.POSITIVE_INFINITY): string[] {
  const { path, shown, isLinked } = block;
  const placeOf = (use: Use): string => {
    if (use.kind === "override") return ` override in ${toLine(use.in ?? "")}`;
    return `${isLinked && use.through ? ` through ${use.through}` : ""}${use.in ? ` in ${toLine(use.in)}` : ""}`;
  };
  const limit = Math.min(
    most,
    areaOfFile(path) === "test" && shown.length > QUOTED_IN_TEST + 1 ? QUOTED_IN_TEST : shown.length,
  );
  const rest = shown.slice(limit).map((use) => lineOf(block, use));
  return [
    quotePath(path),
    ...shown.slice(0, limit).map((use) => ` ${lineOf(block, use)}${placeOf(use)}${formatQuote(use)}`),
    ...(rest.length > 0 ? [` also ${rest.join(", ")}`] : []),
  ];
}

function brief(block: Block): string[] {
  const { path, shown } = block;
  const aroundOf = (use: Use): string | undefined => (block.isBrief || block.isLinked ? undefined : use.in);
  const places = [...groupBy(shown.slice(0, MAX_LINES_IN_BRIEF), aroundOf)].map(
    ([around, uses]) => `${uses.map((use) => lineOf(block, use)).join(", ")}${around ? ` in ${toLine(around)}` : ""}`,
  );
  const rest = shown.length > MAX_LINES_IN_BRIEF ? [`${shown.length - MAX_LINES_IN_BRIEF} more`] : [];
  return [`${quotePath(path)}: ${[...places, ...rest].join("; ")}`];
}

function describeCut(unnamed: readonly Block[], briefs: number): string[] {
  const uses = unnamed.flatMap((block) => block.uses);
  const unsure = uses.filter(isByName).length;
  const files = count(new Set(unnamed.map(({ path }) => path)).size, "file");
  const cuts = [
    briefs > 0 && `the text of the lines in ${count(briefs, "file")}`,
    uses.length > 0 && `${count(uses.length, "use")} in ${files}${unsure > 0 ? ` (${unsure} by name alone)` : ""}`,
  ].filter(Boolean);
  return cuts.length > 0 ? ["", `Cut: ${cuts.join(", and ")}. ${CUT_REMEDY}.`] : [];
}

/** Names as many files as fit the tokens, and quotes the lines of the first ones with what is left. */
export function formatBlocks(blocks: readonly Block[], room: number): string[] {
  const headings = new Map(
    blocks.map((block, at) => [block, block.heading === blocks[at - 1]?.heading ? [] : block.heading.split("\n")]),
  );
  const briefly = (block: Block): string[] => [...(headings.get(block) ?? []), ...brief(block)];
  const named = fitsWithin(blocks.flatMap(briefly), room)
    ? blocks
    : takeWithin(blocks, (1 - QUOTED_SHARE) * room, briefly);
  let left = room - costOf(named.flatMap(briefly));
  const lines = new Map(named.map((block) => [block, brief(block)]));
  const quote = (block: Block, most?: number): boolean => {
    // A line costs at least a token, which spares the estimate for a file with thousands.
    const extra = block.shown.length > left ? left + 1 : costOf(quoted(block, most)) - costOf(lines.get(block) ?? []);
    if (extra > left) return false;
    left -= extra;
    lines.set(block, quoted(block, most));
    return true;
  };
  const quotable = named.filter((block) => !block.isBrief);
  for (const block of quotable.filter(({ isLinked }) => isLinked)) quote(block, QUOTED_FIRST);
  const briefs = quotable.filter((block) => !quote(block)).length;
  return [
    ...named.flatMap((block) => [...(headings.get(block) ?? []), ...(lines.get(block) ?? [])]),
    ...describeCut(blocks.slice(named.length), briefs),
  ];
}
