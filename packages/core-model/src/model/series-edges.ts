// Registries often name their members in strings, which no import shows: "hc.integrations.slack", "enable_slack".
import { areaOf } from "../area.js";
import type { FileFacts, ImportTarget, SourceTree } from "../facts.js";
import type { TraitsOf } from "../file-traits.js";
import { dirOf, nameOf, ROOT, stemOf } from "../paths.js";
import { bulkOf } from "./bulk.js";
import { tally } from "./counts.js";
import type { Edge } from "./types.js";

/** Fewer names than this may match a directory's by chance. */
const MIN_MATCHES = 5;

export function isProductSource(path: string, traitsOf: TraitsOf): boolean {
  const traits = traitsOf(path);
  return traits.kind === "source" && areaOf(path, traits) === "product" && !bulkOf(path);
}

function keyOf(name: string): string {
  return `member:${name.toLowerCase().replace(/[-_]/g, "")}`;
}

/** The keys that a file provides, so that a name in a series can be resolved to it or to its directory. */
export function memberNamesOf(path: string, traitsOf: TraitsOf): string[] {
  if (!isProductSource(path, traitsOf) || dirOf(path) === ROOT) return [];
  return [keyOf(nameOf(dirOf(path))), ...(traitsOf(path).isFront ? [] : [keyOf(stemOf(path))])];
}

function findNamed(name: string, tree: SourceTree): Extract<ImportTarget, { path: string }>[] {
  const key = keyOf(name);
  const paths = tree.providersOf(key);
  const dirs = new Set(paths.map(dirOf).filter((dir) => keyOf(nameOf(dir)) === key));
  return [
    ...[...dirs].map((path) => ({ kind: "directory", path }) as const),
    ...paths.filter((path) => keyOf(stemOf(path)) === key).map((path) => ({ kind: "file", path }) as const),
  ];
}

/** For each series in a file, an edge to each sibling that it names, in the one directory where it names the most. */
export function findSeriesEdges(
  path: string,
  { series = [] }: FileFacts,
  tree: SourceTree,
  traitsOf: TraitsOf,
): Edge[] {
  if (series.length === 0 || !isProductSource(path, traitsOf)) return [];
  return series.flatMap(({ names, table }): Edge[] => {
    const named = names.map((name) => findNamed(name, tree));
    const homes = named.flatMap((targets) => [...new Set(targets.map((target) => dirOf(target.path)))]);
    const [home, matches = 0] = tally(homes)[0] ?? [];
    if (matches < MIN_MATCHES) return [];
    const members = named.flat().filter((target) => dirOf(target.path) === home && target.path !== path);
    return members.map((target) => ({ relation: "series", target, table }));
  });
}
