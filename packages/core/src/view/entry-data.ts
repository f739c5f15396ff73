// The files and directories of the page, which all its other data points into.

/** A position in `ViewData.entries`. */
export type Id = number;

export type EntryKind =
  | "directory"
  | "code"
  | "test"
  | "example"
  | "tooling"
  | "docs"
  | "manifest"
  | "config"
  | "generated"
  | "asset"
  | "other";

/** A tuple, because there is one for every file. The root comes first, and each directory before what it holds. */
export type Entry = readonly [name: string, parent: Id, kind: EntryKind, bytes?: number, language?: string];
