// What the index knows of the change's names: who has them, who declares them, and who is named so. No file is read.
import { remember } from "@project-map/code-graph";
import { isTest } from "@project-map/source-facts";
import { simplifyName } from "../../search/terms.js";
import { type Candidates, USUAL_WORDS } from "./candidates.js";
import { type Clue, type Clues, isOfEdit, type Role, rarityAmong } from "./clue.js";
import { titleOf, typeNameOf, withoutAccessor } from "./names.js";
import type { Imports } from "./score-ties.js";
import type { Signal } from "./weights.js";

/** The files that a name may stand for. */
export interface Meanings {
  readonly titled: readonly string[];
  readonly declaring: readonly string[];
}

/** To hold a name in one of these roles is a signal of its own. The index gives a first value, and the text the last. */
export const HOLDING: Partial<Record<Role, Signal>> = {
  gone: "holdsGone",
  tested: "holdsTested",
  title: "holdsTitle",
  sibling: "holdsSibling",
};

const MAX_HOLDERS = { files: 20, share: 0.1 };
const MAX_MEANINGS = 20;
/** Keeps the best of a file's poor matches from counting as a good one. */
const POOR_MATCH = 0.2;

/** `cartService`, `ICartService` and `CartServiceImpl` are one thing. */
const subjectOf = (name: string): string => simplifyName(name.replace(/^I(?=[A-Z][a-z])|Impl$/g, ""));

export function signalsOfHolding({ roles }: Clue): Signal[] {
  return [...roles.keys()].map((role) => HOLDING[role]).filter((signal) => signal !== undefined);
}

const isInEdit = ({ roles }: Clue): boolean => [...roles.keys()].some(isOfEdit);

/** Each changed file counts the same, however many names it has. */
class Likeness {
  readonly #sums = new Map<string, Map<string, number>>();

  add(source: string, path: string, value: number): void {
    const sums = remember(this.#sums, source, () => new Map<string, number>());
    sums.set(path, (sums.get(path) ?? 0) + value);
  }

  score(candidates: Candidates, signal: Signal): void {
    for (const sums of this.#sums.values()) {
      const best = [...sums.values()].reduce((most, sum) => Math.max(most, sum), 0);
      for (const [path, sum] of sums) candidates.add(path, signal, (sum / (best + POOR_MATCH)) ** 2);
    }
  }
}

export function scoreHolders(candidates: Candidates, { names }: Clues): void {
  const most = Math.max(MAX_HOLDERS.files, MAX_HOLDERS.share * candidates.corpus.rows.length);
  const [ofEdit, ofFile] = [new Likeness(), new Likeness()];
  for (const clue of names.values()) {
    if (clue.holders.length > most || clue.roles.size === 0) continue;
    const holders = candidates.among(clue.holders);
    const [rarity, signals, isNear] = [rarityAmong(holders.length), signalsOfHolding(clue), isInEdit(clue)];
    // Every name of the change is in one changed file, so that one says nothing.
    const changed = [...clue.sources.keys()].filter((source) => !isTest(source)).length;
    for (const path of holders) {
      if (changed > 1) candidates.raise(path, "lastOfFamily", ((changed - 1) / (changed + holders.length)) ** 2);
      const chance = 1 + candidates.wordsIn(path) / USUAL_WORDS;
      if (isNear) candidates.raise(path, "rarestName", rarity ** 2);
      candidates.add(path, "density", rarity / chance);
      for (const signal of signals) candidates.add(path, signal, rarityAmong(clue.holders.length));
      for (const [source, isEdited] of clue.sources) {
        if (isEdited) ofEdit.add(source, path, rarity);
        ofFile.add(source, path, rarity / Math.sqrt(chance));
      }
    }
  }
  ofEdit.score(candidates, "likeEdit");
  ofFile.score(candidates, "likeFile");
}

export function scoreMeanings(candidates: Candidates, { names }: Clues, imports: Imports): Map<Clue, Meanings> {
  const byTitle = new Map<string, string[]>();
  for (const path of candidates.paths)
    for (const title of new Set([titleOf(path), typeNameOf(path)]))
      remember(byTitle, subjectOf(title), () => []).push(path);
  const meanings = new Map<Clue, Meanings>();
  for (const clue of names.values()) {
    const { name, roles, sources, wants } = clue;
    const titled = byTitle.get(subjectOf(name)) ?? byTitle.get(subjectOf(withoutAccessor(name))) ?? [];
    const declaring = clue.declarers.length > MAX_MEANINGS ? [] : candidates.among(clue.declarers);
    if (titled.length + declaring.length > 0) meanings.set(clue, { titled, declaring });
    const telling = 1 / Math.log2(clue.holders.length + 2);
    const isWritten = roles.has("added") || roles.has("replaced") || roles.has("tested");
    const isImported = (path: string): boolean => [...sources.keys()].some((from) => imports.get(path)?.has(from));
    const addLack = (path: string, among: number): void => {
      const file = candidates.corpus.fileAt.get(path) as number;
      for (const [{ holders }, { isDirect, path: from }] of wants) {
        const value = rarityAmong(holders.length) / (imports.get(path)?.has(from) ? 1 : among);
        if (!holders.includes(file)) candidates.raise(path, isDirect ? "lacksMember" : "lacksName", value);
      }
    };
    for (const path of titled) {
      if (isWritten) candidates.add(path, "titleInEdit", telling / titled.length);
      if (roles.has("elsewhere")) candidates.add(path, "titleInFile", telling / titled.length);
      addLack(path, titled.length);
    }
    for (const path of declaring) {
      if (isInEdit(clue)) candidates.add(path, "declares", telling / declaring.length);
      if (roles.has("replaced") && isImported(path)) candidates.add(path, "declaresReplaced", telling);
      if (wants.size > 0 && clue.isReceiver) addLack(path, declaring.length);
    }
  }
  return meanings;
}
