// What a request names outright. These files and declarations come first, whatever their scores.

import { isRoutine } from "../ranking/passages.js";
import type { ReadFile } from "../ranking/read-file.js";
import type { Name } from "../request/request.js";
import { type Definition, isProduct, type Search } from "../search.js";
import type { Question } from "../types.js";
import { findOuter } from "./look-up.js";
import { findFileNamed, findNamedFiles, isSelected, type NamedFile } from "./named-files.js";
import { countDistinct, keepNamed, keepWeightiest } from "./narrow.js";
import {
  isPlain,
  MAX_FILES,
  MAX_MEANT,
  mannerOf,
  mayBeWord,
  type NamedSymbol,
  type Outer,
  resolveName,
} from "./resolve-name.js";

export interface Named {
  readonly files: readonly NamedFile[];
  readonly symbols: readonly NamedSymbol[];
}

export function namesFile({ files }: Pick<Named, "files">, path: string): boolean {
  return files.some(({ file }) => file.path === path);
}

/** The named declarations that lie in a file. */
export function definitionsIn({ symbols }: Named, file: ReadFile): Definition[] {
  return symbols.flatMap(({ definitions }) => definitions.filter((each) => each.file === file));
}

/** No answer has room for more. */
export const MAX_NAMES = 100;

/** The request's words that are written in small letters alone. */
const listPlainWords = ({ request }: Search): string[] =>
  request.title.text.split(/\s+/).filter((token) => /^[a-z]+$/.test(token));

/** The declarations of each name that has only a few, by which the other names are narrowed. */
function findAnchors(
  search: Search,
  files: readonly NamedFile[],
  outers: ReadonlyMap<Name, Outer>,
): Map<Name, readonly Definition[]> {
  const anchors = new Map<Name, readonly Definition[]>();
  for (const [name, { definitions }] of outers) {
    const named = keepNamed(search, definitions, { files, definitions: [] });
    const best = named.length > 0 ? named : keepWeightiest(search, definitions);
    if (!isPlain(name) && countDistinct(best) <= MAX_MEANT.withProse) anchors.set(name, best);
  }
  return anchors;
}

/** A plain word as the name of just one function or, if `isEager`, of any. */
function promote(search: Search, name: Name, { definitions, isCut }: Outer, isEager: boolean): NamedSymbol[] {
  const routines = definitions.filter(({ file, symbol }) => isRoutine(symbol) && isProduct(search, file.path));
  const isClear = isEager ? routines.length > 0 : countDistinct(routines) === 1 && !isCut;
  return isClear ? [{ name, definitions: routines, namesakes: [], isCut, isWordlike: false }] : [];
}

/** `Cart.total` does not also mean `Cart`, nor `can_invite?` `can_invite`. */
function dropParts({ request }: Search, symbols: readonly NamedSymbol[]): NamedSymbol[] {
  const standing = new Set(request.title.text.match(/[\w$]+(?![\w$]|(\.|::|#|->)[A-Za-z_$])/g));
  const owners = new Set(request.title.names.map(({ owner }) => owner));
  const parts = new Set(symbols.flatMap(({ name: { text } }) => (/[^\w$]/.test(text) && text.match(/[\w$]+/g)) || []));
  return symbols.filter(({ name: { text } }) => !parts.has(text) && (!owners.has(text) || standing.has(text)));
}

/** An issue's names are not looked up, and only add to scores: they tell where the symptom shows, not where the bug is. */
export async function findNamed(search: Search, { locate, callers }: Question): Promise<Named> {
  const { request, ranking } = search;
  const files = await findNamedFiles(search, locate);
  const words = listPlainWords(search);
  const all = request.isIssue ? [] : request.title.names.slice(0, MAX_NAMES);
  const mayBeList = words.every((word) =>
    all.some((name) => name.text === word && ranking.evidence.declarers.get(name)?.length),
  );
  const limitOf = (name: Name): number =>
    isPlain(name) && !mayBeList && !callers ? 0 : MAX_FILES[mannerOf(search, { files, definitions: [] })];
  const isNamedFile = (path: string): boolean => namesFile({ files }, path);
  const outers = new Map<Name, Outer>();
  for (const name of all) outers.set(name, await findOuter(search, name, isNamedFile, limitOf(name)));

  const anchors = findAnchors(search, files, outers);
  const symbols: NamedSymbol[] = [];
  const unclaimed = new Map<Name, Outer>();
  for (const [name, first] of outers) {
    const company = {
      files,
      definitions: [...anchors].flatMap(([other, definitions]) => (other === name ? [] : definitions)),
    };
    const isNear = (path: string): boolean =>
      isNamedFile(path) || company.definitions.some(({ file }) => file.path === path);
    const outer = first.isCut ? await findOuter(search, name, isNear, limitOf(name)) : first;
    const symbol = await resolveName(search, name, outer, company);
    if (symbol.definitions.length + symbol.namesakes.length > 0) symbols.push(symbol);
    else if (isPlain(name)) unclaimed.set(name, outer);
    else if (name.isCode && !mayBeWord(name) && !files.some((file) => isSelected(file, name))) {
      const file = await findFileNamed(search, name);
      if (file && !isNamedFile(file.file.path)) files.push(file);
    }
  }
  // In `createOrder checkout` the plain word is a name too, since the request has no word that is not one.
  const isEager = Boolean(callers) && symbols.length === 0;
  const promoted = [...unclaimed].flatMap(([name, outer]) =>
    words.includes(name.text) ? promote(search, name, outer, isEager) : [],
  );
  const isList = words.every((word) => [...symbols, ...promoted].some(({ name }) => name.text === word));
  const kept = isList
    ? [...symbols, ...promoted]
    : [...symbols, ...(isEager ? promoted : [])].filter(({ name }) => !name.isFiller);
  return { files, symbols: dropParts(search, kept) };
}
