// Every declaration that a name of the request may stand for.
import { isDefinition, isType, shortOwnerOf } from "@project-map/code-graph";
import { dirOf, nameOf, stemOf } from "@project-map/core-model";
import { codeOf } from "../../graph.js";
import { listSpellings } from "../../refs/find-definitions.js";
import { findMentioning } from "../../search/find-name.js";
import { simplifyName } from "../../search/terms.js";
import type { Name } from "../request/request.js";
import { type Definition, type Search, toDeclaration, toDefinitions } from "../search.js";

/** A name that the index finds declared nowhere, but that more files than this mention, is taken for a library's. */
const MAX_MENTIONING_FILES = 20;
const MAX_OWNERS = 3;

/** The declarations in the files' facts, best file first. `near` files are always read, and up to `limit` others. */
export async function findOuter(
  { ranking }: Search,
  name: Name,
  near: (path: string) => boolean,
  limit: number,
): Promise<{ definitions: Definition[]; isCut: boolean }> {
  const declarers = new Set(ranking.evidence.declarers.get(name));
  const examined = new Set(ranking.examined.map(({ file }) => file));
  const declaring = ranking.ranked.filter(({ file }) => declarers.has(file));
  const chosen = new Set(declaring.slice(0, limit));
  // Generated files and directories without a pair are not parsed for the index: only reading shows what they declare.
  if (name.isCode && declaring.length === 0) {
    const mentioning = new Set(findMentioning(ranking.corpus, name.text));
    const unparsed = ranking.ranked.filter(({ path, standing }) => mentioning.has(path) && standing === "generated");
    if (mentioning.size <= MAX_MENTIONING_FILES) for (const match of unparsed) chosen.add(match);
  }
  const definitions: Definition[] = [];
  for (const match of ranking.ranked) {
    if (!chosen.has(match) && !examined.has(match.file) && !near(match.path)) continue;
    const file = await ranking.read(match.path);
    // A constructor has its type's name, and is shown with it.
    const symbols = file.declared.get(name)?.filter((symbol) => name.owner !== undefined || isDefinition(symbol));
    for (const symbol of symbols ?? []) definitions.push({ file, symbol });
  }
  return { definitions, isCut: declaring.length > limit };
}

/** Fields, enum members and nested functions, which only the bodies of these files tell of. */
export async function findInner(search: Search, name: Name, paths: readonly string[]): Promise<Definition[]> {
  const order = new Map(paths.map((path, at) => [path, at]));
  for (const spelling of order.size > 0 ? listSpellings(name.text) : []) {
    const found = await codeOf(search.graph).findInner(spelling, (path) => order.has(path), name.owner !== undefined);
    found.sort((a, b) => (order.get(a.path) ?? 0) - (order.get(b.path) ?? 0));
    if (found.length > 0) return toDefinitions(search, found);
  }
  return [];
}

/** `Cart.total` and `cart.total` mean the `total` of the type, the function or the module of that name. */
export function isOwnedBy({ file, symbol }: Definition, owner: string): boolean {
  const own = shortOwnerOf(symbol);
  const names = own === undefined ? [stemOf(file.path), nameOf(dirOf(file.path))] : [own];
  // An extension has the type that it adds to in its signature.
  return (
    names.some((name) => simplifyName(name) === simplifyName(owner)) ||
    symbol.signature.includes(` ${owner}.${symbol.name}(`) ||
    symbol.signature.startsWith(`${owner}.${symbol.name}(`)
  );
}

export async function findInherited(search: Search, name: Name, owners: readonly Definition[]): Promise<Definition[]> {
  const found: Definition[] = [];
  for (const type of owners.filter(({ symbol }) => isType(symbol)).slice(0, MAX_OWNERS))
    found.push(...(await toDefinitions(search, await codeOf(search.graph).findMember(toDeclaration(type), name.text))));
  return found;
}
