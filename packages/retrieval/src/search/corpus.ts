import { joinPath } from "@project-map/core-model";
import type { FileRow } from "./file-entry.js";
import type { Segment } from "./segment.js";
import type { Term } from "./terms.js";

export type FileSegment = Segment<readonly FileRow[]>;

/** The current files of several segments as one index. A file is its position in `rows`. */
export interface Corpus {
  readonly rows: readonly FileRow[];
  readonly fileAt: ReadonlyMap<string, number>;
  /** For each segment, the paths that it still answers for. */
  readonly livePaths: readonly (readonly string[])[];
  scan(term: Term, visit: (file: number, value: number) => void): void;
}

/** An entry counts only if its stamp is the path's current one, so outdated entries leave no trace in any score. */
export function openCorpus(segments: readonly FileSegment[], stamps: ReadonlyMap<string, string>): Corpus {
  const rows: FileRow[] = [];
  const fileAt = new Map<string, number>();
  const parts = segments.map((segment) => {
    const files = new Int32Array(segment.header.length).fill(-1);
    const paths: string[] = [];
    segment.header.forEach((row, entry) => {
      const path = row[0];
      if (stamps.get(path) !== row[1] || fileAt.has(path)) return;
      files[entry] = rows.length;
      fileAt.set(path, rows.length);
      rows.push(row);
      paths.push(path);
    });
    return { segment, files, paths };
  });
  return {
    rows,
    fileAt,
    livePaths: parts.map((part) => part.paths),
    scan(term, visit) {
      for (const { segment, files } of parts) {
        segment.scan(term, (entry, value) => {
          const file = files[entry] ?? -1;
          if (file >= 0) visit(file, value);
        });
      }
    },
  };
}

/** The indexes of several repositories as one, with each path from the folder that holds them. */
export function joinCorpora(parts: readonly (readonly [dir: string, corpus: Corpus])[]): Corpus {
  const rows = parts.flatMap(([dir, corpus]) =>
    corpus.rows.map(([path, ...rest]): FileRow => [joinPath(dir, path), ...rest]),
  );
  return {
    rows,
    fileAt: new Map(rows.map(([path], file) => [path, file])),
    livePaths: parts.flatMap(([dir, { livePaths }]) =>
      livePaths.map((paths) => paths.map((path) => joinPath(dir, path))),
    ),
    scan(term, visit) {
      let first = 0;
      for (const [, corpus] of parts) {
        corpus.scan(term, (file, value) => visit(first + file, value));
        first += corpus.rows.length;
      }
    },
  };
}
