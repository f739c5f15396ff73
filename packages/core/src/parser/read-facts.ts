import { type FileFacts, isReadKind, NO_FACTS, type UnparsedReason } from "@project-map/core-model";
import { isNotebook, isRoutesConfig, kindOf, mayBeScript, mayHoldTestSetup } from "@project-map/source-facts";
import { hashOf } from "../base/hash.js";
import type { FileEntry } from "../discovery/list-files.js";
import { readWithoutLinks } from "../disk/read-file.js";
import { type ParseOptions, parseFile } from "./parse-file.js";

const MAX_FILE_BYTES = 5 * 1024 * 1024;
/** Most of a large notebook is outputs, which are skipped. */
const MAX_NOTEBOOK_BYTES = 50 * 1024 * 1024;
/** A larger file without an extension is a compiled program. */
const MAX_SCRIPT_BYTES = 1024 * 1024;

/** A file's bytes, or why they were not read. Equal hashes mean equal facts. */
export type Content =
  { readonly hash: string; readonly bytes: Uint8Array } | { readonly hash: string; readonly unparsed?: UnparsedReason };

export function maxBytesOf(path: string): number {
  return isNotebook(path) ? MAX_NOTEBOOK_BYTES : MAX_FILE_BYTES;
}

function leaveUnread(unparsed: UnparsedReason): Content {
  return { hash: unparsed, unparsed };
}

/** Only source, scripts, manifests, documents, lists of routes and test configs are opened, so no other setting or key can reach the facts. */
export function readContent(root: string, entry: FileEntry): Content {
  if (entry.symlink) return leaveUnread("symlink");
  const isScript = entry.size <= MAX_SCRIPT_BYTES && mayBeScript(entry.path);
  const isReadConfig = isRoutesConfig(entry.path) || mayHoldTestSetup(entry.path);
  if (!isScript && !isReadKind(kindOf(entry.path)) && !isReadConfig) return { hash: "named" };
  if (entry.size > maxBytesOf(entry.path)) return leaveUnread("too-large");
  try {
    const bytes = entry.bytes ?? readWithoutLinks(`${root}/${entry.path}`);
    return { hash: hashOf(bytes), bytes };
  } catch {
    return leaveUnread("unreadable");
  }
}

export async function extractContent(path: string, content: Content, options: ParseOptions): Promise<FileFacts> {
  return "bytes" in content ? parseFile(path, content.bytes, options) : { ...NO_FACTS, unparsed: content.unparsed };
}
