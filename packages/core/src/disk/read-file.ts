import { kStringMaxLength } from "node:buffer";
import { accessSync, closeSync, constants, lstatSync, openSync, readFileSync, type Stats } from "node:fs";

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
export function readWithoutLinks(path: string): Buffer {
  const descriptor = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    return readFileSync(descriptor);
  } finally {
    closeSync(descriptor);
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
