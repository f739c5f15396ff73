import type { Corpus } from "./corpus.js";
import type { FileRow } from "./file-entry.js";
import { ONE_USE } from "./postings.js";
import { declarationOf, type Term, visitTerms } from "./terms.js";

function pathsOf({ rows }: Corpus, files: Iterable<number>): string[] {
  return [...files].map((file) => (rows[file] as FileRow)[0]).sort();
}

/**
 * The mapped files that may declare the name, sorted. Case and separators are ignored, so check their facts. A file
 * in a directory without a pair is not parsed until it is asked about, and only `findMentioning` finds it.
 */
export function findDeclaring(corpus: Corpus, name: string): string[] {
  const files: number[] = [];
  corpus.scan(declarationOf(name), (file) => files.push(file));
  return pathsOf(corpus, files);
}

/** Every file whose searched text holds the name or phrase, and a few more that hold its words. Sorted. */
export function findMentioning(corpus: Corpus, name: string): string[] {
  const terms = new Set<Term>();
  visitTerms(name, (term) => terms.add(term));
  let files: Set<number> | undefined;
  for (const term of terms) {
    const kept = new Set<number>();
    corpus.scan(term, (file, value) => {
      if (value >= ONE_USE && (files?.has(file) ?? true)) kept.add(file);
    });
    files = kept;
    if (files.size === 0) break;
  }
  // A name such as `t` or `on` is not indexed, and may be in any text.
  return pathsOf(corpus, files ?? corpus.rows.flatMap((row, file) => (row[5] === "text" ? [file] : [])));
}
