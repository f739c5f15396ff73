// What a request names outright. These files and declarations come first, whatever their scores.
import { stemOf } from "@project-map/core-model";
import { findMentioning } from "../../search/find-name.js";
import { isRoutine } from "../ranking/passages.js";
import type { Name } from "../request/request.js";
import { type Definition, isProduct, type Search } from "../search.js";
import type { Question } from "../types.js";
import { findInherited, findInner, findOuter, isOwnedBy } from "./look-up.js";
import { findFileNamed, findNamedFiles, isSelected, type NamedFile } from "./named-files.js";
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

export interface Named {
  readonly files: readonly NamedFile[];
  readonly symbols: readonly NamedSymbol[];
}

type Outer = Awaited<ReturnType<typeof findOuter>>;

const MAX_NAMES = 32;
/** Of a name with more declarations than this, none is meant unless the rest of the request picks it. */
const MAX_MEANT = { withProse: 3, amongNames: 8, alone: Number.POSITIVE_INFINITY };
/** The most files that are read for a name's declarations, beside those that the request names. */
const MAX_FILES = { withProse: 10, amongNames: 20, alone: 60 };
/** More plain words than this are prose, even if each is the name of a function. */
const MAX_PLAIN_NAMES = 2;

/** In a sentence, `Session` and `API` may be mere words. */
const mayBeWord = ({ text, owner, isQuoted }: Name): boolean =>
  !isQuoted && owner === undefined && !/[a-z][A-Z]|[_?!]|[A-Z]{2}[a-z]{2}/.test(text);

function mannerOf({ request }: Search, { files }: Company): keyof typeof MAX_MEANT {
  if (request.hasProse) return "withProse";
  return files.length > 0 || /\s/.test(request.title.text.trim()) ? "amongNames" : "alone";
}

/** The files whose bodies are read for a name: the named ones and, if `isWide`, the best of those that hold it. */
function chooseBodies(search: Search, name: Name, company: Company, isWide: boolean): string[] {
  const { corpus, ranked } = search.ranking;
  const near = [...company.files, ...company.definitions].map(({ file }) => file.path);
  const holding = new Set(isWide ? findMentioning(corpus, name.text) : []);
  const best = ranked.filter(({ path }) => holding.has(path)).slice(0, MAX_FILES[mannerOf(search, company)]);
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

async function resolveName(search: Search, name: Name, outer: Outer, company: Company): Promise<NamedSymbol> {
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

const isPlain = ({ text, isCode }: Name): boolean => !isCode && !/^[A-Z]/.test(text);

/** In `createOrder checkout`, the plain word is a name too: each such word is that of just one function. */
function promotePlain(search: Search, plain: readonly [Name, Outer][], isEager: boolean): NamedSymbol[] {
  const symbols = plain.flatMap(([name, outer]): NamedSymbol[] => {
    const routines = outer.definitions.filter(({ file, symbol }) => isRoutine(symbol) && isProduct(search, file.path));
    const isClear = isEager ? routines.length > 0 : countDistinct(routines) === 1 && !outer.isCut;
    return isClear ? [{ name, definitions: routines, namesakes: [], isCut: false, isWordlike: !isEager }] : [];
  });
  const words = search.request.title.text.split(/\s+/).filter((token) => /^[a-z]+$/.test(token));
  const isAllNames =
    symbols.length === plain.length &&
    plain.length <= MAX_PLAIN_NAMES &&
    words.every((word) => search.request.title.names.some(({ text }) => text === word));
  return isEager || isAllNames ? symbols : [];
}

/** An issue's names are not looked up, and only add to scores: they tell where the symptom shows, not where the bug is. */
export async function findNamed(search: Search, { locate, callers }: Question): Promise<Named> {
  const { request } = search;
  const files = await findNamedFiles(search, locate);
  const all = request.isIssue ? [] : request.title.names;
  // `can_invite?` does not also mean `can_invite`.
  const parts = new Set(all.flatMap(({ text }) => (/[^\w$]/.test(text) && text.match(/[\w$]+/g)) || []));
  const limit = MAX_FILES[mannerOf(search, { files, definitions: [] })];
  const outers = new Map<Name, Outer>();
  const isNear = (path: string): boolean => files.some(({ file }) => file.path === path);
  const mayNamePlain = all.filter(isPlain).length <= MAX_PLAIN_NAMES || callers;
  for (const name of all.slice(0, MAX_NAMES))
    outers.set(name, await findOuter(search, name, isNear, isPlain(name) && !mayNamePlain ? 0 : limit));

  const anchors = [...outers]
    .filter(([name]) => !isPlain(name))
    .map(([name, { definitions }]) => {
      const named = keepNamed(search, definitions, { files, definitions: [] });
      const best = named.length > 0 ? named : keepWeightiest(search, definitions);
      return { name, definitions: countDistinct(best) <= MAX_MEANT.withProse ? best : [] };
    });
  const symbols: NamedSymbol[] = [];
  const unclaimed: [Name, Outer][] = [];
  const owners = new Set(all.map(({ owner }) => owner));
  for (const [name, first] of outers) {
    const company = { files, definitions: anchors.flatMap((each) => (each.name === name ? [] : each.definitions)) };
    const isInCompany = (path: string): boolean =>
      isNear(path) || company.definitions.some(({ file }) => file.path === path);
    const outer = first.isCut
      ? await findOuter(search, name, isInCompany, isPlain(name) && !mayNamePlain ? 0 : limit)
      : first;
    const symbol = await resolveName(search, name, outer, company);
    if (symbol.definitions.length + symbol.namesakes.length > 0) symbols.push(symbol);
    else if (isPlain(name) && !owners.has(name.text)) unclaimed.push([name, outer]);
    else if (name.isCode && !mayBeWord(name) && !files.some((file) => isSelected(file, name))) {
      const file = await findFileNamed(search, name);
      if (file && !isNear(file.file.path)) files.push(file);
    }
  }
  symbols.push(...promotePlain(search, unclaimed, Boolean(callers) && symbols.length === 0));
  // `Cart.total` names the member, and not its type as well.
  const standing = new Set(request.title.text.match(/[\w$]+(?![\w$]|(\.|::|#|->)[A-Za-z_$])/g));
  const qualifiers = new Set([...owners].filter((owner) => owner !== undefined && !standing.has(owner)));
  const isWhole = (text: string): boolean =>
    symbols.some(({ name }) => name.text !== text && name.text.includes(text) && /[^\w$]/.test(name.text));
  return {
    files,
    symbols: symbols.filter(({ name }) => !qualifiers.has(name.text) && !(parts.has(name.text) && isWhole(name.text))),
  };
}
