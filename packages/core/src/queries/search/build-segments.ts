import { type FileFacts, type FoldReason, NO_FACTS } from "@project-map/core-model";
import { encodeFiles, type IndexEntry, indexFile, MAX_ENTRIES } from "@project-map/retrieval";
import { detectMachineMade, kindOf } from "@project-map/source-facts";
import type { Pace } from "../../base/pacer.js";
import type { FileEntry } from "../../discovery/list-files.js";
import { readText } from "../read-text.js";

/** Bounds memory while indexing, and the work of replacing one segment. */
const SEGMENT_POSTINGS = 2_000_000;

/** What indexing needs to know of the files besides their text. */
export interface IndexedTree {
  readonly root: string;
  readonly files: readonly FileEntry[];
  foldOf(path: string): FoldReason | undefined;
  /** Undefined in a directory without a pair, where nothing is parsed for the index's sake. */
  mappedFactsOf(path: string): FileFacts | undefined;
}

/** A file is indexed again when its directory gains or loses its pair, as well as when it changes. */
export function indexStampOf(tree: IndexedTree, { path, stamp }: FileEntry): string {
  return stamp + (tree.foldOf(path) ?? "");
}

function indexEntry(tree: IndexedTree, entry: FileEntry): IndexEntry {
  const { path } = entry;
  const { reading, text, sources } = readText(tree.root, entry);
  const facts = tree.mappedFactsOf(path) ?? {
    ...NO_FACTS,
    unparsed: kindOf(path) === "source" ? detectMachineMade({ path, text }) : undefined,
  };
  const stamp = indexStampOf(tree, entry);
  return indexFile({ path, stamp, facts, fold: tree.foldOf(path), reading, text, sources });
}

export async function* buildSegments(
  tree: IndexedTree,
  files: readonly FileEntry[],
  pace: Pace,
): AsyncGenerator<Uint8Array> {
  let entries: IndexEntry[] = [];
  let postings = 0;
  for (const [at, file] of files.entries()) {
    await pace({ phase: "parse", done: at, total: files.length });
    const entry = indexEntry(tree, file);
    entries.push(entry);
    postings += entry.postings.length / 2;
    if (postings < SEGMENT_POSTINGS && entries.length < MAX_ENTRIES && at + 1 < files.length) continue;
    yield encodeFiles(entries);
    entries = [];
    postings = 0;
  }
}
