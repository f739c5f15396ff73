// The files that share a key with a file: a URL, a template's name or an event.
import type { ViewData } from "@project-map/core/view";
import { type Node, nodesOf, type Tree } from "./tree.js";

export interface Tie {
  readonly node: Node;
  /** Its keys, each after its kind. */
  readonly label: string;
}

type Tied = ViewData["ties"][number][number];

/** One for each file. */
function toTies(tree: Tree, all: readonly Tied[]): Tie[] {
  const labelOf = ([, kind, key, isCertain]: Tied): string =>
    `${kind === "template" ? kind : `${kind} ${key}`}${isCertain ? "" : " (a guess)"}`;
  return nodesOf(tree, [...new Set(all.map(([id]) => id))]).map((node) => ({
    node,
    label: all
      .filter(([id]) => id === node.id)
      .map(labelOf)
      .join(", "),
  }));
}

export function findTiesFrom(tree: Tree, { id }: Node): Tie[] {
  return toTies(tree, tree.data.ties[id] ?? []);
}

export function findTiesTo(tree: Tree, { id }: Node): Tie[] {
  const reversed = Object.entries(tree.data.ties).flatMap(([from, ties]) =>
    ties.filter(([to]) => to === id).map(([, ...rest]): Tied => [Number(from), ...rest]),
  );
  return toTies(tree, reversed);
}
