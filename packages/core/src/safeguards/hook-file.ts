// Puts our part into one hook file, and takes it out again. A shell script gets the part below its first line, where
// no `exit` or `exec` can skip it. Any other hook is left as it is.
import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { listMarkedRoots, markersOf } from "../base/markers.js";
import { readBytesIfPresent, statOf } from "../disk/read-file.js";
import { writeAtomically } from "../disk/write-file.js";

const SHELL_LINE = /^#![ \t]*(\S*\/env[ \t]+(-S[ \t]+)?|\S*\/)(ba|da|a|k)?sh([ \t][^\r\n]*)?\n/;
/** A script that hands its own file to another interpreter is shell in its first lines only. */
const REREADS_ITSELF = /exec\b.{0,200}\$\{?0\}?["']?\s/;
const FIRST_LINES = "#!/bin/sh\n# project-map made this file. Lines that you add to it are kept.\n";
/** Git for Windows runs any hook that starts with `#!`. */
const EXECUTABLE = process.platform === "win32" ? 0o777 : 0o111;

/** Latin-1 carries any encoding through unchanged. */
const toBytes = (text: string): string => Buffer.from(text).toString("latin1");

/** Empty for a link, whose target is not ours to change, and for a file that cannot be read. */
function readHook(path: string): string {
  return readBytesIfPresent(path)?.toString("latin1") ?? "";
}

function locate(text: string, prefix: string): [start: number, end: number] | undefined {
  const [first, last] = markersOf(prefix).map((line) => `\n${toBytes(line)}\n`) as [string, string];
  const end = text.indexOf(last);
  const start = text.lastIndexOf(first, end);
  return end < 0 || start < 0 ? undefined : [start + 1, end + last.length];
}

export function readPart(path: string, prefix: string): string | undefined {
  const text = readHook(path);
  const place = locate(text, prefix);
  return place && Buffer.from(text.slice(...place), "latin1").toString();
}

/** The prefix of each root that has a part in this hook. */
export function listParts(path: string): string[] {
  return listMarkedRoots(Buffer.from(readHook(path), "latin1").toString());
}

/** True where there is no hook yet, or a shell script that git runs and that has no second name. */
export function canTakePart(path: string): boolean {
  const stats = statOf(path);
  if (!stats) return true;
  if (stats.nlink > 1 || (stats.mode & EXECUTABLE) === 0) return false;
  const text = readHook(path);
  return SHELL_LINE.test(text) && (text.includes("\n# >>> project-map") || !REREADS_ITSELF.test(text));
}

/** Adds the part to a hook that can take it, or brings it up to date. False if it was there as it is. */
export function addPart(root: string, path: string, prefix: string, part: string): boolean {
  const stats = statOf(path);
  const before = stats ? readFileSync(path, "latin1") : FIRST_LINES;
  const top = before.indexOf("\n") + 1;
  const [start, end] = locate(before, prefix) ?? [top, top];
  const after = before.slice(0, start) + toBytes(part) + before.slice(end);
  if (after === before) return false;
  mkdirSync(dirname(path), { recursive: true });
  writeAtomically(path, Buffer.from(after, "latin1"), root, stats?.mode ?? 0o755);
  return true;
}

/** Undoes `addPart`. False if the part was not there. */
export function removePart(root: string, path: string, prefix: string): boolean {
  const before = readHook(path);
  const place = locate(before, prefix);
  if (!place) return false;
  const after = before.slice(0, place[0]) + before.slice(place[1]);
  if (after === FIRST_LINES) rmSync(path);
  else writeAtomically(path, Buffer.from(after, "latin1"), root, statOf(path)?.mode);
  return true;
}
