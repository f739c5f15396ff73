// Where not all names fit, those win that name the most code for their bytes, because the largest source files are the
// ones that commits change.
import { compareText } from "../../paths.js";
import type { Atlas, AtlasFile } from "../types.js";

interface Entry {
  readonly item: AtlasFile;
  readonly path: string;
  readonly depth: number;
}

function collect({ files, dirs }: Atlas, prefix: string, depth: number, entries: Entry[]): Entry[] {
  for (const item of [...files, ...dirs]) entries.push({ item, path: prefix + item.name, depth });
  for (const dir of dirs) collect(dir, `${prefix}${dir.name}/`, depth + 1, entries);
  return entries;
}

/** Every file and directory below the top, the most deserving first. A directory comes before all that is in it. */
function listAtlas(atlas: Atlas): AtlasFile[] {
  return collect(atlas, "", 0, [])
    .sort((a, b) => b.item.weight - a.item.weight || a.depth - b.depth || compareText(a.path, b.path))
    .map(({ item }) => item);
}

/** The atlas with only the `kept` files and directories. One that loses something that matters says that it is cut. */
export function pruneAtlas(atlas: Atlas, kept: ReadonlySet<AtlasFile>): Atlas {
  const files = atlas.files.filter((file) => kept.has(file));
  const dirs = atlas.dirs.filter((dir) => kept.has(dir)).map((dir) => pruneAtlas(dir, kept));
  // A directory that would get a word alone, such as one of tests, is not missed.
  const isMissed = (dir: Atlas): boolean => !kept.has(dir) && (dir.isCut ?? dir.files.length + dir.dirs.length > 0);
  const isCut = files.length < atlas.files.length || atlas.dirs.some(isMissed);
  return { ...atlas, files, dirs, ...(isCut && { isCut }) };
}

export function keepBest(atlas: Atlas, count: number): Atlas {
  const items = listAtlas(atlas);
  return items.length <= count ? atlas : pruneAtlas(atlas, new Set(items.slice(0, count)));
}

/** Lowers every weight to at most `ceiling`, keeping the order where it can. */
export function demote(atlas: Atlas, ceiling: number): Atlas {
  const by = Math.max(0, atlas.weight - ceiling);
  const lower = (node: Atlas): Atlas => ({
    ...node,
    weight: node.weight - by,
    files: node.files.map((file) => ({ ...file, weight: file.weight - by })),
    dirs: node.dirs.map(lower),
  });
  return lower(atlas);
}

/** About the bytes that it takes to name a file. */
export function lengthCostOf(name: string): number {
  return Math.min(100, name.replace(/\.\w+$/, "").length + 6);
}

/** A long name takes the room of two short ones, so it needs a file twice as large to earn it. */
export function fileOf(name: string, weight: number): AtlasFile {
  const cost = lengthCostOf(name);
  return { name, weight: weight + 4 - (31 - Math.clz32(cost * cost)) / 2 };
}

/** A directory weighs as much as all of its contents together, so it is named before its lesser files. */
export function directoryOf(name: string, files: readonly AtlasFile[], dirs: readonly Atlas[]): Atlas {
  const weights = [...files, ...dirs].map(({ weight }) => weight);
  const total = weights.reduce((sum, weight) => sum + (1 << Math.min(29, Math.max(0, weight))), 0);
  const weight = weights.reduce((a, b) => Math.max(a, b), 31 - Math.clz32(Math.min(total, 1 << 29)));
  return { name, weight, files, dirs };
}
