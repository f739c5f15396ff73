import { hash } from "node:crypto";

/** Detects change, and is safe in a file name on a case-insensitive disk. */
export function hashOf(data: string | Uint8Array): string {
  return hash("sha1", data, "hex").slice(0, 24);
}
