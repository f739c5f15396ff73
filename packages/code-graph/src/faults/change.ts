// What the checks are told of a change, and what they say of it.
import { countLeading, joinWords, nameOf } from "@project-map/core-model";
import type { Codebase } from "../codebase.js";
import type { LineRange } from "../declarations.js";
import type { Scopes } from "../modules/scopes.js";
import type { Resolver } from "../resolver/values.js";

/** One state of the tree. A `CodeGraph` is one. */
export interface State {
  readonly codebase: Codebase;
  readonly scopes: Scopes;
  readonly resolver: Resolver;
}

export interface Edit {
  readonly path: string;
  /** The lines that the file now has and did not have, in their order. */
  readonly added: readonly LineRange[];
}

export interface Change {
  readonly now: State;
  /** The tree before the change. */
  readonly earlier: State;
  /** By path, deleted files included. */
  readonly edits: ReadonlyMap<string, Edit>;
}

export interface Fault {
  readonly path: string;
  readonly line: number;
  readonly kind: "import" | "use" | "call" | "implementation";
  readonly message: string;
  /** The file that lacks what the line needs, where that is known. */
  readonly missingFrom?: string | undefined;
  /** The file that had what the line needs. */
  readonly gone?: string | undefined;
}

export type Verdict = Omit<Fault, "path" | "line">;

export function isAdded(edit: Edit | undefined, line: number): boolean {
  const added = edit?.added ?? [];
  return line <= (added[countLeading(added, ({ start }) => start <= line) - 1]?.end ?? 0);
}

const MAX_LISTED = 4;

/** `a, b and c`, or the first few and how many more. */
export function listOf(items: readonly (string | number)[]): string {
  const more = items.length > MAX_LISTED ? [`${items.length - MAX_LISTED + 1} more`] : [];
  const listed = [...items.slice(0, MAX_LISTED - more.length), ...more];
  return joinWords(listed.map(String));
}

/** What became of a path that is no longer there. It has moved if the change adds one file of its name. */
export function describeFate(path: string, edited: Iterable<string>, earlier: Pick<Codebase, "has">): string {
  const moved = [...edited].filter((other) => !earlier.has(other) && nameOf(other) === nameOf(path));
  return moved.length === 1 ? `has moved to ${moved[0]}` : "is gone";
}
