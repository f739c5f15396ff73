// The files of a change as they were before it.
import { compareText } from "@project-map/core-model";
import type { ChangedFile, Past } from "@project-map/retrieval";
import {
  catalogOf,
  decodeText,
  exposureOf,
  isNotebook,
  isRoutesConfig,
  kindOf,
  withoutOutputs,
} from "@project-map/source-facts";
import { hashOf } from "../base/hash.js";
import type { FileEntry, FileList } from "../discovery/list-files.js";
import { maxBytesOf } from "../parser/read-facts.js";

/** The bytes that each changed file had, or undefined for one that did not exist. Any other file was as it is now. */
export type EarlierFiles = ReadonlyMap<string, Buffer | undefined>;

/** Whether the lines of its two forms are compared. */
function isCompared(path: string): boolean {
  const kind = kindOf(path);
  return kind === "source" || ((kind === "markup" || catalogOf(path) !== undefined) && exposureOf(path) === "text");
}

/** Whether its old content bears on what the change breaks. No old value of a config or key file is read. */
export function isReadAsItWas(path: string): boolean {
  return isCompared(path) || kindOf(path) === "manifest" || isRoutesConfig(path);
}

export function toChangedFile(path: string, earlier: EarlierFiles, past: Past): ChangedFile {
  const bytes = isCompared(path) ? earlier.get(path) : undefined;
  const text = bytes && bytes.length <= maxBytesOf(path) ? decodeText(bytes) : undefined;
  if (!bytes || text === undefined) return { path };
  const facts = async () => (await past.open()).facts(path);
  return { path, before: { text: isNotebook(path) ? withoutOutputs(text).text : text, facts } };
}

/** The list as it was. A file that has changed carries its old content. */
export function rewindList(list: FileList, earlier: EarlierFiles): FileList {
  const old = [...earlier].flatMap(([path, bytes]): FileEntry[] =>
    bytes ? [{ path, size: bytes.length, stamp: hashOf(bytes), symlink: false, bytes }] : [],
  );
  const files = [...list.files.filter(({ path }) => !earlier.has(path)), ...old];
  return { ...list, files: files.sort((a, b) => compareText(a.path, b.path)) };
}
