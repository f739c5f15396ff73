import { createHash } from "node:crypto";
import { cpSync, lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Note } from "@project-map/core-model";
import { guardWrite, systemCode } from "../base/errors.js";
import { ensureDirectory, ensureStateDir, NOTES_DIR } from "./state-dir.js";
import { renamePatiently, writeAtomically } from "./write-file.js";

const FORMAT = 1;
const MAX_SLUG_LENGTH = 60;
const MAX_NOTE_BYTES = 256 * 1024;

export type StoredNote =
  | { readonly status: "ok"; readonly note: Note }
  | { readonly status: "none" }
  /** Not a note: cut short, in conflict, edited out of shape, or not a plain file. */
  | { readonly status: "corrupt" }
  /** Written by a later version, and left alone. */
  | { readonly status: "newer" };

const digest = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 16);

/** Relative to the root. The slug is for people; the hash keeps names apart, on case-blind disks too. */
export function notePathOf(dir: string): string {
  const words =
    dir
      .toLowerCase()
      .slice(-MAX_SLUG_LENGTH)
      .match(/[a-z\d]+/g) ?? [];
  return `${NOTES_DIR}/${[...words, digest(dir)].join("-")}.json`;
}

const isText = (value: unknown): value is string => typeof value === "string";
const isTextList = (value: unknown): value is string[] => Array.isArray(value) && value.every(isText);

function isWorkflowList(value: unknown): value is { task: string; read: string[] }[] {
  return Array.isArray(value) && value.every((item) => isText(item?.task) && isTextList(item.read));
}

/** Checked by hand, because every patch reads notes and must not load ajv. */
function parseNote(text: string): StoredNote {
  const { format, key, role, symbols, tags, workflows } = JSON.parse(text.replace(/^\uFEFF/, ""));
  if (typeof format === "number" && format > FORMAT) return { status: "newer" };
  const isValid =
    format === FORMAT &&
    isText(key) &&
    (role === undefined || isText(role)) &&
    (symbols === undefined || isTextList(symbols)) &&
    (tags === undefined || isTextList(tags)) &&
    (workflows === undefined || isWorkflowList(workflows));
  return isValid ? { status: "ok", note: { key, role, symbols, tags, workflows } } : { status: "corrupt" };
}

export function inspectNote(root: string, dir: string): StoredNote {
  const path = join(root, notePathOf(dir));
  try {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats) return { status: "none" };
    return stats.isFile() && stats.size <= MAX_NOTE_BYTES
      ? parseNote(readFileSync(path, "utf8"))
      : { status: "corrupt" };
  } catch (error) {
    return { status: systemCode(error) === "ENOTDIR" ? "none" : "corrupt" };
  }
}

/** Undefined if there is no note that this version can use. */
export function readNote(root: string, dir: string): Note | undefined {
  const stored = inspectNote(root, dir);
  return stored.status === "ok" ? stored.note : undefined;
}

export function hasNotes(root: string): boolean {
  try {
    return readdirSync(join(root, NOTES_DIR)).some((name) => name.endsWith(".json"));
  } catch {
    return false;
  }
}

export function ensureNotesDir(root: string): void {
  ensureStateDir(root);
  ensureDirectory(root, NOTES_DIR);
}

/** For a root that has none. Each note names what it was written for, so those that do not fit there go unused. */
export function copyNotes(from: string, to: string): void {
  if (!hasNotes(from) || hasNotes(to)) return;
  ensureNotesDir(to);
  guardWrite(NOTES_DIR, () => cpSync(join(from, NOTES_DIR), join(to, NOTES_DIR), { recursive: true }));
}

/** Notes were paid for, so a file in the way that cannot be used is kept beside the new one. Returns its path. */
export function writeNote(root: string, dir: string, note: Note): string | undefined {
  ensureNotesDir(root);
  const path = notePathOf(dir);
  let kept: string | undefined;
  const { status } = inspectNote(root, dir);
  if (status === "corrupt" || status === "newer") {
    let copy = 0;
    do kept = `${path}.${++copy}.bak`;
    while (lstatSync(join(root, kept), { throwIfNoEntry: false }));
    renamePatiently(join(root, path), join(root, kept));
  }
  writeAtomically(join(root, path), `${JSON.stringify({ format: FORMAT, dir, ...note }, null, 2)}\n`, root);
  return kept;
}
