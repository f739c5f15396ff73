import { type Atlas, compareText } from "@project-map/core-model";
import { inlineProse } from "../text.js";
import { CUT, isPlain, quoteName } from "./notation.js";
import { type Listing, writeByEnding, writeListings, writeTree } from "./write-words.js";

/** What follows a directory's name on its line, and the lines below it. Everything is sorted, so growth moves nothing. */
export interface Contents {
  readonly words: readonly string[];
  readonly lines: readonly string[];
}

/** A directory joins its parent's line if it is one list, or if it has this many names at most in lists of lists. */
const FEW_NAMES = 16;

/** The words for names of any kind in one directory. */
export function writeNames(names: readonly string[]): string[] {
  return [...writeByEnding([{ path: [], files: names.filter(isPlain).map((name) => ({ name })) }]), ...quoteOdd(names)];
}

function quoteOdd(names: readonly string[]): string[] {
  return names
    .filter((name) => !isPlain(name))
    .sort()
    .map(quoteName);
}

export function joinLine(name: string, says: string | undefined, words: readonly string[]): string {
  const text = says ? inlineProse(says) : "";
  if (text) return [`- ${name}: ${text}`, ...(words.length > 0 ? [words.join(" ")] : [])].join(" | ");
  return ["-", name, ...words].join(" ");
}

export function indent(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

/** Follows a directory that shows nothing but one other: `src/main/java`. It is cut if any step of the way is. */
function followChain(atlas: Atlas): Atlas {
  const [only] = atlas.dirs;
  if (!only || atlas.dirs.length > 1 || atlas.files.length > 0 || atlas.says) return atlas;
  return followChain({ ...only, name: `${atlas.name}/${only.name}`, isCut: only.isCut ?? atlas.isCut });
}

function isEmpty({ files, dirs }: Atlas): boolean {
  return files.length + dirs.length === 0;
}

/** How deep the braces nest that write all of a directory's contents. Infinite where words cannot say them. */
function depthOf({ name, says, files, dirs }: Atlas): number {
  if (says || !isPlain(name) || !files.every((file) => isPlain(file.name))) return Number.POSITIVE_INFINITY;
  return dirs.reduce((most, dir) => Math.max(most, depthOf(dir)), 0) + (files.length + dirs.length > 1 ? 1 : 0);
}

function countNames({ files, dirs }: Atlas): number {
  return dirs.reduce((sum, dir) => sum + Math.max(1, countNames(dir)), files.length);
}

function joinsParent(dir: Atlas): boolean {
  const depth = depthOf(dir);
  return depth <= 1 || (depth === 2 && countNames(dir) <= FEW_NAMES);
}

function byName(a: Atlas, b: Atlas): number {
  return compareText(a.name, b.name);
}

function walk(dir: Atlas, above: readonly string[]): { path: string[]; dir: Atlas }[] {
  const path = [...above, dir.name];
  return [{ path, dir }, ...dir.dirs.toSorted(byName).flatMap((child) => walk(child, path))];
}

export function writeContents(atlas: Atlas): Contents {
  const dirs = atlas.dirs.toSorted(byName);
  const joined = new Set(dirs.filter(joinsParent));
  const below = [...joined].flatMap((dir) => walk(dir, []));
  const own = atlas.files.map(({ name }) => name);
  const listings = below.map(({ path, dir }): Listing => ({ path, files: dir.files }));
  const bare = below.filter(({ dir }) => isEmpty(dir)).map(({ path }) => path);
  const isCut = [atlas, ...below.map(({ dir }) => dir)].some((dir) => dir.isCut && !isEmpty(dir));
  const words = [
    ...writeListings([{ path: [], files: atlas.files.filter(({ name }) => isPlain(name)) }, ...listings]),
    ...quoteOdd(own),
    ...(bare.length > 0 ? [`${writeTree(bare)}/`] : []),
    ...(isCut ? [CUT] : []),
  ];
  return { words, lines: writeAtlas(dirs.filter((dir) => !joined.has(dir))) };
}

/** A line for each of the directories, with their contents below it. */
export function writeAtlas(dirs: readonly Atlas[]): string[] {
  return dirs.map(followChain).flatMap((dir) => {
    const { words, lines } = writeContents(dir);
    return [joinLine(quoteName(`${dir.name}/`), dir.says, words), ...indent(lines)];
  });
}
