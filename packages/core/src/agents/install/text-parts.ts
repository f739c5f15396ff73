import { appendLines, cutLines, lineEndOf } from "../../base/text-block.js";
import { blankFences } from "./markdown-code.js";
import { type Part, type Text, UnusableFileError } from "./setup.js";

/** Lines of ours between two markers, among which the user may have put others. */
export interface Block {
  readonly markers: readonly [string, string];
  /** Matches each line that we write there, or once wrote. It has the flags `g` and `m`. */
  readonly own: RegExp;
}

export const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

interface Located {
  readonly start: number;
  readonly end: number;
  readonly inner: string;
}

/** A marker counts only on a line of its own, and outside fenced code, since the user's text may quote it. */
function locate(text: string, { markers }: Block): Located | undefined {
  const [open, close] = markers;
  const prose = blankFences(text);
  const linesWith = (marker: string) => [
    ...prose.matchAll(new RegExp(`^[ \\t]*${escapeRegExp(marker)}[ \\t]*$`, "gm")),
  ];
  const [opens, closes] = [linesWith(open), linesWith(close)];
  const [[first], [last]] = [opens, closes];
  if (!first && !last) return undefined;
  if (!first || !last || opens.length + closes.length > 2 || last.index < first.index)
    throw new UnusableFileError(`"${open}" must stand once, and "${close}" after it. Mend them, or remove both.`);
  const inner = text.slice(first.index + first[0].length, last.index);
  return { start: first.index, end: last.index + last[0].length, inner };
}

/** The lines between the markers that are not ours, without blank ones at either end. */
function usersLines(inner: string, { own }: Block): string[] {
  const lines = inner
    .replace(own, "\0")
    .split(/\r?\n/)
    .filter((line) => line !== "\0");
  const isText = (line: string): boolean => line.trim() !== "";
  return lines.slice(Math.max(lines.findIndex(isText), 0), lines.findLastIndex(isText) + 1);
}

/** Our own lines in the file, each with its spaces made single. */
export function ownLines(text: Text, block: Block): string[] {
  const lines = locate(text ?? "", block)?.inner.match(block.own) ?? [];
  return lines.map((line) =>
    line
      .trim()
      .replace(/\s+/g, " ")
      .replace(/^[*+] /, "- "),
  );
}

/** Puts `body` between the markers, before any lines of the user's. */
export function writeBlock(text: Text, block: Block, body: readonly string[]): string {
  const [open, close] = block.markers;
  const found = locate(text ?? "", block);
  if (!text || !found) return appendLines(text, [open, ...body, close]);
  if (ownLines(text, block).join("\n") === body.filter(Boolean).join("\n")) return text;
  const users = usersLines(found.inner, block);
  const lines = [open, ...body, ...users, ...(users.length > 0 && body.at(-1) === "" ? [""] : []), close];
  return text.slice(0, found.start) + lines.join(lineEndOf(text)) + text.slice(found.end);
}

/** Takes away the markers and our lines. `kept` and the user's lines stay in their place. */
export function removeBlock(text: string, block: Block, kept: readonly string[] = []): Text {
  const found = locate(text, block);
  if (!found) return text;
  const lines = [...kept, ...usersLines(found.inner, block)];
  if (lines.length === 0) return cutLines(text, found.start, found.end);
  return text.slice(0, found.start) + lines.join(lineEndOf(text)) + text.slice(found.end);
}

/** Lines that never vary. */
export function markedPart(path: string, label: string, markers: Block["markers"], body: readonly string[]): Part {
  const block = { markers, own: new RegExp(`^(${body.map(escapeRegExp).join("|")})$`, "gm") };
  return { path, label, add: (text) => writeBlock(text, block, body), remove: (text) => removeBlock(text, block) };
}
