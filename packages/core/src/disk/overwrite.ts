import { appendFileSync, statSync, truncateSync, writeFileSync } from "node:fs";

/**
 * Replaces the text of a user's file in place. A rename would part the file from its hard links, its owner and its
 * access lists. The file first grows by blanks, so that a full disk is met before any of its text is overwritten.
 */
export function overwrite(path: string, text: string | Buffer): void {
  const [{ size }, bytes] = [statSync(path), Buffer.from(text)];
  try {
    if (bytes.length > size) appendFileSync(path, " ".repeat(bytes.length - size));
  } catch (error) {
    truncateSync(path, size);
    throw error;
  }
  writeFileSync(path, Buffer.concat([bytes, Buffer.alloc(Math.max(0, size - bytes.length), " ")]), { flag: "r+" });
  truncateSync(path, bytes.length);
}
