import { type Corpus, type FileSegment, openCorpus } from "@project-map/retrieval";
import type { Pace } from "../../base/pacer.js";
import { buildSegments, type IndexedTree, indexStampOf } from "./build-segments.js";
import type { SegmentStore } from "./segment-store.js";

const PREFIX = "files-";
/** Every call with changes adds a segment. Past this many small ones, the smaller half is indexed again as one. */
const MAX_SMALL_SEGMENTS = 12;
const SMALL_SEGMENT_FILES = 200;

interface Stored {
  readonly name: string;
  readonly segment: FileSegment;
  readonly live: number;
}

/** The segments that are mostly outdated, and the surplus of small ones. */
function chooseRetired(stored: readonly Stored[]): Stored[] {
  const outdated = stored.filter(({ segment, live }) => 2 * live < segment.header.length);
  const small = stored.filter((part) => part.live < SMALL_SEGMENT_FILES && !outdated.includes(part));
  const surplus = small.length > MAX_SMALL_SEGMENTS ? Math.ceil(small.length / 2) : 0;
  return [...outdated, ...small.sort((a, b) => a.live - b.live).slice(0, surplus)];
}

/** The index of exactly the listed files. Only those whose stamp the store does not know are read. */
export async function loadCorpus(tree: IndexedTree, store: SegmentStore, pace: Pace): Promise<Corpus> {
  const opened = store.names
    .filter((name) => name.startsWith(PREFIX))
    .flatMap((name) => {
      const segment: FileSegment | undefined = store.open(name);
      return segment ? [{ name, segment }] : [];
    });
  const { files } = tree;
  const stamps = new Map<string, string>();
  for (const file of files) stamps.set(file.path, indexStampOf(tree, file));
  const found = openCorpus(
    opened.map(({ segment }) => segment),
    stamps,
  );
  if (found.rows.length === files.length && found.livePaths.every((paths) => paths.length > 0)) return found;

  const stored = opened.map((part, at): Stored => ({ ...part, live: found.livePaths[at]?.length ?? 0 }));
  const retired = chooseRetired(stored);
  const covered = new Set(stored.flatMap((part, at) => (retired.includes(part) ? [] : (found.livePaths[at] ?? []))));
  const segments = stored.filter((part) => !retired.includes(part)).map(({ segment }) => segment);
  const missing = files.filter((file) => !covered.has(file.path));
  // Each segment is saved as it is finished, so an interrupted first run is not lost.
  for await (const bytes of buildSegments(tree, missing, pace)) {
    segments.push(store.save(`${PREFIX}${Date.now().toString(36)}${Math.random().toString(36).slice(2)}`, bytes));
  }
  for (const { name } of retired) store.remove(name);
  return openCorpus(segments, stamps);
}
