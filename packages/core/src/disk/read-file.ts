import { kStringMaxLength } from "node:buffer";
import { accessSync, closeSync, constants, lstatSync, openSync, readFileSync, type Stats } from "node:fs";
import { systemCode } from "../base/errors.js";

/** Undefined for whatever cannot be examined: missing, below a file, or in a closed directory. */
export function statOf(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export function canEnter(dir: string): boolean {
  return allows(dir, constants.X_OK);
}

export function canWriteIn(dir: string): boolean {
  return allows(dir, constants.W_OK);
}

function allows(dir: string, access: number): boolean {
  try {
    accessSync(dir, access);
    return true;
  } catch {
    return false;
  }
}

/** Throws on a symlink, and does not wait on a pipe. */
export function openWithoutLinks(path: string, flags: number = constants.O_RDONLY): number {
  // Windows has no flag for this.
  if (constants.O_NOFOLLOW === undefined && statOf(path)?.isSymbolicLink())
    throw Object.assign(new Error(`ELOOP: ${path} is a symbolic link`), { code: "ELOOP" });
  return openSync(path, flags | constants.O_NOFOLLOW | constants.O_NONBLOCK);
}

export function readWithoutLinks(path: string): Buffer {
  const descriptor = openWithoutLinks(path);
  try {
    return readFileSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** On Windows, a program can hold a file so that no other can even read it. */
export function isLockedByAnother(path: string): boolean {
  try {
    closeSync(openWithoutLinks(path));
    return false;
  } catch (error) {
    return systemCode(error) === "EBUSY";
  }
}

/** Undefined for anything but a readable file. */
export function readBytesIfPresent(path: string): Buffer | undefined {
  try {
    return readWithoutLinks(path);
  } catch {
    return undefined;
  }
}

export function readIfPresent(path: string): string | undefined {
  const bytes = readBytesIfPresent(path);
  return bytes && bytes.length <= kStringMaxLength ? bytes.toString() : undefined;
}
