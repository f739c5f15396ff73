// Reads one of the best files, and scores each of its passages against the request.

import { remember } from "@project-map/code-graph";
import { type FileFacts, groupBy, Lines, NO_FACTS, type SymbolFact } from "@project-map/core-model";
import type { Reading } from "../../file-text.js";
import type { Graph } from "../../graph.js";
import { createLineCheck, type LineCheck } from "../../quoting.js";
import { type Term, termOf, visitTerms } from "../../search/terms.js";
import { splitWords } from "../../search/words.js";
import type { Concept, Name, Request } from "../request/request.js";
import { isPathLike } from "../request/written-paths.js";
import { createHitFinder } from "./hits.js";
import { cutPassages, isRoutine, type Passage } from "./passages.js";
import type { Evidence } from "./signals.js";
import { PASSAGE_WEIGHTS, type PassageSignal, weigh } from "./weights.js";

export type PassageSignals = Partial<Record<PassageSignal, number>>;

export interface ScoredPassage extends Passage {
  readonly signals: PassageSignals;
  /** Log odds among the file's passages. */
  readonly score: number;
  /**
   * The part of the score that comes from matching the request, without the signals for size, branches and the like.
   */
  readonly match: number;
  /** The short declarations in it that match, best first, and then its own. */
  readonly subjects: readonly SymbolFact[];
  /** The line that holds the most of the request, or else the first. */
  readonly line: number;
}

export interface ReadFile {
  readonly path: string;
  readonly reading: Reading;
  readonly lines: Lines;
  readonly check: LineCheck;
  readonly facts: FileFacts;
  /** How much of the request each line holds. */
  readonly lineWeights: Float32Array;
  /** In the file's order. */
  readonly passages: readonly ScoredPassage[];
  /** The request's concepts, names and literals that the text holds. */
  readonly held: ReadonlySet<Concept | Name | string>;
  /** The request's names that it declares, letter for letter. */
  readonly declared: ReadonlyMap<Name, readonly SymbolFact[]>;
}

/** Something to look for, and the signal that it raises where it is found. */
interface Needle {
  readonly key: Concept | Name | string;
  readonly signal: PassageSignal;
  readonly weight: number;
}

/** An import, or a lone name as in a list of imports. */
const IMPORT = /^\s*((import|from|use|using|require|#include|\} from)\s|(type )?[A-Za-z]\w*,\s*$)/;
const COMMENT_LINE = /^[ \t]*(?:\/[/*]|\*|#[ #]|"""|-- |<!--)/gm;
const BRANCH = /^[ \t}]*(?:if|else|elif|for|while|try|return|case)\b/gm;
const IN_NAME = /[\w$]/;
const MAX_IMPORT_LENGTH = 200;
const MAX_EXACT_HITS = 200;
const FULL_PASSAGE = 700;
const NAME_WORD_SHARE = 0.5;
const PATH_WORD_SHARE = 0.15;
const PASSAGES_THAT_CALL = 2;

function visitExact(text: string, needle: string, visit: (offset: number) => void): void {
  const isApart = (inner: string | undefined, outer = ""): boolean =>
    !IN_NAME.test(inner ?? "") || !IN_NAME.test(outer);
  for (let at = text.indexOf(needle), left = MAX_EXACT_HITS; at >= 0 && left > 0; at = text.indexOf(needle, at + 1)) {
    if (!isApart(needle[0], text[at - 1]) || !isApart(needle.at(-1), text[at + needle.length])) continue;
    visit(at);
    left--;
  }
}

function raise(signals: PassageSignals, signal: PassageSignal, amount: number): void {
  if (amount !== 0) signals[signal] = (signals[signal] ?? 0) + amount;
}

/**
 * Lowers the weight of words that come only from a path or a declared name in the request. They find the file, but
 * occur all over it, and would outweigh the words that pick a passage.
 */
function createDiscount({ title, isIssue }: Request, { declarers }: Evidence): (term: Term) => number {
  if (isIssue) return () => 1;
  const declared = new Set(
    title.names.filter((name) => name.isCode && declarers.get(name)?.length).map(({ text }) => text),
  );
  const withoutPaths = title.text.replace(/\S+/g, (token) => (isPathLike(token) ? "\n" : token));
  const [ofNames, ofProse] = [new Set<Term>(), new Set<Term>()];
  visitTerms(withoutPaths, (term) => ofNames.add(term));
  visitTerms(
    withoutPaths.replace(/[\w$]+/g, (name) => (declared.has(name) ? "\n" : name)),
    (term) => ofProse.add(term),
  );
  return (term) => (ofProse.has(term) ? 1 : ofNames.has(term) ? NAME_WORD_SHARE : PATH_WORD_SHARE);
}

export function createFileReader(
  request: Request,
  evidence: Evidence,
  graph: Graph,
  best: readonly string[],
): (path: string) => Promise<ReadFile> {
  const { title, body } = request;
  const concepts = [
    { signal: "words", list: title.words },
    { signal: "phrases", list: title.phrases },
    { signal: "bodyWords", list: body.words },
  ] as const;
  const discount = createDiscount(request, evidence);
  const byTerm = groupBy(
    concepts.flatMap(({ signal, list }) =>
      list.flatMap((key) => {
        const weight = (evidence.weights.get(key) ?? 0) * discount(key.terms[0] ?? 0);
        return key.terms.map((term) => ({ term, key, signal, weight }));
      }),
    ),
    ({ term }) => term,
  );
  const findHits = createHitFinder([...title.words, ...body.words].filter((word) => evidence.weights.get(word)));
  const bodyShare = 1 / Math.sqrt(1 + body.names.length / 8);
  const isTelling = ({ text, isCode }: Name): boolean => isCode && text.length > 3;
  const exact: (Needle & { text: string })[] = [
    ...title.names.filter(isTelling).map((key) => ({ key, text: key.text, signal: "exactNames" as const, weight: 1 })),
    ...body.names
      .filter(isTelling)
      .map((key) => ({ key, text: key.text, signal: "exactBodyNames" as const, weight: bodyShare })),
    ...request.literals.map((key) => ({ key, text: key, signal: "literals" as const, weight: 1 })),
  ];
  const namesByText = groupBy([...title.names, ...body.names], ({ text }) => text);

  const nameWeights = new Map<string, readonly [title: number, body: number]>();
  const weighName = (name: string): readonly [title: number, body: number] => {
    const known = nameWeights.get(name);
    if (known) return known;
    const terms = new Set<Term>();
    findHits(name, (term) => terms.add(term));
    const needles = [...terms].flatMap((term) => byTerm.get(term) ?? []);
    const length = needles.length > 0 ? Math.sqrt(splitWords(name).filter(termOf).length || 1) : 1;
    const sum = (of: PassageSignal): number =>
      needles.reduce((all, { signal, weight }) => all + (signal === of ? weight : 0), 0) / length;
    nameWeights.set(name, [sum("words"), sum("bodyWords")]);
    return weighName(name);
  };

  /** `symbols` are the passage's own declaration and the short ones inside it. */
  const addNameSignals = (signals: PassageSignals, symbols: readonly SymbolFact[]): void => {
    const lift = (signal: PassageSignal, to: number): void =>
      raise(signals, signal, Math.max(0, to - (signals[signal] ?? 0)));
    for (const { name, owner = "" } of symbols) {
      const [inName, inOwner] = [weighName(name), weighName(owner || name)];
      lift("name", inName[0]);
      lift("bodyName", inName[1]);
      lift("bodyOwner", inOwner[1]);
      for (const named of namesByText.get(name) ?? []) {
        const strength = named.owner === owner ? 1.5 : named.isCode ? 1 : 0.4;
        if (title.names.includes(named) && !named.isFiller) lift("named", strength);
      }
      for (const named of namesByText.get(owner || name)?.filter(({ isFiller }) => !isFiller) ?? [])
        lift("ownerNamed", title.names.includes(named) ? 1 : 0.5);
    }
  };

  // A file in a folded directory has no cached facts. Loading a parser for it takes as long as the rest of the query,
  // so it is parsed only if it is among the best or the request names it.
  const undeclared = title.names.filter((name) => name.isCode && !evidence.declarers.get(name)?.length);
  const isAskedFor = (path: string, text: string): boolean =>
    evidence.foundPaths.some(({ paths }) => paths.includes(path)) ||
    undeclared.some((name) => text.includes(name.text));
  const isWorthParsing = (path: string, text: string): boolean => best.includes(path) || isAskedFor(path, text);

  return async (path) => {
    await graph.pause();
    const content = graph.text(path);
    const { reading, text } = content;
    const known = graph.isMapped(path) || isWorthParsing(path, text) ? await graph.facts(path) : NO_FACTS;
    const facts = known.unparsed === "generated" && isAskedFor(path, text) ? await graph.generatedFacts(path) : known;
    const lines = new Lines(text);
    const symbols = facts.symbols.filter(({ kind, line }) => kind !== "reexport" && line <= lines.count);
    const drafts = cutPassages(lines, symbols).map((passage) => ({
      passage,
      signals: {} as PassageSignals,
      counts: new Map<Needle, number>(),
      symbols: passage.symbol ? [passage.symbol] : [],
    }));
    const places = new Int32Array(lines.count + 1).fill(-1);
    drafts.forEach(({ passage }, at) => {
      places.fill(at, passage.start, passage.end + 1);
    });
    const draftAt = (line: number) => drafts[places[line] ?? -1];

    const held = new Set<Needle["key"]>();
    const lineWeights = new Float32Array(lines.count + 1);
    const count = (needle: Needle, offset: number): void => {
      const line = lines.lineAt(offset);
      const draft = draftAt(line);
      held.add(needle.key);
      if (!draft || (!draft.passage.symbol && IMPORT.test(lines.slice(line).slice(0, MAX_IMPORT_LENGTH)))) return;
      draft.counts.set(needle, (draft.counts.get(needle) ?? 0) + 1);
      (lineWeights[line] as number) += needle.weight;
    };
    findHits(text, (term, offset) => {
      for (const needle of byTerm.get(term) ?? []) count(needle, offset);
    });
    for (const needle of exact) visitExact(text, needle.text, (offset) => count(needle, offset));
    for (const symbol of symbols)
      if (draftAt(symbol.line)?.passage.symbol !== symbol) draftAt(symbol.line)?.symbols.push(symbol);

    // A word that most of the file's passages hold does not tell them apart.
    const spread = new Map<Needle, number>();
    for (const { counts } of drafts)
      for (const needle of counts.keys()) spread.set(needle, (spread.get(needle) ?? 0) + 1);
    const weightOf = (needle: Needle): number =>
      needle.weight * (1 - Math.log(spread.get(needle) ?? 1) / Math.log(drafts.length + 8));
    const frames = evidence.foundPaths.filter(({ paths }) => paths.includes(path));
    for (const { passage, signals, counts, symbols: own } of drafts) {
      const { start, end, symbol } = passage;
      const length = 0.4 + (0.4 * lines.sizeOf(start, end)) / FULL_PASSAGE;
      for (const [needle, uses] of counts) raise(signals, needle.signal, (weightOf(needle) * uses) / (uses + length));
      addNameSignals(signals, own);
      if (symbol && frames.some(({ within }) => within === symbol.name)) signals.frame = 1;
      if (frames.some(({ line = 0 }) => start <= line && line <= end)) signals.line = 1;
    }

    const matchOf = ({ signals }: (typeof drafts)[number]): number => weigh(signals, PASSAGE_WEIGHTS);
    const callers = drafts.filter((draft) => matchOf(draft) > 0).sort((a, b) => matchOf(b) - matchOf(a));
    for (const caller of callers.slice(0, PASSAGES_THAT_CALL)) {
      const used = new Set(lines.slice(caller.passage.start, caller.passage.end).match(/[\w$]+/g));
      for (const { passage, signals } of drafts) {
        const { symbol } = passage;
        if (symbol && symbol.name !== caller.passage.symbol?.name && used.has(symbol.name)) signals.callee = 1;
      }
    }

    const matches = drafts.map(matchOf);
    const passages = drafts.map((draft, place): ScoredPassage => {
      const { passage, signals, counts } = draft;
      const { start, end } = passage;
      const match = matches[place] ?? 0;
      const comments = lines.slice(start, end).match(COMMENT_LINE)?.length ?? 0;
      signals.size = Math.log(Math.min(lines.sizeOf(start, end), 3 * FULL_PASSAGE) / FULL_PASSAGE);
      signals.beside = Math.max(matches[place - 1] ?? 0, matches[place + 1] ?? 0);
      signals.branches = Math.log1p(lines.slice(start, end).match(BRANCH)?.length ?? 0);
      signals.routine = Number(isRoutine(passage.symbol));
      signals.comments = comments / (end - start + 1);
      let line = start;
      for (let at = start; counts.size > 0 && at <= end; at++) {
        if ((lineWeights[at] as number) > (lineWeights[line] as number)) line = at;
      }
      const weighLines = ({ line: first, end: last = first }: SymbolFact): number =>
        lineWeights.subarray(first, last + 1).reduce((sum, weight) => sum + weight, 0);
      const inner = counts.size > 0 ? draft.symbols.filter((own) => own !== passage.symbol && weighLines(own) > 0) : [];
      const subjects = [
        ...inner.sort((a, b) => weighLines(b) - weighLines(a)),
        ...(passage.symbol ? [passage.symbol] : []),
      ];
      return { ...passage, subjects, signals, match, line, score: weigh(signals, PASSAGE_WEIGHTS) };
    });

    const declared = new Map<Name, SymbolFact[]>();
    for (const symbol of symbols) {
      for (const name of namesByText.get(symbol.name) ?? []) remember(declared, name, () => []).push(symbol);
    }
    return {
      path,
      reading,
      lines,
      check: createLineCheck(path, content, lines),
      facts,
      lineWeights,
      passages,
      held,
      declared,
    };
  };
}
