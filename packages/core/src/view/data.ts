// What the page is given. It holds names, signatures and the artifacts, and never a body, a value or an absolute path.
import type { Route } from "@project-map/core-model";
import type { Entry, Id } from "./entry-data.js";
import type { Unavailable, ViewBlock, ViewChanges } from "./overlay-data.js";

export interface Links {
  /** Files, and directories where a language imports those. */
  readonly imports?: readonly Id[];
  readonly tests?: readonly Id[];
}

export interface ViewRoute extends Route {
  /** An operation of an OpenAPI file, which stands in for a route that was not read. */
  readonly isOperation?: true;
  /** The declaration that handles it, where that is sure. A function that is written in place has no name. */
  readonly handledAt?: readonly [file: Id, line: number, name?: string];
}

export type ViewEnd = readonly [file: Id, line: number, isCertain: 0 | 1];
/** An event, a setting or a translation's key, with its lines under the headings that `refs` gives them. */
export type ViewKey = readonly [
  name: string,
  kind: string,
  groups: readonly (readonly [heading: string, ends: readonly ViewEnd[]])[],
];
/** A file that a key in this one leads to, as a request does to its handler. */
export type ViewTie = readonly [to: Id, kind: string, key: string, isCertain: 0 | 1];
/** Private, public, or declared in another file and passed on by this one. */
export type Reach = 0 | 1 | 2;
export type ViewSymbol = readonly [name: string, line: number, signature: string, reach: Reach, owner?: string];

export interface Outline {
  readonly doc?: string;
  readonly symbols?: readonly ViewSymbol[];
  /** The third-party packages that the file imports. */
  readonly packages?: readonly string[];
  /** Why the symbols are missing or incomplete. */
  readonly note?: string;
  /** It is too large to be read for links. */
  readonly isBundle?: true;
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
  /** By the file of the first line of each. */
  readonly keys: ById<readonly ViewKey[]>;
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
