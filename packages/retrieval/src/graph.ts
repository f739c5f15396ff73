import { type Codebase, CodeGraph } from "@project-map/code-graph";
import type { Edge, Route } from "@project-map/core-model";
import { once } from "@project-map/core-model";
import type { FileText } from "./file-text.js";
import type { Corpus } from "./search/corpus.js";
import type { History } from "./search/history.js";

export interface PlacedRoute {
  /** The file that declares it. */
  readonly file: string;
  readonly route: Route;
  /** Set where the file is an OpenAPI description, whose operation stands in for a route that was not read. */
  readonly operation?: { readonly id?: string | undefined };
}

/** One of the repositories of a folder that holds several. */
export interface Repository {
  readonly dir: string;
  /** From its own config, to be run in it. */
  readonly testCommand?: string | undefined;
}

/**
 * The working tree as every query sees it. The facts, edges and test pairs are those that the maps are made of.
 * Paths are relative to the root, and one that is not a file of the tree has no text, facts or edges.
 */
export interface Graph extends Codebase {
  /** Every file that git and the config leave, sorted, those in directories without a pair included. */
  readonly paths: readonly string[];
  /** The machine that would run a printed command, in Node's words. */
  readonly platform?: { readonly os: string; readonly arch: string } | undefined;
  text(path: string): FileText;
  /** What the file imports or tests. */
  edgesFrom(path: string): readonly Edge[];
  /** The routes of all mapped files, in the order of the files. */
  routes(): readonly PlacedRoute[];
  /** The indexes from the root down to the file. Empty before `init`. */
  indexesTo(path: string): readonly string[];
  /** The index of the files' words, which is built on first use. */
  corpus(): Promise<Corpus>;
  /** Undefined without git or a commit. */
  history(): Promise<History | undefined>;
  /** In a folder of repositories, the one that holds the path. No import leads out of it, but a link may. */
  repositoryOf?(path: string): Repository | undefined;
}

/** The resolver of names that the parts of one query share. */
export const codeOf = once((graph: Graph) => new CodeGraph(graph));
