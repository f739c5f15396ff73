import { isUtf8 } from "node:buffer";
import { isReadKind } from "@project-map/core-model";
import type { FileText, Reading } from "@project-map/retrieval";
import {
  catalogOf,
  decodeText,
  detectMachineMade,
  exposureOf,
  exposureOfText,
  isNotebook,
  isRunnerSettings,
  keepKeys,
  kindOf,
  readKeys,
  withoutOutputs,
} from "@project-map/source-facts";
import type { FileEntry } from "../discovery/list-files.js";
import { readBytesIfPresent } from "../disk/read-file.js";
import { maxBytesOf } from "../parser/read-facts.js";

/** A larger file that is not source, a document or an API spec is data. */
const MAX_DATA_BYTES = 512 * 1024;

const unread = (reading: Reading): FileText => ({ reading, text: "" });

/** All that a query ever sees of a file's content. */
export function readText(root: string, { path, size, symlink, bytes: given }: FileEntry): FileText {
  if (symlink) return unread("symlink");
  const exposure = exposureOf(path);
  if (exposure !== "text" && exposure !== "keys") return unread(exposure);
  const kind = kindOf(path);
  const isData = !isReadKind(kind) && !(kind === "config" && exposure === "text") && !catalogOf(path);
  if (size > (isData ? MAX_DATA_BYTES : maxBytesOf(path))) return unread("too-large");
  const bytes = given ?? readBytesIfPresent(`${root}/${path}`);
  if (!bytes) return unread("unreadable");
  const text = decodeText(bytes);
  if (text === undefined) return unread("binary");
  if (kind === "source" && detectMachineMade({ path, text }) === "minified") return unread("minified");
  const keys = exposureOfText(path, text) === "keys" ? readKeys(path, text) : undefined;
  if (keys)
    return { reading: "keys", text: keepKeys(text, keys), keys, ...(isRunnerSettings(path) && { settings: text }) };
  const isGarbled = text.includes("\ufffd") && !isUtf8(bytes);
  return { reading: "text", text, isGarbled, ...(isNotebook(path) && withoutOutputs(text)) };
}
