import type { Indirection } from "../affected-file.js";

/** A place that depends on a file, and has no import that leads there. */
export interface Loader {
  readonly path: string;
  readonly line: number;
  readonly how: Indirection;
  /** What it names, if that is not the whole file. */
  readonly via?: string;
}
