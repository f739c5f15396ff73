// What the page is given for its overlays.
import type { Id } from "./entry-data.js";

export interface ViewBlock {
  readonly text: string;
  readonly bytes: number;
  readonly tokens: number;
  readonly budget: number;
  /** The config's `promptInjectionMode` is `off`. */
  readonly isOff: boolean;
  readonly named: readonly Id[];
}

/** What `impact` says of a file, or of one of its lines. */
export type ViewRemark = readonly [file: Id, text: string, line?: number];

export interface ViewChanges {
  /** New and renamed files are among them. */
  readonly changed: readonly ViewRemark[];
  /** They have no entry, and so go by their paths. */
  readonly deleted: readonly (readonly [path: string, text: string])[];
  /** Absent where nothing changed, or too much to follow. */
  readonly impact?: ViewImpact;
}

export interface ViewImpact {
  readonly broken: readonly ViewRemark[];
  /** That nothing was found broken, and what was not checked. */
  readonly check: readonly string[];
  /** Guesses, best first. */
  readonly companions: readonly ViewRemark[];
  /** The tests that `commands` are for. With the next two lists, these are all, each once. */
  readonly commanded: readonly ViewRemark[];
  readonly withoutCommand: readonly ViewRemark[];
  readonly furtherTests: readonly ViewRemark[];
  readonly commands: readonly string[];
  /** The files that use what changed, and those that use them. */
  readonly near: readonly ViewRemark[];
  readonly far: readonly ViewRemark[];
  /** How many more depend on a mere match of names. */
  readonly doubtful: number;
  /** Why more may have changed, or be affected. */
  readonly limits: readonly string[];
}

/** Says why something cannot be shown, and what to do. */
export interface Unavailable {
  readonly reason: string;
}
