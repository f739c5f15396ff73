// What a call's output really showed the model, whatever the call asked for.
import { readIfPresent } from "../disk/read-file.js";

/** Part of a file is a read of it too, but a glance is not. */
const MIN_LINES = 3;
/** As `cat -n`, `nl` and `bat` print it. */
const LINE_NUMBER = /^\s*\d+\s*[\t│]/;

function linesOf(text: string): string[] {
  return text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}

/** A file that is no text has no lines to miss. */
export function showsFile(output: string, file: string): boolean {
  const text = readIfPresent(file) ?? "";
  const lines = new Set(text.includes("\0") ? [] : linesOf(text));
  const printed = output.split("\n").flatMap((line) => [line.trim(), line.replace(LINE_NUMBER, "").trim()]);
  // A last line without a line break runs into whatever is printed next.
  const last = [...lines].at(-1);
  const shown = new Set([
    ...printed.filter((line) => lines.has(line)),
    ...(last && output.includes(last) ? [last] : []),
  ]);
  return shown.size >= Math.min(MIN_LINES, lines.size);
}

/** A count, or words that the command itself echoes, are no match. */
export function showsMatch(output: string, command = ""): boolean {
  return linesOf(output).some(
    (line) => !/^([^\s:]+:)?\d+$/.test(line) && !(command.includes("echo") && command.includes(line)),
  );
}

/** A file's heading in an answer of `context`, with an excerpt below it. */
const EXCERPT_HEADING = /^\d+\. ("(?:[^"\\\n]|\\["\\])*"|[^\s"]+)(?: \| .*)?\nlines? \d+/gm;

/** The files whose source an answer of `context` shows, from the root that it was served in. */
export function findExcerpted(output: string): string[] {
  const [, elsewhere] = /^In (.+):\n1\. /m.exec(output) ?? [];
  const paths = [...output.matchAll(EXCERPT_HEADING)].map(([, path = ""]) =>
    path[0] === '"' ? path.slice(1, -1).replace(/\\(.)/g, "$1") : path,
  );
  return paths.map((path) => (elsewhere ? `${elsewhere}/${path}` : path));
}
