import { dirOf, INDEX_NAME, MAP_NAME, nameOf, ROOT } from "@project-map/core-model";
import { readArtifacts } from "../support/artifacts.js";
import type { Target } from "../support/tables.js";

/** The links to children are mandatory, and so do not count. */
function countBytes(text: string): number {
  return Buffer.byteLength(text.replace(/ \| index: .* \| map: .*/g, ""));
}

export function checkSizes(root: string, label: string): Target[] {
  const sizes = [...readArtifacts(root)].map(([path, text]) => ({ path, bytes: countBytes(text) }));
  // The root index has more room than the others, and is bounded by the root pair's limit.
  const largest = (name: string): number =>
    sizes.reduce(
      (most, { path, bytes }) => (nameOf(path) === name && path !== INDEX_NAME ? Math.max(most, bytes) : most),
      0,
    );
  const rootPair = sizes.reduce((sum, { path, bytes }) => (dirOf(path) === ROOT ? sum + bytes : sum), 0);
  return [
    { name: `${label}: bytes of the largest index below the root`, value: largest(INDEX_NAME), atMost: 6000 },
    { name: `${label}: bytes of the largest map`, value: largest(MAP_NAME), atMost: 8000 },
    { name: `${label}: bytes of the root pair`, value: rootPair, atMost: 12_000 },
  ];
}
