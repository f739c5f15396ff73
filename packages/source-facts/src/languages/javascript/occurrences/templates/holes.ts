// Finds the braces that hold a template's code. An HTML parser would take a `<` within them for a tag, so they are found
// first, and it is given the text without them.
import type * as t from "@babel/types";
import type { Span } from "../../syntax/spans.js";
import type { TemplateCode } from "./code.js";

/** With its braces. */
export interface Hole extends Span {
  /** Absent for Svelte's blocks and for a spread, which are no expressions. */
  readonly node?: t.Expression;
}

export interface Parts {
  /** The text without its scripts, styles and comments, and with underscores in place of each hole. */
  readonly markup: string;
  readonly holes: readonly Hole[];
  readonly scripts: readonly Span[];
  readonly comments: readonly Span[];
}

/** A string may hold a brace. So if the code does not parse up to the matching one, a few that are near are tried. */
const MAX_TRIES = 4;
const MAX_STRAY = 1000;
const NO_EXPRESSION = /\s*(?:[#:@]|\/[a-z]|\.\.\.)/y;

function matchBraces(text: string): Map<number, number> {
  const [ends, open] = [new Map<number, number>(), [] as number[]];
  for (const { index, 0: brace } of text.matchAll(/[{}]/g)) {
    if (brace === "{") open.push(index);
    else if (open.length > 0) ends.set(open.pop() as number, index + 1);
  }
  return ends;
}

function findHole(code: TemplateCode, start: number, width: number, matching: number | undefined): Hole | undefined {
  const { text } = code.walk;
  NO_EXPRESSION.lastIndex = start + 1;
  if (width === 1 && NO_EXPRESSION.test(text)) return matching === undefined ? undefined : { start, end: matching };
  const closer = "}".repeat(width);
  const tryEnd = (end: number): Hole | undefined => {
    const isClosed = text.endsWith(closer, end);
    const node = isClosed ? code.parseExpression({ start: start + width, end: end - width }) : undefined;
    return node && { start, end, node };
  };
  let found = matching === undefined ? undefined : tryEnd(matching);
  const near = found ? "" : text.slice(start, start + MAX_STRAY);
  for (
    let at = near.indexOf(closer), left = MAX_TRIES;
    !found && at >= 0 && left-- > 0;
    at = near.indexOf(closer, at + 1)
  )
    found = tryEnd(start + at + width);
  return found;
}

/** `width` is the number of braces around a hole, and `from` where the markup starts. */
export function findParts(code: TemplateCode, width: 1 | 2, from: number): Parts {
  const { text } = code.walk;
  const ends = matchBraces(text);
  const [holes, scripts, comments]: [Hole[], Span[], Span[]] = [[], [{ start: 0, end: from }], []];
  const next = new RegExp(
    `<!--[^]*?(?:-->|$)|<(script|style)(?=[\\s>])(?:[^<>]*/>|[^]*?(?:</\\1\\s*>|$))|\\{{${width}}`,
    "g",
  );
  let markup = " ".repeat(from);
  next.lastIndex = from;
  for (let match = next.exec(text); match; match = next.exec(text)) {
    const { index: start, 0: whole, 1: element } = match;
    const hole = whole[0] === "{" ? findHole(code, start, width, ends.get(start)) : undefined;
    if (!hole && whole[0] === "{") continue;
    const span = hole ?? { start, end: next.lastIndex };
    if (element !== "style") (hole ? holes : element ? scripts : comments).push(span);
    markup += text.slice(markup.length, start) + (hole ? "_" : " ").repeat(span.end - start);
    next.lastIndex = span.end;
  }
  return { markup: markup + text.slice(markup.length), holes, scripts, comments };
}
