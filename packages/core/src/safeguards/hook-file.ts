// Puts our part into one hook file, and takes it out again. A shell script gets the part below its first line, where
// no `exit` or `exec` can skip it. Any other hook is moved aside whole, and run from a script of ours.
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmdirSync,
  rmSync,
  symlinkSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { ProjectMapError } from "../base/errors.js";
import { attempt } from "../disk/lock.js";
import { readBytesIfPresent, statOf } from "../disk/read-file.js";
import { writeAtomically } from "../disk/write-file.js";
import { markersOf } from "./hook-script.js";

/** Beside `hooks`, so that a moved hook keeps its name, and its relative links and paths lead where they did. */
const KEPT_DIR = "hooks.before-project-map";
const SHELL_LINE = /^#![ \t]*(\S*\/env[ \t]+(-S[ \t]+)?|\S*\/)(ba|da|a|k)?sh([ \t][^\r\n]*)?\n/;
/** A script that hands its own file to another interpreter is shell in its first lines only. */
const REREADS_ITSELF = /exec\b.{0,200}\$\{?0\}?["']?\s/;
const FIRST_LINES = "#!/bin/sh\n# project-map made this file. Lines that you add to it are kept.\n";
/** Git for Windows runs any hook that starts with `#!`. */
const EXECUTABLE = process.platform === "win32" ? 0o777 : 0o111;

function wrapperFor(name: string): string {
  const kept = `kept="$(dirname "$0")/../${KEPT_DIR}/${name}"`;
  return `${FIRST_LINES}# The hook that was here before:\n${kept}\n[ ! -x "$kept" ] || "$kept" "$@" || exit\n`;
}

/** Latin-1 carries any encoding through unchanged. */
const toBytes = (text: string): string => Buffer.from(text).toString("latin1");
const keptPathOf = (path: string): string => join(dirname(path), "..", KEPT_DIR, basename(path));

function locate(text: string, prefix: string): [start: number, end: number] | undefined {
  const [first, last] = markersOf(prefix).map((line) => `\n${toBytes(line)}\n`) as [string, string];
  const end = text.indexOf(last);
  const start = text.lastIndexOf(first, end);
  return end < 0 || start < 0 ? undefined : [start + 1, end + last.length];
}

export function readPart(path: string, prefix: string): string | undefined {
  const text = readBytesIfPresent(path)?.toString("latin1") ?? "";
  const place = locate(text, prefix);
  return place && Buffer.from(text.slice(...place), "latin1").toString();
}

/** A link that stands for a file of the hooks' directory, which a moved hook may look for beside itself. */
function isStandIn(path: string): boolean {
  return statOf(path)?.isSymbolicLink() === true && readlinkSync(path) === join("..", "hooks", basename(path));
}

function linkSiblings(hooks: string): void {
  const kept = join(hooks, "..", KEPT_DIR);
  if (!statOf(kept)) return;
  for (const name of readdirSync(hooks).filter((each) => !each.endsWith(".sample")))
    attempt(() => symlinkSync(join("..", "hooks", name), join(kept, name)));
}

function moveAside(path: string): void {
  const kept = keptPathOf(path);
  if (isStandIn(kept)) rmSync(kept);
  if (statOf(kept))
    throw new ProjectMapError("io", `${kept} holds an earlier hook. Move it away, then run init again.`);
  mkdirSync(dirname(kept), { recursive: true });
  renameSync(path, kept);
}

function moveBack(path: string): void {
  const kept = keptPathOf(path);
  if (statOf(kept) && !isStandIn(kept)) renameSync(kept, path);
  else rmSync(path);
  const dir = dirname(kept);
  const rest = statOf(dir) && readdirSync(dir).map((name) => join(dir, name));
  if (!rest?.every(isStandIn)) return;
  for (const link of rest) rmSync(link);
  rmdirSync(dir);
}

/** The text of a hook that can take the part itself: a shell script that git runs, and that has no second name. */
function readIfEditable(path: string): string | undefined {
  const stats = statOf(path);
  if (!stats?.isFile() || stats.nlink > 1) return undefined;
  const text = readFileSync(path, "latin1");
  if (text.includes("\n# >>> project-map")) return text;
  return (stats.mode & EXECUTABLE) !== 0 && SHELL_LINE.test(text) && !REREADS_ITSELF.test(text) ? text : undefined;
}

/** Adds the part, or brings it up to date. False if it was there as it is. */
export function addPart(root: string, path: string, prefix: string, part: string): boolean {
  const editable = readIfEditable(path);
  const mode = editable === undefined ? 0o755 : statOf(path)?.mode;
  if (editable === undefined && statOf(path)) moveAside(path);
  const hasKept = statOf(keptPathOf(path)) !== undefined && !isStandIn(keptPathOf(path));
  const before = editable ?? (hasKept ? wrapperFor(basename(path)) : FIRST_LINES);
  const top = before.indexOf("\n") + 1;
  const [start, end] = locate(before, prefix) ?? [top, top];
  const after = before.slice(0, start) + toBytes(part) + before.slice(end);
  try {
    mkdirSync(dirname(path), { recursive: true });
    if (after !== editable) writeAtomically(path, Buffer.from(after, "latin1"), root, mode);
  } catch (error) {
    if (hasKept && editable === undefined) moveBack(path);
    throw error;
  }
  linkSiblings(dirname(path));
  return after !== editable;
}

/** Undoes `addPart`. False if the part was not there. */
export function removePart(root: string, path: string, prefix: string): boolean {
  const before = readBytesIfPresent(path)?.toString("latin1") ?? "";
  const place = locate(before, prefix);
  if (!place) return false;
  const after = before.slice(0, place[0]) + before.slice(place[1]);
  if (after === wrapperFor(basename(path))) moveBack(path);
  else if (after === FIRST_LINES) rmSync(path);
  else writeAtomically(path, Buffer.from(after, "latin1"), root, statOf(path)?.mode);
  return true;
}
