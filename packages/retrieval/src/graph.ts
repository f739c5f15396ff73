import type { Edge, FileFacts, ImportFact, ImportTarget, Incoming, Route, SourceTree } from "@project-map/core-model";
import type { FileText } from "./file-text.js";
import type { Corpus } from "./search/corpus.js";
import type { History } from "./search/history.js";

export interface PlacedRoute {
  /** The file that declares it. */
  readonly file: string;
  readonly route: Route;
}

/**
 * The working tree as every query sees it. The facts, edges and test pairs are those that the maps are made of.
 * Paths are relative to the root, and one that is not a file of the tree has no text, facts or edges.
 */
export interface Graph {
  /** Every file that git and the config leave, sorted, those in directories without a pair included. */
  readonly paths: readonly string[];
  has(path: string): boolean;
  /** False in a directory without a pair. Such a file has no edges, and is parsed each time a query needs its facts. */
  isMapped(path: string): boolean;
  text(path: string): FileText;
  facts(path: string): Promise<FileFacts>;
  /** The declarations of a generated file, which `facts` leaves unparsed. */
  generatedFacts(path: string): Promise<FileFacts>;
  /** What the file imports or tests. */
  edgesFrom(path: string): readonly Edge[];
  /** What imports or tests the file, or imports its whole directory. */
  edgesTo(path: string): readonly Incoming[];
  /** Where one of a file's imports leads. */
  resolve(path: string, imported: ImportFact): Promise<readonly ImportTarget[]>;
  /** The mapped files and manifests, as the resolvers of imports and the rules of visibility ask about them. */
  readonly tree: SourceTree;
  /** The routes of all mapped files, in the order of the files. */
  routes(): readonly PlacedRoute[];
  /** The indexes from the root down to the file. Empty before `init`. */
  indexesTo(path: string): readonly string[];
  /** The index of the files' words, which is built on first use. */
  corpus(): Promise<Corpus>;
  /** Undefined without git or a commit. */
  history(): Promise<History | undefined>;
  /** A long loop awaits this at each step. It lets signals and timers through, and throws once the query is cancelled. */
  pause(): Promise<void>;
}
