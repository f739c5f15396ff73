import { join } from "node:path";
import { decodeText } from "@project-map/source-facts";
import { hashOf } from "../../base/hash.js";
import { readBytesIfPresent, statOf } from "../../disk/read-file.js";
import { isReadAsItWas } from "../../queries/earlier-files.js";

export const ABSENT = "absent";
/** A larger file is not written by hand. */
export const MAX_BYTES = 1024 * 1024;
/** A formatter often runs behind an agent's edit, and the file is then still the agent's work. */
const LAYOUT = /[\s'"`,;()]+/g;

export interface Seen {
  /** Tells whether someone has changed the file. Of one that is not read, it tells only whether it exists. */
  readonly fingerprint: string;
  readonly content?: { readonly bytes: Buffer; readonly text: string };
}

export function lookAt(root: string, path: string): Seen {
  const stats = statOf(join(root, path));
  if (!stats || stats.isDirectory()) return { fingerprint: ABSENT };
  const bytes = isReadAsItWas(path) && stats.size <= MAX_BYTES ? readBytesIfPresent(join(root, path)) : undefined;
  const text = bytes && decodeText(bytes);
  if (!bytes || text === undefined) return { fingerprint: "unread" };
  return { fingerprint: hashOf(text.replace(LAYOUT, "")), content: { bytes, text } };
}
