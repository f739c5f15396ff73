// The regular expressions of `--match`. RE2 takes time in proportion to the text, so no pattern backtracks.
import { Lines } from "@project-map/core-model";
import { quotePath } from "@project-map/renderer";
import { RE2JS, RE2JSSyntaxException } from "re2js";
import { toLine } from "../../plain-text.js";
import { PatternError } from "../pattern-error.js";
import type { Pattern } from "../types.js";

const MAX_LENGTH = 2000;
/** A pattern may fall this far behind the pace below. Even RE2 is slow for one that repeats a group hundreds of times. */
const MAX_DELAY_MS = 1000;
const CHARACTERS_PER_MS = 1000;
/** One line cannot be stopped half-way, so its length times the steps of a pattern past the usual size is bounded. */
const MAX_WORK = 50_000_000;
const USUAL_SIZE = 50;
const UNSUPPORTED = /^(\(\?<?[=!]|\\[1-9k])/;

/** Where the parenthesis is that has no partner. */
function findUnpaired(written: string): number {
  const open: number[] = [];
  for (const { 0: token, index } of written.matchAll(/\\.|\[\^?\]?(?:\\.|[^\]])*\]|[()]/g)) {
    if (token === "(") open.push(index);
    else if (token === ")" && open.pop() === undefined) return index;
  }
  return open.at(-1) ?? 0;
}

function explain(written: string, error: RE2JSSyntaxException): string {
  const [cause, part] = [error.getDescription(), error.getPattern() ?? ""];
  const found = part === "" ? written.length - 1 : written.indexOf(part);
  const at = cause.endsWith(")") ? findUnpaired(written) : Math.max(0, found);
  const remedy = UNSUPPORTED.test(written.slice(at))
    ? "As in ripgrep, there are no look-arounds or back-references."
    : "Put a backslash before a character that is meant as text.";
  return `The pattern ${toLine(written, 200)} is invalid at character ${at + 1}, \`${toLine(written.slice(at), 12)}\`: ${cause}. ${remedy}`;
}

function compile(written: string): RE2JS {
  if (written === "" || written.length > MAX_LENGTH || written.includes("\n"))
    throw new PatternError(
      `A pattern is one line of 1 to ${MAX_LENGTH} characters. Give several patterns in place of a longer one.`,
    );
  try {
    return RE2JS.compile(written);
  } catch (error) {
    throw error instanceof RE2JSSyntaxException ? new PatternError(explain(written, error)) : error;
  }
}

function tooSlow(written: string, path: string, line: number): PatternError {
  const remedy = "Use fewer or smaller repeats, or search fewer files";
  return new PatternError(
    `The pattern ${toLine(written, 200)} is too slow, and was stopped at ${quotePath(path)}:${line}. ${remedy}.`,
  );
}

/** Each line is matched on its own, as in ripgrep. */
export function compilePattern(written: string): Pattern {
  const expression = compile(written);
  const maxLength = MAX_WORK / Math.max(0, expression.programSize() - USUAL_SIZE);
  let delay = 0;
  return {
    written,
    findLines(path, text) {
      const lines = new Lines(text);
      const found: number[] = [];
      for (let line = 1, before = performance.now(); line <= lines.count; line++) {
        if (delay > MAX_DELAY_MS || lines.sizeOf(line) > maxLength) throw tooSlow(written, path, line);
        if (expression.test(lines.slice(line))) found.push(line);
        const now = performance.now();
        delay = Math.max(0, delay + now - before - lines.sizeOf(line) / CHARACTERS_PER_MS);
        before = now;
      }
      return found;
    },
  };
}
