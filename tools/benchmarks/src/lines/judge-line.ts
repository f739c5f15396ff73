// The benchmark has its own idea of an empty line, so that the product's filter is not its own judge.
import { readPassage } from "../routing/reader.js";

export type Verdict = "name alone" | "informative" | "restates its name" | "trails loose words";

const FILE_LINE = /^- ("[^"]*"|[^\s(:]+)(?:: (.*?))?(?: \| (.*))?$/;
/** Single lower-case words after a semicolon, which make no clause. */
const LOOSE_TAIL = /; [a-z\d-]+(, [a-z\d-]+)*$/;
const GRAMMAR = /^(an|and|are|as|at|by|for|from|in|into|is|of|on|or|the|to|with)$/;
const EMPTY_WORDS = readPassage("this class file module interface type function component the helper").counts;

/** Judges one line under a map's `## files`. Undefined for a line that is not about one file. */
export function judgeLine(dir: string, line: string): Verdict | undefined {
  const [, name, prose, fields] = FILE_LINE.exec(line) ?? [];
  if (name === undefined) return undefined;
  if (prose === undefined && fields === undefined) return "name alone";
  if (LOOSE_TAIL.test(prose ?? "")) return "trails loose words";
  const known = readPassage(`${dir}/${name}`, GRAMMAR).counts;
  const addsNothing = (text: string): boolean =>
    !/\p{Lo}/u.test(text) &&
    [...readPassage(text, GRAMMAR).counts.keys()].every((word) => known.has(word) || EMPTY_WORDS.has(word));
  const exported = /^exports: ([^|,]*)$/.exec(fields ?? "")?.[1];
  const said = prose ?? exported;
  return said !== undefined && addsNothing(said) ? "restates its name" : "informative";
}
