// The parts of a file that a request picks: `cart.ts:total,add` and `cart.ts:10-40,75`.
import type { Range } from "../ranking/passages.js";
import { isPathLike, PATH_SPACE } from "./written-paths.js";

export interface Selector {
  /** As written. */
  readonly path: string;
  readonly names: readonly string[];
  /** Exactly these lines. */
  readonly ranges: readonly Range[];
  /** Each stands for the declaration around it. */
  readonly lines: readonly number[];
}

const NAME = String.raw`[#@$\p{L}_][\p{L}\p{N}_$]*[?!]?`;
const ITEM = String.raw`(?:\d{1,9}(?:-\d{0,9})?|${NAME}(?:(?:\.|::|#)${NAME})*(?:\(\))?)`;
const SELECTOR = new RegExp(String.raw`^[\x60'"(]?([^\x60'"]*?[^:/\\])::?(${ITEM}(?:,${ITEM})*)[\x60'")]?[,.;]?$`, "u");
const MAX_TOKEN_LENGTH = 2000;

function readItems(path: string, items: readonly string[]): Selector {
  const numbers = items.filter((item) => /^\d/.test(item)).map((item) => item.split("-"));
  const ranges = numbers.flatMap(([first, last]): Range[] => {
    if (last === undefined) return [];
    const ends = [Number(first), last === "" ? Number.POSITIVE_INFINITY : Number(last)];
    return [{ start: Math.max(1, Math.min(...ends)), end: Math.max(1, ...ends) }];
  });
  return {
    path,
    names: items.filter((item) => !/^\d/.test(item)).map((item) => item.replace(/\(\)$/, "")),
    ranges,
    lines: numbers.flatMap(([first, last]) => (last === undefined ? Math.max(1, Number(first)) : [])),
  };
}

const isFile = (path: string): boolean =>
  !path.includes("://") && (isPathLike(path) || /^\.?[\w.-]+\/[\w.-]+$|^[A-Z][a-z]+file$|^\.[\w.-]+$/.test(path));

/** Takes the selectors out of a request. What is left has each one's path, first line and names, which ranking reads. */
export function splitSelectors(request: string): { text: string; selectors: Selector[] } {
  const selectors: Selector[] = [];
  const text = request.replace(/\S+/g, (written) => {
    const token = written.includes("://") ? written : written.replace(/#L(\d+)-L?(\d+)$/, ":$1-$2");
    const isWorthTrying = token.includes(":") && token.length <= MAX_TOKEN_LENGTH;
    const [, path = "", items = ""] = (isWorthTrying && SELECTOR.exec(token)) || [];
    // In `cart.ts:12:5`, the last number is a column.
    if (!isFile(path) || /:\d+$/.test(path)) return written;
    const selector = readItems(path.replaceAll(PATH_SPACE, " "), items.split(","));
    selectors.push(selector);
    const line = selector.lines[0] ?? selector.ranges[0]?.start;
    return [line ? `${path}:${line}` : path, ...selector.names.map((name) => `\`${name}\``)].join(" ");
  });
  return { text, selectors };
}
