import { compareText, dirOf, nameOf, stemOf } from "@project-map/core-model";
import { areaOfFile, kindOf } from "@project-map/source-facts";
import { findMentioning } from "../search/find-name.js";
import { type Declaration, isType, keyOf } from "../uses/declarations.js";
import type { Meanings } from "../uses/meanings.js";
import { isDeclaration } from "../uses/scopes.js";
import { findWord } from "../uses/word-finder.js";

export interface WrittenName {
  readonly name: string;
  /** The type, module or package that stands before the name. */
  readonly qualifier?: string;
}

/** Takes a name as code and stack traces write it: `Cart.add`, `shop::Cart::add()`, `Cart#add`, `Cart->add`. */
export function parseName(written: string): WrittenName {
  const bare = written
    .trim()
    .replace(/^`|`$/g, "")
    .replace(/\(\*(\w+)\)/, "$1")
    .replace(/(?<=.)\(.*\)$/, "");
  const [name = bare, qualifier] = bare
    .split(/\.|::|->|\\|(?<=\w)#/)
    .filter(Boolean)
    .reverse();
  return { name, ...(qualifier && { qualifier }) };
}

async function findAll({ graph, scopes }: Meanings, name: string): Promise<Declaration[]> {
  const found = [...(await scopes.declared(name, () => true))];
  // The index does not know what the files in a directory without a pair declare.
  for (const path of findMentioning(await graph.corpus(), name)) {
    const isUnknown = !graph.isMapped(path) && kindOf(path) === "source";
    if (isUnknown && findWord(graph.text(path).text, name).length > 0)
      found.push(...(await scopes.declaredIn(path, name)));
  }
  return found;
}

/** What a name stands for that only a re-export gives, as in `export { total as sum } from "./cart"`. */
async function findRenamed({ graph, scopes }: Meanings, name: string): Promise<Declaration[]> {
  const found: Declaration[] = [];
  for (const path of findMentioning(await graph.corpus(), name).filter((each) => graph.isMapped(each))) {
    const isPassedOn = (await graph.facts(path)).symbols.some(
      (symbol) => symbol.name === name && symbol.kind === "reexport",
    );
    if (isPassedOn) found.push(...(await scopes.lookUp(path, name)).filter(isDeclaration));
  }
  return [...new Map(found.map((each) => [keyOf(each), each])).values()];
}

async function narrow(meanings: Meanings, all: Declaration[], name: string, qualifier: string): Promise<Declaration[]> {
  const owned = all.filter(({ symbol }) => symbol.owner === qualifier);
  if (owned.length > 0) return owned;
  const types = (await meanings.scopes.declared(qualifier, () => true)).filter(({ symbol }) => isType(symbol));
  const inherited = (await meanings.members.memberOf(types, name)).filter(isDeclaration);
  if (inherited.length > 0) return inherited;
  return all.filter(({ path, symbol }) => !symbol.owner && [stemOf(path), nameOf(dirOf(path))].includes(qualifier));
}

/** Product code first, and public before private. */
export async function findDefinitions(meanings: Meanings, { name, qualifier }: WrittenName): Promise<Declaration[]> {
  const declared = await findAll(meanings, name);
  const all = declared.length > 0 ? declared : await findRenamed(meanings, name);
  const rank = ({ path, symbol }: Declaration): number =>
    (areaOfFile(path) === "product" && meanings.graph.isMapped(path) ? 0 : 2) + (symbol.exported ? 0 : 1);
  const found = qualifier ? await narrow(meanings, all, name, qualifier) : all;
  return found.sort((a, b) => rank(a) - rank(b) || compareText(a.path, b.path) || a.symbol.line - b.symbol.line);
}
