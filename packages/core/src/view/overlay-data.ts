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

export interface ViewChanges {
  readonly changed: readonly Id[];
  readonly deleted: number;
  /** Each with what it uses. */
  readonly affected: readonly (readonly [Id, via: string])[];
  readonly tests: readonly Id[];
  readonly commands: readonly string[];
  /** Why more may be affected. */
  readonly note?: string | undefined;
}

/** Says why something cannot be shown, and what to do. */
export interface Unavailable {
  readonly reason: string;
}
