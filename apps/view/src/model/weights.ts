import { type Node, sumUp, type Tree } from "./tree.js";

export type Sizing = "code" | "bytes" | "files";
export type Weigh = (node: Node) => number;

/** An empty file still needs a tile. */
const LEAST_BYTES = 100;
/** By code size, fonts, lock files and fixtures would otherwise fill the picture. */
const MOST_BYTES = { source: 200_000, prose: 8000, rest: 1000 };

export function codeSizeOf({ bytes, kind, language, isMapped }: Node): number {
  const most = !isMapped ? "rest" : language ? "source" : kind === "docs" ? "prose" : "rest";
  return Math.max(LEAST_BYTES, Math.min(bytes, MOST_BYTES[most]));
}

const MEASURES: Readonly<Record<Sizing, Weigh>> = {
  code: codeSizeOf,
  bytes: ({ bytes }) => Math.max(LEAST_BYTES, bytes),
  files: () => 1,
};

export function weighBy(tree: Tree, sizing: Sizing): Weigh {
  const sums = sumUp(tree, MEASURES[sizing]);
  return ({ id }) => sums[id] ?? 0;
}
