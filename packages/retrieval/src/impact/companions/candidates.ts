import { remember } from "@project-map/code-graph";
import { bulkOf } from "@project-map/core-model";
import { kindOf } from "@project-map/source-facts";
import type { Graph } from "../../graph.js";
import { catalogsOf } from "../../links/translations/catalogs.js";
import type { Corpus } from "../../search/corpus.js";
import type { FileRow } from "../../search/file-entry.js";
import { declarationOf } from "../../search/terms.js";
import { titleOf, typeNameOf } from "./names.js";
import type { Signal, Signals } from "./weights.js";

/** Source, a template, a schema or a test. Of the catalogs of translations, only the one that the others are made from. */
export function isHandWritten(graph: Graph, [path, , standing, , , reading]: FileRow): boolean {
  if (reading !== "text" || standing === "generated") return false;
  const catalog = catalogsOf(graph).get(path);
  return catalog ? catalog.source === path : standing !== "docs" && standing !== "support";
}

/** A file of this many words is twice as likely to have a name by chance as an empty one. */
export const USUAL_WORDS = 500;

/** Each sum grows ever more slowly, so that evidence of several kinds beats much evidence of one. */
const dampen = (sum: number): number => Math.log1p(Math.sqrt(sum));

/** The files that may be companions, and the evidence for each. */
export class Candidates {
  readonly paths: readonly string[];
  /** Generated source may have to be made again. It has every name, so it is not among the `paths` and is not read. */
  readonly generated = new Set<string>();
  readonly #words = new Map<string, number>();
  readonly #sums = new Map<string, Map<Signal, number>>();

  constructor(
    readonly graph: Graph,
    readonly corpus: Corpus,
    readonly changed: ReadonlySet<string>,
  ) {
    for (const row of corpus.rows) {
      const [path, , standing, words] = row;
      // Tests have their own list, and a migration is followed by a new one rather than edited.
      if (standing === "test" || changed.has(path) || words === 0 || bulkOf(path) === "migrations") continue;
      if (isHandWritten(graph, row)) this.#words.set(path, words);
      else if (standing === "generated" && kindOf(path) === "source" && graph.isGenerated(path))
        this.generated.add(path);
    }
    this.paths = [...this.#words.keys()].sort();
  }

  /** Those for which there is any evidence. */
  get found(): string[] {
    return [...this.#sums.keys()];
  }

  has(path: string): boolean {
    return this.#words.has(path);
  }

  /** Of a position in the corpus. */
  isChanged(file: number): boolean {
    return this.changed.has((this.corpus.rows[file] as FileRow)[0]);
  }

  /** The candidates among some positions in the corpus. */
  among(files: readonly number[]): string[] {
    return files.map((file) => (this.corpus.rows[file] as FileRow)[0]).filter((path) => this.has(path));
  }

  /** What code calls a file: `cart_service` if `cart.service.ts` declares such a name, and otherwise `cart`. */
  nameInCode(path: string): string {
    const [name, file] = [typeNameOf(path), this.corpus.fileAt.get(path)];
    let isDeclared = false;
    this.corpus.scan(declarationOf(name), (declarer) => {
      isDeclared ||= declarer === file;
    });
    return isDeclared ? name : titleOf(path);
  }

  wordsIn(path: string): number {
    return this.#words.get(path) ?? 0;
  }

  #sumsOf(path: string): Map<Signal, number> | undefined {
    const known = this.#sums.get(path);
    if (known || !(this.has(path) || this.generated.has(path))) return known;
    return remember(this.#sums, path, () => new Map());
  }

  add(path: string, signal: Signal, value: number): void {
    const sums = this.#sumsOf(path);
    sums?.set(signal, (sums.get(signal) ?? 0) + value);
  }

  /** For a signal of which only the strongest case counts. */
  raise(path: string, signal: Signal, value: number): void {
    const sums = this.#sumsOf(path);
    sums?.set(signal, Math.max(sums.get(signal) ?? 0, value));
  }

  forget(path: string, signal: Signal): void {
    this.#sums.get(path)?.delete(signal);
  }

  signalsOf(path: string): Signals {
    return Object.fromEntries([...(this.#sums.get(path) ?? [])].map(([signal, sum]) => [signal, dampen(sum)]));
  }

  scoreOf(path: string, weights: Signals): number {
    let score = 0;
    for (const [signal, sum] of this.#sums.get(path) ?? []) score += (weights[signal] ?? 0) * dampen(sum);
    return score;
  }
}
