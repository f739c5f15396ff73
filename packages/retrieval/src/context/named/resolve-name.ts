// The declarations that one name of a request means.
import { stemOf } from "@project-map/core-model";
import { findMentioning } from "../../search/find-name.js";
import { isRoutine } from "../ranking/passages.js";
import type { Name } from "../request/request.js";
import { type Definition, isProduct, type Search } from "../search.js";
import { findInherited, findInner, type findOuter, isOwnedBy } from "./look-up.js";
import { isSelected } from "./named-files.js";
import { type Company, countDistinct, keepNamed, keepUsed, keepWeightiest } from "./narrow.js";

export interface NamedSymbol {
  readonly name: Name;
  /** The ones that the request means, best first. Empty if there are many, and nothing picks among them. */
  readonly definitions: readonly Definition[];
  /** The other declarations of the name, unless the request has ruled them out. They are only listed. */
  readonly namesakes: readonly Definition[];
  /** Several files declare it, and the request's files or types pick among them. */
  readonly isShared?: boolean;
  /** It is asked for as `file:name`. */
  readonly isSelected?: boolean;
  /** More files may declare it than were read. */
  readonly isCut: boolean;
  /** It stands in a sentence, where it may be a mere word. */
  readonly isWordlike: boolean;
}

export const writtenOf = ({ name: { owner, text } }: NamedSymbol): string => (owner ? `${owner}.${text}` : text);

export type Outer = Awaited<ReturnType<typeof findOuter>>;

/** Of a name with more declarations than this, none is meant unless the rest of the request picks it. */
export const MAX_MEANT = { withProse: 3, amongNames: 8, alone: Number.POSITIVE_INFINITY };
/** The most files that are read for a name's declarations, beside those that the request names. */
export const MAX_FILES = { withProse: 10, amongNames: 20, alone: 60 };

/** In a sentence, `Session` and `API` may be mere words. */
export const mayBeWord = ({ text, owner, isQuoted }: Name): boolean =>
  !isQuoted && owner === undefined && !/[a-z][A-Z]|[_?!]|[A-Z]{2}[a-z]{2}/.test(text);

export function mannerOf({ request }: Search, { files }: Company): keyof typeof MAX_MEANT {
  if (request.hasProse) return "withProse";
  return files.length > 0 || /\s/.test(request.title.text.trim()) ? "amongNames" : "alone";
}

/** The files whose bodies are read for a name: the named ones and, if `isWide`, the best of those that hold it. */
function chooseBodies(search: Search, name: Name, company: Company, isWide: boolean): string[] {
  const { corpus, ranked } = search.ranking;
  const near = [...company.files, ...company.definitions].map(({ file }) => file.path);
  const holding = new Set(isWide ? findMentioning(corpus, name.text) : []);
  const best = ranked
    .filter(({ path }) => holding.has(path) && (!search.request.hasProse || isProduct(search, path)))
    .slice(0, MAX_FILES[mannerOf(search, company)]);
  return [...new Set([...near, ...best.map(({ path }) => path)])];
}

async function findAll(search: Search, name: Name, outer: Outer, company: Company): Promise<readonly Definition[]> {
  const { owner, text } = name;
  const isOwned = (each: Definition): boolean => owner === undefined || isOwnedBy(each, owner);
  const near = [...outer.definitions, ...(await findInner(search, name, chooseBodies(search, name, company, false)))];
  const owned = near.filter(isOwned);
  const isSettled = owner ? owned.length > 0 : keepNamed(search, owned, company).length > 0;
  const hasOuter = owned.some(({ file }) => isProduct(search, file.path)) && mannerOf(search, company) !== "alone";
  if (isSettled || hasOuter || !name.isCode || (mayBeWord(name) && search.request.hasProse)) return owned;
  const owners = company.definitions.filter(({ symbol }) => symbol.name === owner);
  const inherited = await findInherited(search, name, owners);
  if (inherited.length > 0) return inherited;
  const all = [...outer.definitions, ...(await findInner(search, name, chooseBodies(search, name, company, true)))];
  // After an unknown owner, a plain word such as `get` is most likely a library's.
  return all.some(isOwned) || !/.[A-Z_]/.test(text) ? all.filter(isOwned) : all;
}

export async function resolveName(search: Search, name: Name, outer: Outer, company: Company): Promise<NamedSymbol> {
  const isWordlike = search.request.hasProse && mayBeWord(name);
  const found = await findAll(search, name, outer, company);
  const base = { name, namesakes: [], isCut: false, isWordlike };
  const selecting = company.files.filter((file) => isSelected(file, name));
  if (selecting.length > 0)
    return {
      ...base,
      isSelected: true,
      definitions: found.filter((each) => selecting.some(({ file }) => file === each.file)),
    };
  const named = keepNamed(search, isPlain(name) ? found.filter(({ symbol }) => isRoutine(symbol)) : found, company);
  // A plain word that one file declares again and again is the name of a callback, such as `filter`.
  const isCallback = isPlain(name) && countDistinct(named) > new Set(named.map(({ file }) => file)).size + 1;
  if (named.length > 0 || isPlain(name))
    return {
      ...base,
      definitions: isCallback ? [] : named,
      isWordlike: false,
      isShared: (search.ranking.evidence.declarers.get(name)?.length ?? 0) > 1,
    };

  const isType = ({ file, symbol }: Definition): boolean =>
    search.ranking.standingOf(file.path) === "code" &&
    !symbol.owner &&
    (symbol.kind !== "function" || stemOf(file.path) === symbol.name);
  const all = isWordlike ? found.filter(isType) : found;
  const used = countDistinct(all) > 1 ? await keepUsed(search, name, all, company) : [];
  const best = keepWeightiest(search, used.length > 0 ? used : all);
  const manner = mannerOf(search, company);
  const isFields = best.every(({ symbol }) => symbol.kind === "field");
  const limit = MAX_MEANT[isFields && manner === "amongNames" ? "withProse" : manner];
  const definitions = countDistinct(best) <= limit ? best : [];
  const namesakes =
    used.length > 0 ? [] : [...new Set([...best, ...all])].filter((each) => !definitions.includes(each));
  return { ...base, definitions, namesakes, isCut: outer.isCut && used.length === 0 && name.owner === undefined };
}

export const isPlain = ({ text, isCode, isFiller }: Name): boolean => isFiller || (!isCode && !/^[A-Z]/.test(text));
