import type { UseRules } from "@project-map/source-facts";
import { once } from "./remember.js";

export const IN_COMMENT = " ";
export const IN_STRING = '"';

/** Strings within holes within strings: past this depth a hole is read as text. */
const MAX_DEPTH = 16;

/** A comment or string that never closes is more often a misread, and counts as code. One more than this runs to the end. */
const MAX_UNCLOSED = 8;
/** Follows the text. Only a token that never closes gets to the end of it. */
const BEYOND = "\n\n";

const patternsOf = once(({ comment, string, template }: UseRules) => {
  const quoted = `(${template?.open.source ?? "(?!)"})|${string.source}`;
  return {
    tokens: new RegExp(`(${comment.source})|${quoted}`, "g"),
    // In a hole, what looks like a comment is more often a format, as in `{count:#x}`.
    inHole: new RegExp(`(?=/)(${comment.source})|${quoted}|([{}()])`, "g"),
  };
});

function matchFrom(pattern: RegExp, text: string, from: number): RegExpExecArray | null {
  pattern.lastIndex = from;
  return pattern.exec(text);
}

/** The text at the same offsets, with each character of a comment or of a string's text replaced. */
export function maskText(text: string, rules: UseRules): string {
  const { tokens, inHole } = patternsOf(rules);
  const padded = text + BEYOND;
  let unclosed = 0;
  const bodies = new Map<string, RegExp>();
  const parts: string[] = [];
  let done = 0;
  const blank = (start: number, end: number, fill: string): number => {
    parts.push(text.slice(done, start), fill.repeat(end - start));
    done = end;
    return end;
  };

  /** Returns the offset after the string. One that cannot span lines ends with its line, so a misread stays there. */
  const readTemplate = (opening: RegExpExecArray, depth: number): number => {
    const quotes = /["'`]+$/.exec(opening[0])?.[0] ?? "";
    const ends = quotes === '"' || quotes === "'" ? `${quotes}|\\n` : quotes;
    if (!bodies.has(quotes)) bodies.set(quotes, new RegExp(`(${rules.template?.hole.source})|\\\\[^]|(${ends})`, "g"));
    let start = opening.index;
    for (let at = start + opening[0].length; ; ) {
      const found = matchFrom(bodies.get(quotes) as RegExp, text, at);
      if (!found) return opening.index + opening[0].length > done ? at : done;
      at = found.index + found[0].length;
      if (found[2]) return blank(start, at, IN_STRING);
      if (!found[1] || depth >= MAX_DEPTH) continue;
      at = readCode(blank(start, at, IN_STRING), depth + 1);
      start = at;
    }
  };

  /** Returns the offset of the bracket that closes a hole, or the end of the text. */
  const readCode = (from: number, depth: number): number => {
    let brackets = 0;
    for (let at = from; ; ) {
      const found = matchFrom(depth > 0 ? inHole : tokens, padded, at);
      if (!found) return text.length;
      const [token, comment, template, bracket] = found;
      at = found.index + token.length;
      if (template) at = readTemplate(found, depth);
      else if (bracket) brackets += bracket === "{" || bracket === "(" ? 1 : -1;
      else if (at === padded.length && unclosed++ < MAX_UNCLOSED) at = found.index + 1;
      else blank(found.index, Math.min(at, text.length), comment ? IN_COMMENT : IN_STRING);
      if (brackets < 0) return found.index;
    }
  };

  readCode(0, 0);
  return parts.join("") + text.slice(done);
}
