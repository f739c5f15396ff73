// What the page is given. It holds names, signatures and the artifacts, and never a body, a value or an absolute path.
import type { Entry, Id } from "./entry-data.js";
import type { Unavailable, ViewBlock, ViewChanges } from "./overlay-data.js";

export interface Links {
  /** Files, and directories where a language imports those. */
  readonly imports?: readonly Id[];
  readonly tests?: readonly Id[];
}

export type ViewRoute = readonly [route: string, line: number, handler?: string];
/** A file that a key in this one leads to, as a request does to its handler. */
export type ViewTie = readonly [to: Id, kind: string, key: string, isCertain: 0 | 1];
export type ViewSymbol = readonly [name: string, line: number, signature: string, isExported: 0 | 1, owner?: string];

export interface Outline {
  readonly doc?: string;
  readonly symbols?: readonly ViewSymbol[];
  /** The third-party packages that the file imports. */
  readonly packages?: readonly string[];
  /** Why the symbols are missing or incomplete. */
  readonly note?: string;
}

export interface Pair {
  readonly role?: string | undefined;
  readonly index?: string | undefined;
  readonly map?: string | undefined;
}

export type ById<T> = Readonly<Record<Id, T>>;

export interface Details {
  readonly links: ById<Links>;
  readonly routes: ById<readonly ViewRoute[]>;
  readonly ties: ById<readonly ViewTie[]>;
  /** Every mapped file has one, and every directory with artifacts a pair, unless it was left out. */
  readonly outlines: ById<Outline>;
  readonly pairs: ById<Pair>;
}

export interface ViewData extends Details {
  readonly entries: readonly Entry[];
  /** The topmost directories that get no pair. Nothing below them has details. */
  readonly unmapped: readonly Id[];
  readonly block: ViewBlock | Unavailable;
  /** What `validate` finds, by the directory of the pair or, where that is gone, the nearest above it. */
  readonly stale: { readonly findings: ById<readonly string[]> } | Unavailable;
  readonly changes: ViewChanges | Unavailable;
  /** What did not fit, one phrase for each kind of detail. */
  readonly leftOut: readonly string[];
}
