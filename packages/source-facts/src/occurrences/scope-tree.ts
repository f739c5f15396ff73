// A file's scopes, nested by their offsets, so that a reader may report them in any order.
import { countLeading } from "@project-map/core-model";
import type { TermId } from "./terms.js";

export interface Visible {
  readonly id: TermId;
  /** The offset from which the name means this declaration. */
  readonly from: number;
  readonly isLocal?: boolean | undefined;
}

export interface Scope {
  readonly start: number;
  readonly end: number;
  /** The declaration whose body it is. A block has none. */
  readonly owner?: TermId;
  parent?: Scope;
  /** The nearest `owner`, its own included. */
  inside?: TermId;
  /** In source order. */
  names?: Map<string, Visible[]>;
  readonly narrowed?: { readonly name: string; readonly type: TermId };
  /** Where the narrowed variable is given another value. */
  reassignedAt?: number;
  /** Names that an assignment here does not declare, as after Python's `global`. */
  shared?: Set<string>;
}

/** Each name is looked for in all the scopes around it, so their depth is bounded. */
const MAX_DEPTH = 500;
/** Each early exit narrows the rest of its block, within the last. Past this depth a narrowing is left out. */
const MAX_NARROWED_DEPTH = 100;

export class ScopeTree {
  readonly file: Scope = { start: -1, end: Number.POSITIVE_INFINITY };
  readonly #sorted = [this.file];

  /** Of scopes with the same extent, a declaration's lies around a block, and an earlier one around a later one. */
  constructor(scopes: readonly Scope[]) {
    const isBlock = ({ owner }: Scope): number => Number(owner === undefined);
    const sorted = [...scopes].sort((a, b) => a.start - b.start || b.end - a.end || isBlock(a) - isBlock(b));
    const open = [this.file];
    for (const scope of sorted) {
      while ((open.at(-1) as Scope).end <= scope.start) open.pop();
      if (scope.narrowed && open.length > MAX_NARROWED_DEPTH) continue;
      this.#sorted.push(scope);
      scope.parent = open.at(-1) as Scope;
      scope.inside = scope.owner ?? scope.parent.inside;
      if (open.push(scope) > MAX_DEPTH) throw new RangeError("The scopes are nested too deeply.");
    }
  }

  /** The innermost scope that holds the offset. */
  at(offset: number): Scope {
    let scope = this.#sorted[countLeading(this.#sorted, ({ start }) => start <= offset) - 1] as Scope;
    while (scope.end <= offset) scope = scope.parent as Scope;
    return scope;
  }
}
