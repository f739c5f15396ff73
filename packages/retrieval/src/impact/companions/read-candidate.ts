// Where a file has the names and lines of a change. The index cannot tell that, nor a name from its words in a row.
import { remember } from "@project-map/code-graph";
import type { SymbolFact } from "@project-map/core-model";
import type { Candidates } from "./candidates.js";
import { type Clue, type Clues, type Origin, type Patch, rarityAmong } from "./clue.js";
import { findAsides, keyOfName, namesOn } from "./names.js";
import { HOLDING, signalsOfHolding } from "./score-names.js";

/** A name of the change, as a line of the file spells it. */
export interface Mention {
  readonly clue: Clue;
  readonly name: string;
  readonly line: number;
  /** In a comment or an import. */
  readonly isAside: boolean;
}

/** A few lines that have several of the names that a hunk has around it. */
export interface Echo {
  readonly origin: Origin;
  /** Rarest first. */
  readonly mentions: readonly Mention[];
  /** How much of the hunk's names that is, from 0 to 1. */
  readonly share: number;
}

/** A line that the change replaced or removed elsewhere. */
export interface Copy {
  readonly origin: Origin;
  readonly line: number;
  /** That of its rarest name. */
  readonly weight: number;
}

export interface CandidateText {
  readonly symbols: readonly SymbolFact[];
  readonly mentions: ReadonlyMap<Clue, readonly Mention[]>;
  readonly echo: Echo | undefined;
  readonly copies: readonly Copy[];
}

const ECHO_LINES = 5;
const MIN_ECHO = 0.2;
const MAX = { mentions: 30, patches: 100, namesInEcho: 40 };
/** Keeps a hunk of a few common names from being matched in full. */
const FEW_NAMES = 0.3;

type Weigh = (clue: Clue) => number;

/** Undefined unless it has a greater share than the `least`. */
function findEcho(
  patch: Patch,
  { names }: Clues,
  found: CandidateText["mentions"],
  weigh: Weigh,
  least: number,
): Echo | undefined {
  const clues = [...patch.keys].flatMap((key) => names.get(key) ?? []);
  const total = clues.reduce((sum, clue) => sum + weigh(clue), FEW_NAMES);
  const held = clues.filter((clue) => found.has(clue));
  if (held.reduce((sum, clue) => sum + weigh(clue), 0) <= least * total) return undefined;
  const all = held.flatMap((clue) => found.get(clue) ?? []).filter(({ isAside }) => !isAside);
  all.sort((a, b) => a.line - b.line);
  let best: { mentions: Mention[]; share: number } | undefined;
  for (const [at, { line }] of all.entries()) {
    const within = new Map<Clue, Mention>();
    let sum = 0;
    for (const mention of all.slice(at, at + MAX.namesInEcho)) {
      if (mention.line > line + ECHO_LINES) break;
      if (within.has(mention.clue)) continue;
      within.set(mention.clue, mention);
      sum += weigh(mention.clue);
    }
    if (within.size > 1 && sum / total > (best?.share ?? least))
      best = { mentions: [...within.values()], share: sum / total };
  }
  best?.mentions.sort((a, b) => weigh(b.clue) - weigh(a.clue));
  return best && { ...best, origin: patch };
}

async function readText(
  { graph, corpus }: Candidates,
  clues: Clues,
  path: string,
  clueOf: (name: string) => Clue | null,
): Promise<CandidateText> {
  const files = corpus.rows.length + 1;
  const weigh: Weigh = ({ holders }) => (Math.log(files / (holders.length + 1)) / Math.log(files)) ** 2;
  const { symbols } = await graph.facts(path);
  const lines = graph.text(path).text.split("\n");
  const isAside = findAsides(lines, symbols);
  const mentions = new Map<Clue, Mention[]>();
  const copies = new Map<string, Copy>();
  for (let line = 1; line <= lines.length; line++) {
    const text = lines[line - 1] as string;
    for (const name of namesOn(text)) {
      const clue = clueOf(name);
      if (!clue) continue;
      const own = mentions.get(clue) ?? remember(mentions, clue, () => []);
      if (own.length < MAX.mentions) own.push({ clue, name, line, isAside: isAside(line) });
    }
    const origin = clues.oldLines.get(text.trim());
    if (!origin || isAside(line) || copies.has(text.trim())) continue;
    const weights = namesOn(text)
      .flatMap((name) => clueOf(name) ?? [])
      .map(weigh);
    copies.set(text.trim(), { origin, line, weight: Math.max(0, ...weights) });
  }
  let echo: Echo | undefined;
  for (const patch of clues.patches.slice(0, MAX.patches))
    echo = findEcho(patch, clues, mentions, weigh, echo?.share ?? MIN_ECHO) ?? echo;
  return { symbols, mentions, echo, copies: [...copies.values()] };
}

/** Reads the files, and scores what it finds. */
export async function readCandidates(
  candidates: Candidates,
  clues: Clues,
  paths: readonly string[],
): Promise<Map<string, CandidateText>> {
  const known = new Map<string, Clue | null>();
  const clueOf = (name: string): Clue | null => {
    let clue = known.get(name);
    if (clue === undefined) {
      clue = clues.names.get(keyOfName(name)) ?? null;
      known.set(name, clue);
    }
    return clue;
  };
  const texts = new Map<string, CandidateText>();
  for (const path of paths) {
    await candidates.graph.pause();
    const text = await readText(candidates, clues, path, clueOf);
    texts.set(path, text);
    for (const signal of Object.values(HOLDING)) candidates.forget(path, signal);
    for (const clue of text.mentions.keys())
      for (const signal of signalsOfHolding(clue)) candidates.add(path, signal, rarityAmong(clue.holders.length));
    if (text.echo) candidates.add(path, "echo", text.echo.share ** 4);
  }
  return texts;
}
