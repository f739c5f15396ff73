// Files that lie beside a changed one, or are named like it in another layer or a parallel directory.
import { remember } from "@project-map/code-graph";
import { listTerms, type Term } from "../../search/terms.js";
import type { Change } from "../read-change.js";
import type { Candidates } from "./candidates.js";
import type { Clues, Role } from "./clue.js";
import { titleOf } from "./names.js";

const MIN_LIKENESS = { path: 0.2, title: 0.7 };
/** A name that more files have, such as `list` or `utils`, does not tie them. */
const MAX_TWINS = 5;
const SUBJECT_ROLES: readonly Role[] = ["added", "gone", "signature", "body"];

/** The candidates by the words of some part of their paths. */
class PathWords {
  readonly #holders = new Map<Term, string[]>();
  readonly #terms = new Map<string, Term[]>();
  readonly #totals = new Map<string, number>();

  constructor(
    readonly paths: readonly string[],
    readonly partOf: (path: string) => string,
  ) {
    for (const path of paths) for (const term of this.termsOf(path)) remember(this.#holders, term, () => []).push(path);
  }

  termsOf(path: string): Term[] {
    return remember(this.#terms, path, () => [...new Set(listTerms(this.partOf(path)))]);
  }

  #weightOf(term: Term): number {
    return Math.log((this.paths.length + 2) / ((this.#holders.get(term)?.length ?? 0) + 1)) ** 2;
  }

  totalOf(path: string): number {
    return remember(this.#totals, path, () => this.termsOf(path).reduce((sum, term) => sum + this.#weightOf(term), 0));
  }

  /** How much of each candidate's total is among the terms. */
  match(terms: Iterable<Term>): Map<string, number> {
    const sums = new Map<string, number>();
    for (const term of terms) {
      const weight = this.#weightOf(term);
      for (const path of this.#holders.get(term) ?? []) sums.set(path, (sums.get(path) ?? 0) + weight);
    }
    return sums;
  }

  /** The candidates whose cosine with the path is above the least. */
  findLike(path: string, least: number): [path: string, cosine: number][] {
    return [...this.match(this.termsOf(path))]
      .map(([other, sum]): [string, number] => [other, sum / Math.sqrt(this.totalOf(path) * this.totalOf(other))])
      .filter(([, cosine]) => cosine > least);
  }
}

/** Returns, for each file that has one, a changed file whose name has nearly the same words. */
export function scorePaths(candidates: Candidates, changes: readonly Change[], { names }: Clues): Map<string, string> {
  const paths = new PathWords(candidates.paths, (path) => path);
  const titles = new PathWords(candidates.paths, titleOf);
  const twins = new Map<string, string>();
  for (const { path } of changes) {
    for (const [other, cosine] of paths.findLike(path, MIN_LIKENESS.path)) candidates.raise(other, "path", cosine ** 2);
    const alike = titles.findLike(path, MIN_LIKENESS.title);
    if (alike.length <= MAX_TWINS) for (const [other] of alike) twins.set(other, path);
  }
  const subjects = [...names.values()].filter(({ roles }) => SUBJECT_ROLES.some((role) => roles.has(role)));
  for (const [path, sum] of titles.match(new Set(subjects.flatMap(({ name }) => [...listTerms(name)]))))
    candidates.add(path, "titleWords", (sum / (titles.totalOf(path) + Math.log(candidates.paths.length))) ** 2);
  return twins;
}
