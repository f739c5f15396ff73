import { closeSync, fstatSync, readSync } from "node:fs";
import { openWithoutLinks } from "./read-file.js";

export interface FilePart {
  /** It may begin or end in the middle of a line or a character. */
  readonly text: string;
  readonly isWhole: boolean;
}

/**
 * At most `length` bytes from `start`, which counts from the end if it is negative. Undefined for anything but a
 * readable file.
 */
export function readPart(path: string, start: number, length: number): FilePart | undefined {
  let descriptor: number | undefined;
  try {
    descriptor = openWithoutLinks(path);
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) return undefined;
    const from = start < 0 ? Math.max(stats.size + start, 0) : Math.min(start, stats.size);
    const bytes = Buffer.allocUnsafe(Math.min(length, stats.size - from));
    const count = readSync(descriptor, bytes, 0, bytes.length, from);
    return { text: bytes.toString("utf8", 0, count), isWhole: count === stats.size };
  } catch {
    return undefined;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
