import { posix } from "node:path";

/** What a generated source file says. */
export interface Module {
  readonly path: string;
  readonly doc: string;
  readonly exports: readonly string[];
  /** Paths of other modules, which need not exist. */
  readonly imports: readonly string[];
  readonly body: number;
}

/** How to write a small project in one language. Core's tests edit one at random, and compare each patch with a fresh init. */
export interface SampleProject {
  /** Holds the manifests. */
  readonly home: string;
  /** Where sources start, from `home`. */
  readonly sources: string;
  readonly fileName: (word: string) => string;
  readonly testName: (word: string) => string;
  /** The file that stands for its directory. */
  readonly front?: string;
  /** Two versions of each manifest, which resolve imports or describe the package differently. */
  readonly manifests: Readonly<Record<string, readonly [string, string]>>;
  readonly write: (module: Module) => string;
}

export const capital = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);
export const stem = (path: string) => posix.parse(path).name;
/** The segments of a path without its first `skip` and its extension. */
export const segments = (path: string, skip: number) =>
  path
    .replace(/\.\w+$/, "")
    .split("/")
    .slice(skip);
export const folder = (path: string, skip: number) => segments(path, skip).slice(0, -1);
export const near = (from: string, to: string) => `./${posix.relative(posix.dirname(from), to)}`;
export const lines = (...parts: (string | readonly string[])[]) => `${parts.flat().join("\n")}\n`;
export const json = (a: object, b: object) => [JSON.stringify(a), JSON.stringify(b)] as const;
export const both = (write: (name: string) => string) => [write("shop"), write("store")] as const;
