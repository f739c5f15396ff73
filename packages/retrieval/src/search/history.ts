import { joinPath } from "@project-map/core-model";
import { scopeOf, scopeTermOf } from "./scope.js";
import { encodeSegment, type Segment } from "./segment.js";
import { type Term, visitTerms } from "./terms.js";

export interface Commit {
  readonly id: string;
  /** Of its subject. The words themselves are not kept, since one may be a secret. */
  readonly terms: readonly Term[];
  readonly paths: readonly string[];
}

interface HistoryHeader {
  readonly paths: readonly string[];
  /** Each commit's paths, as positions in `paths`. */
  readonly touched: readonly (readonly number[])[];
}

/** Commit subjects as an index whose entries are commits, newest first. */
export type History = Segment<HistoryHeader>;

/** A commit of more files is a sweep, and its subject says nothing about any one of them. */
const MAX_COMMIT_FILES = 30;

/** Each of a commit's files gets this much of it. */
function shareOf(files: number): number {
  return 1 / Math.sqrt(files);
}

export function termsOfSubject(subject: string): Term[] {
  const terms = new Set<Term>();
  visitTerms(subject, (term) => terms.add(term));
  const scope = scopeOf(subject);
  if (scope) terms.add(scopeTermOf(scope));
  return [...terms];
}

export function encodeHistory(newestFirst: readonly Commit[]): Uint8Array {
  const commits = newestFirst.filter(({ paths }) => paths.length > 0 && paths.length <= MAX_COMMIT_FILES);
  const paths = [...new Set(commits.flatMap((commit) => commit.paths))];
  const positions = new Map(paths.map((path, position) => [path, position]));
  const touched = commits.map((commit) => commit.paths.map((path) => positions.get(path) as number));
  const header: HistoryHeader = { paths, touched };
  const entries = commits.map(({ terms }) => Uint32Array.from(terms.flatMap((term) => [term, 0])));
  return encodeSegment(header, entries);
}

/** The histories of several repositories as one. Commits have no dates here, so the repositories take turns, newest first. */
export function joinHistories(parts: readonly (readonly [dir: string, history: History])[]): History {
  const paths: string[] = [];
  const commits = parts.map(([dir, { header }]) => {
    const first = paths.length;
    for (const path of header.paths) paths.push(joinPath(dir, path));
    return header.touched.map((files, age) => ({ age, entry: 0, files: files.map((file) => first + file) }));
  });
  const inTurn = commits.flat().sort((a, b) => a.age - b.age);
  for (const [entry, commit] of inTurn.entries()) commit.entry = entry;
  return {
    header: { paths, touched: inTurn.map(({ files }) => files) },
    scan(term, visit) {
      const found: [entry: number, value: number][] = [];
      for (const [part, [, history]] of parts.entries())
        history.scan(term, (age, value) => found.push([commits[part]?.[age]?.entry ?? 0, value]));
      for (const [entry, value] of found.sort(([a], [b]) => a - b)) visit(entry, value);
    },
  };
}

/** The commits whose subjects hold any of the terms, each as the number of commits that are newer. */
export function findCommits(history: History, terms: readonly Term[]): Set<number> {
  const commits = new Set<number>();
  for (const term of terms) history.scan(term, (commit) => commits.add(commit));
  return commits;
}

/** Hands each commit's weight to the files that it changed, and returns the sum for each position in `paths`. */
export function shareOut(
  history: History,
  commits: Iterable<number>,
  weightOf: (commit: number) => number,
): Map<number, number> {
  const shares = new Map<number, number>();
  for (const commit of commits) {
    const files = history.header.touched[commit] ?? [];
    const share = weightOf(commit) * shareOf(files.length);
    for (const file of files) shares.set(file, (shares.get(file) ?? 0) + share);
  }
  return shares;
}
