// What a call's output really showed the model, whatever the call asked for.
import { readPart } from "../disk/read-part.js";

/** Part of a file is a read of it too, but a glance is not. */
const MIN_LINES = 3;
/** A larger file, such as a log, is not compared with the output. */
const MAX_FILE_BYTES = 256 * 1024;
/** No host passes on this much of a tool's output. They keep its start, its end or both. */
const MAX_OUTPUT_LENGTH = 512 * 1024;
/** As `cat -n`, `nl` and `bat` print it. */
const LINE_NUMBER = /^\s*\d+\s*[\t│]/;

function linesOf(text: string): string[] {
  return text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}

function dropMiddle(output: string): string {
  const half = MAX_OUTPUT_LENGTH / 2;
  return output.length > MAX_OUTPUT_LENGTH ? `${output.slice(0, half)}\n${output.slice(-half)}` : output;
}

/**
 * Returns a test of whether the output shows a file. A binary file counts as fully read, and a large one as read if
 * the output has enough lines.
 */
export function compareWithOutput(whole: string): (file: string) => boolean {
  const output = dropMiddle(whole);
  const printed = new Set(output.split("\n").flatMap((line) => [line.trim(), line.replace(LINE_NUMBER, "").trim()]));
  const hasEnoughLines = linesOf(output).length >= MIN_LINES;
  return (file) => {
    const { text = "", isWhole = true } = readPart(file, 0, MAX_FILE_BYTES) ?? {};
    if (text.includes("\0")) return true;
    if (!isWhole) return hasEnoughLines;
    const lines = [...new Set(linesOf(text))];
    // A last line without a line break runs into whatever is printed next.
    const shown = lines.filter((line, at) => printed.has(line) || (at === lines.length - 1 && output.includes(line)));
    return shown.length >= Math.min(MIN_LINES, lines.length);
  };
}

/** A count, or words that the command itself echoes, are no match. */
export function showsMatch(output: string, command = ""): boolean {
  const echoed = command.includes("echo") ? command : "";
  return [...new Set(linesOf(dropMiddle(output)))].some(
    (line) => !/^([^\s:]+:)?\d+$/.test(line) && !echoed.includes(line),
  );
}

const FILE_HEADING = /^\d+\. (?:"((?:[^"\\]|\\["\\])*)"|([^\s"]+))(?: \| |$)/;
const FENCE = /^`{3,}$/;
/** No path is longer. */
const MAX_HEADING_LENGTH = 5000;

/**
 * The files whose source an answer of `context` shows, from the root that it was served in. Source is always fenced,
 * so a line that is only said to be left out shows nothing, and a heading that the source quotes is no heading.
 */
export function findExcerpted(output: string): string[] {
  const paths = new Set<string>();
  let [root, path, fence] = ["", "", ""];
  for (const line of output.split(/\r?\n/)) {
    if (fence) {
      if (line === fence) fence = "";
    } else if (FENCE.test(line)) {
      fence = line;
      if (path) paths.add(root + path);
    } else if (/^\d+\. /.test(line)) {
      const [, quoted, bare = ""] = FILE_HEADING.exec(line.slice(0, MAX_HEADING_LENGTH)) ?? [];
      path = quoted?.replace(/\\(.)/g, "$1") ?? bare;
    } else if (!path && line.length < MAX_HEADING_LENGTH && /^In .+:$/.test(line)) {
      root = `${line.slice("In ".length, -1)}/`;
    }
  }
  return [...paths];
}
