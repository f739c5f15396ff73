import type { FileFacts, ImportFact, ImportTarget, Incoming, SourceTree } from "@project-map/core-model";
import type { SourceFile } from "@project-map/source-facts";

/** What the resolver is told of a working tree. Paths are relative to the root, and an unknown one has no text or facts. */
export interface Codebase {
  /** False in a directory without a pair. Such a file has no edges, and the index does not know what it declares. */
  isMapped(path: string): boolean;
  has(path: string): boolean;
  /** Whether one of the paths is on the disk or in a submodule, or the first is one that git ignores, as build output is. */
  mayExist(paths: readonly string[]): Promise<boolean>;
  /** The names in a directory on the disk that are no files of the tree: ignored files, and directories. */
  unlistedIn(dir: string): readonly string[];
  /** With `\n` line ends. */
  text(path: string): { readonly text: string };
  facts(path: string): Promise<FileFacts>;
  /** A mapped file that a program wrote. */
  isGenerated(path: string): boolean;
  /** The declarations and imports of a generated file, which `facts` leaves unparsed. */
  generatedFacts(path: string): Promise<FileFacts>;
  /** What `readOccurrences` gives for a file of the tree or, with `text`, for a language's library. */
  occurrences(file: Pick<SourceFile, "path"> & { readonly text?: string }): Promise<string>;
  /** What imports or tests the file, or imports its whole directory. */
  edgesTo(path: string): readonly Incoming[];
  /** Where one of a file's imports leads. */
  resolve(path: string, imported: ImportFact): Promise<readonly ImportTarget[]>;
  /** The mapped files and manifests, as the resolvers of imports and the rules of visibility ask about them. */
  readonly tree: SourceTree;
  /** The mapped files whose facts may declare the name, sorted. */
  declaring(name: string): Promise<readonly string[]>;
  /** Every file whose text holds the name, and perhaps a few more. Sorted. */
  holding(name: string): Promise<readonly string[]>;
  /** In a folder of repositories, the one that holds the path. No name is seen from outside it. */
  repositoryOf?(path: string): { readonly dir: string } | undefined;
  /** A long loop awaits this at each step. It lets signals and timers through, and throws once the query is cancelled. */
  pause(): Promise<void>;
}
