import { compareText, type SymbolFact } from "@project-map/core-model";
import { isTest } from "@project-map/source-facts";
import type { Graph } from "../../graph.js";
import { catalogsOf } from "../../links/translations/catalogs.js";
import type { Reach } from "../find-affected.js";
import type { Change } from "../read-change.js";
import { Candidates, isHandWritten } from "./candidates.js";
import type { Clue } from "./clue.js";
import { gatherClues } from "./gather-clues.js";
import { type CandidateText, readCandidates } from "./read-candidate.js";
import { type Fragment, scoreFragments } from "./score-fragments.js";
import { type Habit, scoreHistory, strengthOf } from "./score-history.js";
import { type Meanings, scoreHolders, scoreMeanings } from "./score-names.js";
import { type Lacks, scoreNeeds } from "./score-needs.js";
import { scorePaths } from "./score-paths.js";
import { scoreTies, scoreUses, type Ties } from "./score-ties.js";
import { scoreUnused } from "./score-unused.js";
import { scoreWords } from "./score-words.js";
import { COMPANION_WEIGHTS, type Signals, type Stage } from "./weights.js";

export interface Ranked {
  readonly path: string;
  readonly signals: Signals;
  readonly score: number;
}

export interface Ranking {
  readonly stage: Stage;
  readonly candidates: Candidates;
  /** Best first. */
  readonly ranked: readonly Ranked[];
  readonly texts: ReadonlyMap<string, CandidateText>;
  readonly meanings: ReadonlyMap<Clue, Meanings>;
  readonly ties: Ties;
  readonly twins: ReadonlyMap<string, string>;
  readonly habits: ReadonlyMap<string, Habit>;
  readonly fragments: ReadonlyMap<string, Fragment>;
  readonly lacks: Lacks;
  /** By changed file, a new declaration that no other file names. */
  readonly unused: ReadonlyMap<string, SymbolFact>;
}

/** How many changed files give clues, and how many other files are read. */
const MAX = { changes: 40, reads: 30 };
const SMALL_FILE_WORDS = 300;
/** Weaker evidence does not suggest that a generated file is out of date. */
const MIN_FOR_GENERATED = { lack: 0.3, habit: 0.3 };

/** Of a huge change, the edits of product code tell most. */
function chooseChanges({ graph, corpus }: Candidates, changes: readonly Change[]): Change[] {
  const placeOf = ({ path, hunks }: Change): number => (isTest(path) ? 2 : 0) + (hunks.length > 0 ? 0 : 1);
  return changes
    .filter(({ path }) => {
      const row = corpus.rows[corpus.fileAt.get(path) ?? -1];
      return row ? isHandWritten(graph, row) : !graph.has(path);
    })
    .sort((a, b) => placeOf(a) - placeOf(b))
    .slice(0, MAX.changes);
}

/** How likely a file is to be edited, whatever ties it to the change. */
function scoreKinds(candidates: Candidates, paths: readonly string[]): void {
  const { graph, corpus } = candidates;
  for (const path of paths) {
    if (candidates.generated.has(path)) {
      candidates.add(path, "generated", 1);
      continue;
    }
    if (catalogsOf(graph).has(path)) candidates.add(path, "catalog", 1);
    else if (corpus.rows[corpus.fileAt.get(path) ?? -1]?.[2] === "code") candidates.add(path, "code", 1);
    candidates.add(path, "small", 1 / (1 + candidates.wordsIn(path) / SMALL_FILE_WORDS));
    candidates.add(path, "large", Math.log(candidates.wordsIn(path)) ** 2);
  }
}

function rank(candidates: Candidates, paths: readonly string[], stage: Stage): Ranked[] {
  return paths
    .map((path) => ({ path, score: candidates.scoreOf(path, COMPANION_WEIGHTS[stage]) }))
    .sort((a, b) => b.score - a.score || compareText(a.path, b.path))
    .slice(0, MAX.reads)
    .map((each) => ({ ...each, signals: candidates.signalsOf(each.path) }));
}

/** Scores every file from the indexes, and then reads the best ones and scores them again. */
export async function rankCompanions(graph: Graph, all: readonly Change[], reach: Reach): Promise<Ranking> {
  const candidates = new Candidates(graph, await graph.corpus(), new Set(all.map(({ path }) => path)));
  const changes = chooseChanges(candidates, all);
  const stage = changes.some(({ old }) => old !== undefined) ? "edited" : "unedited";
  const clues = await gatherClues(candidates, changes);
  const ties = scoreTies(candidates, changes);
  scoreUses(candidates, changes, clues, reach);
  scoreHolders(candidates, clues);
  scoreWords(candidates, clues);
  const meanings = scoreMeanings(candidates, clues, ties.imports);
  await graph.pause();
  const twins = scorePaths(candidates, changes, clues);
  const history = await graph.history();
  const habits = history ? scoreHistory(candidates, changes, history) : new Map<string, Habit>();
  // A file that is yet to be edited has no new names.
  const edits = stage === "edited" ? changes : [];
  const lacks = await scoreNeeds(candidates, edits, clues);
  const unused = scoreUnused(candidates, edits, clues);
  const isStale = (path: string): boolean =>
    (lacks.get(path)?.value ?? 0) >= MIN_FOR_GENERATED.lack || strengthOf(habits.get(path)) >= MIN_FOR_GENERATED.habit;
  const found = candidates.found.filter((path) => candidates.has(path) || isStale(path));
  scoreKinds(candidates, found);
  const best = rank(candidates, found, stage).map(({ path }) => path);
  const read = best.filter((path) => candidates.has(path));
  const texts = await readCandidates(candidates, clues, read);
  const fragments = scoreFragments(candidates, changes, read);
  const ranked = rank(candidates, best, stage);
  return { stage, candidates, ranked, texts, meanings, ties, twins, habits, lacks, unused, fragments };
}
