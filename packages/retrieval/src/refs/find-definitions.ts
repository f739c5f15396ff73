import {
  type CodeGraph,
  type Declaration,
  findWord,
  isDeclaration,
  isType,
  keyOf,
  shortOwnerOf,
  symbolsNamed,
} from "@project-map/code-graph";
import { compareText } from "@project-map/core-model";
import { areaOfFile, kindOf } from "@project-map/source-facts";
import { isModuleOf, type WrittenName, withoutSign } from "./written-name.js";

export type IsWanted = (path: string) => boolean;

/** How many types of one name are asked for a member that they inherit. */
const MAX_TYPES = 50;

/** The symbols of the files' facts. */
async function findSymbols({ codebase, scopes }: CodeGraph, name: string): Promise<Declaration[]> {
  const found = [...(await scopes.declared(name, () => true))];
  // The index does not know what the files in a directory without a pair declare.
  for (const path of await codebase.holding(name)) {
    const isUnknown = !codebase.isMapped(path) && kindOf(path) === "source";
    if (isUnknown && findWord(codebase.text(path).text, name).length > 0)
      found.push(...(await scopes.declaredIn(path, name)));
  }
  return found;
}

/** What a name stands for that only a re-export gives, as in `export { total as sum } from "./cart"`. */
async function findRenamed({ codebase, scopes }: CodeGraph, name: string): Promise<Declaration[]> {
  const found: Declaration[] = [];
  for (const path of (await codebase.holding(name)).filter((each) => codebase.isMapped(each))) {
    const isPassedOn = symbolsNamed((await codebase.facts(path)).symbols, name).some(({ kind }) => kind === "reexport");
    if (isPassedOn) found.push(...(await scopes.lookUp(path, name)).filter(isDeclaration));
  }
  return [...new Map(found.map((each) => [keyOf(each), each])).values()];
}

/** Each step reads more files than the one before it. */
async function findQualified(
  code: CodeGraph,
  name: string,
  qualifier: string,
  isWanted: IsWanted,
): Promise<Declaration[]> {
  const isOwned = ({ symbol }: Declaration): boolean => shortOwnerOf(symbol) === qualifier;
  const [symbols, holders] = [await findSymbols(code, name), await findSymbols(code, qualifier)];
  const homes = new Set(holders.map(({ path }) => path));
  const inner = await code.findInner(name, (path) => homes.has(path) && isWanted(path), true);
  const owned = [...symbols, ...inner].filter(isOwned);
  if (owned.length > 0) return owned;
  const inherited: Declaration[] = [];
  for (const type of holders.filter(({ symbol }) => isType(symbol)).slice(0, MAX_TYPES))
    inherited.push(...(await code.findMember(type, name)));
  if (inherited.length > 0) return [...new Map(inherited.map((each) => [keyOf(each), each])).values()];
  const all = symbols.length > 0 ? symbols : await findRenamed(code, name);
  const inModule = all.filter(({ path, symbol }) => !symbol.owner && isModuleOf(path, qualifier));
  return inModule.length > 0 ? inModule : (await code.findInner(name, isWanted, true)).filter(isOwned);
}

/** Ruby's `@total` and PHP's `$total` may be asked for with or without their sign. */
export function listSpellings(name: string): string[] {
  const bare = withoutSign(name);
  return [...new Set([name, bare, `@${bare}`, `@@${bare}`, `$${bare}`])];
}

export async function findDefinitions(
  code: CodeGraph,
  written: WrittenName,
  isWanted: IsWanted,
): Promise<Declaration[]> {
  for (const name of listSpellings(written.name)) {
    const found = await findSpelled(code, { ...written, name }, isWanted);
    if (found.length > 0) return found;
  }
  return [];
}

/** Product code first, and public before private. Fields and nested functions are only looked for in wanted files. */
async function findSpelled(
  code: CodeGraph,
  { name, qualifier }: WrittenName,
  isWanted: IsWanted,
): Promise<Declaration[]> {
  const declared = qualifier
    ? await findQualified(code, name, qualifier, isWanted)
    : [...(await findSymbols(code, name)), ...(await code.findInner(name, isWanted))];
  const found = declared.length > 0 || qualifier ? declared : await findRenamed(code, name);
  const rank = ({ path, symbol }: Declaration): number =>
    (areaOfFile(path) === "product" && code.codebase.isMapped(path) ? 0 : 2) + (symbol.exported ? 0 : 1);
  return found.sort((a, b) => rank(a) - rank(b) || compareText(a.path, b.path) || a.symbol.line - b.symbol.line);
}
