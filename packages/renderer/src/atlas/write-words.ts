// Writes a set of paths as the few words that a shell would expand to them.
import { type AtlasFile, compareText, groupBy } from "@project-map/core-model";
import { inBraces, NAMESAKE, namesakeOf, OWN_NAME } from "./notation.js";

type Path = readonly string[];
type Named = Pick<AtlasFile, "name" | "sizeClass">;

/** The files of one directory. Its path starts at the line's directory, for which it is empty. */
export interface Listing {
  readonly path: Path;
  readonly files: readonly Named[];
}

/** From this many directories on, the files or the ending that they share are said once. */
const SEVERAL = 3;
/** A directory with more files than this for each that it shares is easier to read in one place. */
const FILES_PER_SHARED = 4;
/** From this many names on, a list has a word to itself. */
const LONG_LIST = 12;
/** 2 kB. Larger files are the ones that get looked for, so a search of the text must find `tag.component`. */
const SEARCHED_SIZE_CLASS = 11;
/** Templates end with their format and their engine: `show.html.erb`. */
const ENDING = /(?<=.)(\.(html|json|text|xml))?\.[^.]+$/;
const NESTED_BRACES = /\{[^}]*\{/;

function addTo<T>(groups: Map<string, T[]>, key: string, item: T): void {
  if (!groups.get(key)?.push(item)) groups.set(key, [item]);
}

/** The paths by their first directory, in order. Those that have none come first, under the empty name. */
function branchesOf(paths: readonly Path[]): [string, Path[]][] {
  const branches = groupBy(paths, (path) => (path.length > 1 ? (path[0] ?? "") : ""));
  return [...branches].sort(([a], [b]) => compareText(a, b));
}

/** One word, in which each shared start is said once: `{a,b/{c,d}}`. */
export function writeTree(paths: readonly Path[]): string {
  return inBraces(
    branchesOf(paths).flatMap(([first, some]) =>
      first === "" ? some.flat().sort() : `${first}/${writeTree(some.map((path) => path.slice(1)))}`,
    ),
  );
}

/**
 * Several short, flat lists share a word. Any other list has its own, so that no name stands far from its directory or
 * its ending.
 */
function writeTrees(paths: readonly Path[]): string[] {
  const lists = branchesOf(paths).map(([, some]) => some);
  const short = lists.filter((some) => some.length < LONG_LIST && !NESTED_BRACES.test(writeTree(some)));
  if (short.length < SEVERAL) return lists.map(writeTree);
  return lists.flatMap((some) =>
    some === short[0] ? writeTree(short.flat()) : short.includes(some) ? [] : writeTree(some),
  );
}

/** The words for each ending, and one for each name that has none. */
export function writeByEnding(listings: readonly Listing[]): string[] {
  const stems = new Map<string, Path[]>();
  const alone: string[] = [];
  for (const { path, files } of listings) {
    for (const name of files.map((file) => file.name).sort()) {
      const ending = ENDING.exec(name)?.[0];
      const isNamesake = files.length === 1 && path.length > 0 && namesakeOf(name) === path.at(-1);
      if (ending)
        addTo(stems, ending, [...(isNamesake ? path.with(-1, NAMESAKE) : path), name.slice(0, -ending.length)]);
      else alone.push([...path, name].join("/"));
    }
  }
  return [...[...stems].flatMap(([ending, paths]) => writeTrees(paths).map((tree) => tree + ending)), ...alone];
}

/** A file's name as a family shares it: `$dir.go` for `close/close.go`, `$dir.component.ts` for `tag/tag.component.ts`. */
function sharedName(dir: string, { name, sizeClass = 0 }: Named): string {
  const isWhole = sizeClass >= SEARCHED_SIZE_CLASS && ENDING.exec(name)?.index !== dir.length;
  return name.startsWith(`${dir}.`) && !isWhole ? OWN_NAME + name.slice(dir.length) : name;
}

/** The directories that share the commonest name, with all the names that just they share. */
function findFamily(listings: readonly Listing[]): { members: Set<Listing>; shared: string[] } | undefined {
  const holders = new Map<string, Listing[]>();
  for (const listing of listings) {
    const dir = listing.path.at(-1);
    if (dir !== undefined) for (const file of listing.files) addTo(holders, sharedName(dir, file), listing);
  }
  const common = [...holders]
    .filter(([, some]) => some.length >= SEVERAL)
    .sort((a, b) => b[1].length - a[1].length || compareText(a[0], b[0]));
  for (const [, all] of common) {
    const shared = common
      .filter(([, some]) => some.length === all.length && some.every((listing, at) => listing === all[at]))
      .map(([name]) => name);
    const members = all.filter(({ files }) => files.length <= FILES_PER_SHARED * shared.length);
    if (members.length >= SEVERAL) return { members: new Set(members), shared };
  }
  return undefined;
}

/** The words for the files that are named one by one, and then those for the families. */
export function writeListings(listings: readonly Listing[]): string[] {
  const families: string[] = [];
  let left = listings;
  for (let family = findFamily(left); family; family = findFamily(left)) {
    const { members, shared } = family;
    const head = writeTree([...members].map(({ path }) => path));
    const words = writeByEnding([{ path: [], files: shared.map((name) => ({ name })) }]);
    families.push(...words.map((word) => `${head}/${word}`));
    left = left.map((listing) => {
      const { path, files } = listing;
      if (!members.has(listing)) return listing;
      return { path, files: files.filter((file) => !shared.includes(sharedName(path.at(-1) ?? "", file))) };
    });
  }
  return [...writeByEnding(left), ...families];
}
