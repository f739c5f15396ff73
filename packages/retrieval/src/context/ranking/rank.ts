import { compareText, isWithin } from "@project-map/core-model";
import type { Graph } from "../../graph.js";
import type { Corpus } from "../../search/corpus.js";
import type { Standing } from "../../search/standing.js";
import type { Request } from "../request/request.js";
import { compareTexts } from "./compare-texts.js";
import { createFileReader, type ReadFile } from "./read-file.js";
import { type Evidence, gatherEvidence } from "./signals.js";
import { FILE_WEIGHTS, type FileSignal, ISSUE_FILE_WEIGHTS, weigh } from "./weights.js";

export interface Ranked {
  readonly file: number;
  readonly path: string;
  readonly standing: Standing;
  /** Log odds, up to a constant. */
  score: number;
}

export interface Ranking {
  readonly corpus: Corpus;
  readonly evidence: Evidence;
  /** Every file that matches, best first. */
  readonly ranked: readonly Ranked[];
  /** The files that were read, and so have all their signals. */
  readonly examined: readonly Ranked[];
  standingOf(path: string): Standing | undefined;
  /** For any file of the tree, whether or not it matches. */
  entryOf(path: string): Ranked;
  /** Reads each file once. */
  read(path: string): Promise<ReadFile>;
}

/** How many of the best files are read and scored again, and the most text of them, in words. */
const EXAMINED = { issue: { files: 16, words: 150_000 }, written: { files: 8, words: 50_000 } };
/** A file this far behind the best, in log odds, is not read: its text could not make up the difference. */
const EXAMINED_GAP = 8;
/** Files in directories without a pair are parsed if they are among this many of the best. */
const PARSED_FILES = 2;

// The bonus and the penalties below are set by hand, because the fit sees only product code.
const POINTED_AT_BONUS = 0.5;
/** Each further test, document or example costs this much more, so that one kind cannot crowd the code out. */
const REPEAT_PENALTY = 2;
/** Tests and documents are penalised more for an issue, because its usage examples resemble them more than the code. */
const ISSUE_PENALTY_FACTOR = 1.6;
const MILD_REPEAT_PENALTY = 0.4;
const STANDING_PENALTY: Readonly<Record<Standing, number>> = {
  code: 0,
  markup: 1,
  tooling: 2.5,
  support: 3,
  docs: 4.5,
  example: 4,
  test: 5,
  generated: 7,
};

function weightsFor({ isIssue }: Request): Readonly<Partial<Record<FileSignal, number>>> {
  return isIssue ? ISSUE_FILE_WEIGHTS : FILE_WEIGHTS;
}

function compareRanked(a: Ranked, b: Ranked): number {
  return b.score - a.score || compareText(a.path, b.path);
}

/** Sorts the files, after lowering each non-code file's score for every better file of the same standing. */
function spreadKinds(matches: readonly Ranked[], { pointsAt }: Request): Ranked[] {
  const repeats = new Map<Standing, number>();
  const spread = matches.toSorted(compareRanked).map((match) => {
    const { standing } = match;
    if (standing === "code") return match;
    const count = repeats.get(standing) ?? 0;
    repeats.set(standing, count + 1);
    const isMild = pointsAt.has(standing) || standing === "markup";
    return { ...match, score: match.score - count * (isMild ? MILD_REPEAT_PENALTY : REPEAT_PENALTY) };
  });
  return spread.sort(compareRanked);
}

function scoreFiles(
  request: Request,
  { rows }: Corpus,
  { signals, matched }: Evidence,
  within?: readonly string[],
): Ranked[] {
  const scores = new Float64Array(rows.length);
  for (const [signal, weight] of Object.entries(weightsFor(request))) {
    const values = signals[signal as FileSignal];
    for (let file = 0; file < scores.length; file++) (scores[file] as number) += weight * (values[file] as number);
  }
  const matches: Ranked[] = [];
  rows.forEach(([path, , standing], file) => {
    if (!matched[file] || within?.some((dir) => isWithin(path, dir)) === false) return;
    const penalty = STANDING_PENALTY[standing] * (request.isIssue ? ISSUE_PENALTY_FACTOR : 1);
    const prior = request.pointsAt.has(standing) && !request.isIssue ? POINTED_AT_BONUS : -penalty;
    matches.push({ file, path, standing, score: (scores[file] as number) + prior });
  });
  return matches;
}

/** `within` limits the search to those files and directories. */
export async function rankFiles(
  request: Request,
  graph: Graph,
  within?: readonly string[],
  limits = request.isIssue ? EXAMINED.issue : EXAMINED.written,
): Promise<Ranking> {
  const [history, corpus] = await Promise.all([graph.history(), graph.corpus()]);
  const evidence = gatherEvidence(request, graph, corpus, history);
  const matches = scoreFiles(request, corpus, evidence, within);
  const first = spreadKinds(matches, request).slice(0, limits.files);
  const leaders = first.slice(0, PARSED_FILES).map(({ path }) => path);
  const readFile = createFileReader(request, evidence, graph, leaders);
  const files = new Map<string, Promise<ReadFile>>();
  const read = (path: string): Promise<ReadFile> =>
    files.get(path) ?? (files.set(path, readFile(path)).get(path) as Promise<ReadFile>);

  const byFile = new Map(matches.map((match) => [match.file, match]));
  const examined: Ranked[] = [];
  let words = 0;
  for (const { file, score } of first) {
    if (words > limits.words || score < (first[0]?.score ?? 0) - EXAMINED_GAP) break;
    words += corpus.rows[file]?.[3] ?? 0;
    examined.push(byFile.get(file) as Ranked);
  }
  const texts = await Promise.all(examined.map(({ path }) => read(path)));
  compareTexts(request, texts, graph).forEach((found, at) => {
    const match = examined[at] as Ranked;
    for (const [signal, value] of Object.entries(found)) evidence.signals[signal as FileSignal][match.file] = value;
    match.score += weigh(found, weightsFor(request));
  });
  const standingOf = (path: string): Standing | undefined => corpus.rows[corpus.fileAt.get(path) ?? -1]?.[2];
  const entryOf = (path: string): Ranked => {
    const file = corpus.fileAt.get(path) as number;
    return byFile.get(file) ?? { file, path, standing: standingOf(path) as Standing, score: Number.NEGATIVE_INFINITY };
  };
  return { corpus, evidence, ranked: spreadKinds(matches, request), examined, standingOf, entryOf, read };
}
