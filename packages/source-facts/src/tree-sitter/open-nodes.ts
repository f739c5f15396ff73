import type { Node } from "./nodes.js";

/** What is known of the declarations around a statement. Asking a node for its parent would walk down from the root. */
export class OpenNodes<Known> {
  readonly #open: { readonly start: number; readonly end: number; readonly known: Known }[] = [];

  /** Nodes are entered in source order. */
  enter(node: Node, known: Known): Known {
    while ((this.#open.at(-1)?.end ?? Number.POSITIVE_INFINITY) <= node.startIndex) this.#open.pop();
    this.#open.push({ start: node.startIndex, end: node.endIndex, known });
    return known;
  }

  /** The innermost one around a node of the statement that is being read. */
  around({ startIndex }: Node): Known | undefined {
    return this.#open.findLast(({ start, end }) => start <= startIndex && startIndex < end)?.known;
  }
}

/** Gives each file's reader a state of its own. */
export function perFile<State>(create: () => State): (reader: object) => State {
  const states = new WeakMap<object, State>();
  return (reader) => {
    if (!states.has(reader)) states.set(reader, create());
    return states.get(reader) as State;
  };
}
