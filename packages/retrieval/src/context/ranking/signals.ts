// What the index, the history and the paths say of every file, before any file is read.
import { dirOf, nameOf } from "@project-map/core-model";
import { isFrontFile } from "@project-map/source-facts";
import type { Graph } from "../../graph.js";
import type { Corpus } from "../../search/corpus.js";
import type { FileRow } from "../../search/file-entry.js";
import { findCommits, type History, shareOut } from "../../search/history.js";
import { FIELD, ONE_USE } from "../../search/postings.js";
import { declarationOf, listTerms } from "../../search/terms.js";
import type { Concept, Name, Part, Request } from "../request/request.js";
import { createPathFinder, type PathMatch, type WrittenPath, withoutExtension } from "../request/written-paths.js";
import { FILE_WEIGHTS, type FileSignal, ISSUE_FILE_WEIGHTS } from "./weights.js";

export interface FoundPath extends WrittenPath, PathMatch {
  readonly isInTitle: boolean;
}

export interface Evidence {
  /** How well each file of the corpus matches, by kind of evidence. */
  readonly signals: Readonly<Record<FileSignal, Float32Array>>;
  /** 1 for each file that matches the request by more than filler words. */
  readonly matched: Uint8Array;
  /** How much each concept tells files apart, scaled to a request of typical length; 0 if no file has it. */
  readonly weights: Map<Concept, number>;
  /** The files that may declare each name. */
  readonly declarers: Map<Name, readonly number[]>;
  /** The request's paths that lead to files. */
  readonly foundPaths: FoundPath[];
}

type WordSignals = Readonly<Record<"text" | "name" | "directory" | "symbol" | "phrase", FileSignal>>;

/** BM25's k1 and b. */
const SATURATION = 1.2;
const LENGTH_DISCOUNT = 0.6;
/** A match in a symbol's name counts half in a file with this many symbols, where it is more likely to be chance. */
const CROWDED_SYMBOLS = 60;
const TESTS_THAT_VOTE = 3;
const TYPICAL_WEIGHT = 12;
/**
 * An issue's title counts for less than a search query, because it describes the symptom and not the place of the bug.
 */
const ISSUE_TITLE_SHARE = 0.7;
/** How many of the commits that are most like the request count, and what a phrase adds to that, beside its words. */
const LIKE_COMMITS = 40;
const PHRASE_IN_SUBJECT = 0.5;
/** A commit this many commits ago counts half towards a file's activity. */
const HALF_LIFE_COMMITS = 1000;
/** A file with this share of one new commit is half active. More changes add little, so busy files do not always win. */
const HALF_ACTIVE = 0.3;
const OF_TITLE: WordSignals = {
  text: "text",
  name: "name",
  directory: "directory",
  symbol: "symbol",
  phrase: "phrase",
};
const OF_BODY: WordSignals = {
  text: "bodyText",
  name: "bodyName",
  directory: "bodyDirectory",
  symbol: "bodySymbol",
  phrase: "bodyPhrase",
};

function rarity(holders: number, total: number): number {
  return Math.log(1 + (total - holders + 0.5) / (holders + 0.5));
}

function add(values: Float32Array, at: number, amount: number): void {
  (values[at] as number) += amount;
}

/** BM25's length part, against the mean length of the code: documents and fixtures would skew it. */
function measureLengths(rows: readonly FileRow[]): Float32Array {
  const code = rows.filter((row) => row[2] === "code");
  const meanWords = code.reduce((sum, row) => sum + row[3], 300) / (code.length + 1);
  return Float32Array.from(rows, (row) => SATURATION * (1 - LENGTH_DISCOUNT + (LENGTH_DISCOUNT * row[3]) / meanWords));
}

/** The files that hold any spelling of a concept, and their postings' values added up. */
function findHolders(corpus: Corpus, { terms }: Concept, scratch: Uint32Array): { files: number[]; values: number[] } {
  const files: number[] = [];
  for (const term of terms) {
    corpus.scan(term, (file, value) => {
      if (scratch[file] === 0) files.push(file);
      scratch[file] = ((scratch[file] as number) + value - (value % ONE_USE)) | (value % ONE_USE);
    });
  }
  const values = files.map((file) => scratch[file] as number);
  for (const file of files) scratch[file] = 0;
  return { files, values };
}

/** Returns the factor by which the part's weights were scaled. */
function addWords(request: Request, part: Part, corpus: Corpus, { signals, matched, weights }: Evidence): number {
  const { rows } = corpus;
  const isTitle = part === request.title;
  const to = isTitle ? OF_TITLE : OF_BODY;
  const lengths = measureLengths(rows);
  const scratch = new Uint32Array(rows.length);
  const lookUp = (concept: Concept) => {
    const holders = findHolders(corpus, concept, scratch);
    const weight = holders.files.length > 0 ? concept.weight * rarity(holders.files.length, rows.length) : 0;
    return { concept, weight, ...holders };
  };
  const words = part.words.map(lookUp);
  const total = words.reduce((sum, { weight }) => sum + weight, 0);
  // More words are more evidence, but not in proportion.
  const scale = isTitle
    ? (request.isIssue ? ISSUE_TITLE_SHARE : 1) * Math.cbrt(TYPICAL_WEIGHT / Math.max(1, total))
    : (TYPICAL_WEIGHT / (TYPICAL_WEIGHT + total)) ** 0.7;

  for (const found of [...words, ...part.phrases.map(lookUp)]) {
    const { concept, files, values } = found;
    const weight = scale * found.weight;
    const isPhrase = concept.text.includes(" ");
    const scopeShare = isTitle && request.scope?.words.has(concept.text) ? 1 / request.scope.words.size : 0;
    const inText = signals[isPhrase ? to.phrase : to.text];
    weights.set(concept, weight);
    for (let at = 0; at < files.length; at++) {
      const file = files[at] as number;
      const value = values[at] as number;
      const uses = Math.floor(value / ONE_USE);
      add(inText, file, (weight * uses) / (uses + (lengths[file] as number)));
      if (!concept.isFiller) matched[file] = 1;
      if (value % ONE_USE === 0) continue;
      if (isPhrase) {
        if (isTitle && value & FIELD.path) add(signals.phraseInPath, file, weight);
        continue;
      }
      if (value & FIELD.path) add(signals[value & FIELD.name ? to.name : to.directory], file, weight);
      if (value & FIELD.path) add(signals.scopeInPath, file, scopeShare);
      if (value & FIELD.symbol)
        add(signals[to.symbol], file, weight / (1 + (rows[file] as FileRow)[4] / CROWDED_SYMBOLS));
    }
  }
  return scale;
}

function addNames({ title, body }: Request, corpus: Corpus, { signals, matched, declarers }: Evidence): void {
  for (const part of [title, body]) {
    const counted = new Set(part === body ? title.names.map(({ text }) => text) : []);
    const share = part === title ? 1 : 1 / Math.sqrt(1 + body.names.length / 8);
    for (const name of part.names) {
      const files: number[] = [];
      corpus.scan(declarationOf(name.text), (file) => files.push(file));
      declarers.set(name, files);
      if (counted.has(name.text) || (part === title && !name.isCode)) continue;
      counted.add(name.text);
      const rivals = Math.max(1, files.filter((file) => corpus.rows[file]?.[2] !== "test").length);
      const signal = part === body ? "declaresBodyName" : "declaresName";
      for (const file of files) {
        add(signals[signal], file, share / rivals);
        if (name.isCode) matched[file] = 1;
      }
    }
  }
}

function addPaths({ title, body }: Request, corpus: Corpus, graph: Graph, evidence: Evidence): void {
  const { signals, matched, foundPaths } = evidence;
  const find = createPathFinder(graph.paths, (path) => (isFrontFile(path) ? dirOf(path) : withoutExtension(path)));
  const found = new Map<string, PathMatch | undefined>();
  let depth = 0;
  for (const written of [...title.paths, ...body.paths]) {
    const key = `${written.form} ${written.text}`;
    if (!found.has(key)) found.set(key, find(written));
    const match = found.get(key);
    // A frame whose directory differs is a file of the same name in a library, or in the reporter's own project.
    if (!match || (written.form === "frame" && !match.isExact)) continue;
    foundPaths.push({ ...written, ...match, isInTitle: title.paths.includes(written) });
    const strength = (match.isExact ? 1 : 0.4) / match.paths.length;
    for (const path of match.paths) {
      const file = corpus.fileAt.get(path) as number;
      const values = signals[written.form];
      values[file] = Math.max(values[file] as number, written.form === "frame" ? strength / (1 + depth) : strength);
      matched[file] = 1;
    }
    if (written.form === "frame") depth++;
  }
}

function addWholeNames({ title, body }: Request, { rows }: Corpus, { signals }: Evidence): void {
  const ofTitle = new Set(title.words.map(({ terms }) => terms[0]));
  const ofBody = new Set(body.words.map(({ terms }) => terms[0]));
  rows.forEach(([path], file) => {
    if (signals.name[file] === 0 && signals.bodyName[file] === 0) return;
    const terms = listTerms(nameOf(isFrontFile(path) ? dirOf(path) : withoutExtension(path)));
    const inTitle = terms.filter((term) => ofTitle.has(term)).length;
    signals.shareOfName[file] = inTitle / Math.max(1, terms.length);
    if (inTitle === terms.length) signals.wholeName[file] = signals.name[file] as number;
    else if (terms.every((term) => ofTitle.has(term) || ofBody.has(term)))
      signals.bodyWholeName[file] = signals.bodyName[file] as number;
  });
}

/** A test often describes behaviour in words that the code under test lacks. */
function addTests(graph: Graph, corpus: Corpus, { signals, matched }: Evidence): void {
  const tests: { path: string; score: number }[] = [];
  const sources = [signals.text, signals.phrase, signals.bodyText, signals.bodyPhrase];
  corpus.rows.forEach((row, file) => {
    if (row[2] !== "test" || !matched[file]) return;
    tests.push({ path: row[0], score: sources.reduce((sum, values) => sum + (values[file] as number), 0) });
  });
  tests.sort((a, b) => b.score - a.score || (a.path < b.path ? -1 : 1));
  for (const { path, score } of tests.slice(0, TESTS_THAT_VOTE)) {
    const edges = score > 0 ? graph.edgesFrom(path).filter(({ relation }) => relation !== "series") : [];
    for (const { relation, target } of edges) {
      const file = target.kind === "file" ? corpus.fileAt.get(target.path) : undefined;
      if (file === undefined) continue;
      if (relation !== "test") add(signals.importedByTest, file, 1 / Math.sqrt(edges.length));
      else {
        signals.inTest[file] = Math.max(signals.inTest[file] as number, score);
        matched[file] = 1;
      }
    }
  }
}

function addHistory(request: Request, scale: number, corpus: Corpus, history: History, evidence: Evidence): void {
  const { signals, matched } = evidence;
  const { paths, touched } = history.header;
  const files = paths.map((path) => corpus.fileAt.get(path));
  const visitChanged = (
    commits: Iterable<number>,
    weightOf: (commit: number) => number,
    visit: (file: number, share: number) => void,
  ): void =>
    shareOut(history, commits, weightOf).forEach((share, position) => {
      const file = files[position];
      if (file !== undefined) visit(file, share);
    });
  const addPast = (signal: Float32Array, commits: ReadonlySet<number>, weight: number, leads: boolean): void =>
    visitChanged(
      commits,
      () => 1,
      (file, share) => {
        add(signal, file, (weight * share) / (share + 1));
        if (leads) matched[file] = 1;
      },
    );

  const { title, scope } = request;
  const likeness = new Map<number, number>();
  for (const [signal, concepts, inSubject] of [
    [signals.pastWords, title.words, 1],
    [signals.pastPhrases, title.phrases, PHRASE_IN_SUBJECT],
  ] as const) {
    for (const { terms, weight, isFiller } of concepts) {
      const commits = findCommits(history, terms);
      const rare = rarity(commits.size, touched.length);
      addPast(signal, commits, scale * weight * rare, !isFiller);
      for (const commit of commits) likeness.set(commit, (likeness.get(commit) ?? 0) + inSubject * weight * rare);
    }
  }
  if (scope) addPast(signals.pastScope, findCommits(history, [scope.term]), 1, true);
  // An issue's weights have neither of the signals below.
  if (request.isIssue) return;

  // One subject that has several of the words says more than several subjects that have one each.
  const alike = new Map([...likeness].sort((a, b) => b[1] - a[1] || a[0] - b[0]).slice(0, LIKE_COMMITS));
  const [best = 1] = alike.values();
  visitChanged(
    alike.keys(),
    (commit) => ((alike.get(commit) as number) / best) ** 2,
    (file, share) => add(signals.likeCommits, file, Math.log1p(3 * share)),
  );
  visitChanged(
    touched.keys(),
    (commit) => 0.5 ** (commit / HALF_LIFE_COMMITS),
    (file, share) => add(signals.activity, file, share / (share + HALF_ACTIVE)),
  );
}

export function gatherEvidence(request: Request, graph: Graph, corpus: Corpus, history?: History): Evidence {
  const { rows } = corpus;
  const signals = Object.keys({ ...FILE_WEIGHTS, ...ISSUE_FILE_WEIGHTS }).map((signal) => [
    signal,
    new Float32Array(rows.length),
  ]);
  const evidence: Evidence = {
    signals: Object.fromEntries(signals) as Evidence["signals"],
    matched: new Uint8Array(rows.length),
    weights: new Map(),
    declarers: new Map(),
    foundPaths: [],
  };
  const scale = addWords(request, request.title, corpus, evidence);
  if (request.isIssue) addWords(request, request.body, corpus, evidence);
  addWholeNames(request, corpus, evidence);
  addNames(request, corpus, evidence);
  addPaths(request, corpus, graph, evidence);
  addTests(graph, corpus, evidence);
  if (history) addHistory(request, scale, corpus, history, evidence);
  evidence.signals.size.set(rows.map((row) => Math.log1p(row[3] / 100)));
  return evidence;
}
