// A declaration that is gone can only be sought by its name. This tells its uses from those of a namesake.
import { findWord, shortOwnerOf } from "@project-map/code-graph";
import { dirOf, type ImportFact, nameOf, type SymbolFact, stemOf } from "@project-map/core-model";
import { familyOf } from "@project-map/source-facts";
import { codeOf, type Graph } from "../graph.js";
import { listTerms } from "../search/terms.js";
import type { Use } from "../use.js";

/** In these, only an import brings in another file's name. */
const IMPORTS_ONLY = new Set<string | undefined>(["javascript", "python"]);
const OWN_MODULES = /^(crate|super|self)$/;

/** They share a word, as `store` does with `DiskStore`. */
export function isNamedLike(receiver: string, type: string): boolean {
  const ofType = listTerms(type);
  return listTerms(receiver).some((term) => ofType.includes(term));
}

function namesOfModule(path: string): string[] {
  return [stemOf(path), nameOf(dirOf(path))].map((name) => name.toLowerCase());
}

/** The file may be gone, and then its import leads nowhere, or looks like a package's. */
async function mayLeadTo(graph: Graph, from: string, imported: ImportFact, path: string): Promise<boolean> {
  const targets = await graph.resolve(from, imported);
  const isAround = (dir: string): boolean => dir === dirOf(path) || dirOf(path).startsWith(`${dir}/`);
  // Another file of the project may pass the name on.
  if (targets.some((target) => target.kind === "file" || (target.kind === "directory" && isAround(target.path))))
    return true;
  const words = [...imported.specifier.split(/[/.:\\]/), ...(imported.names ?? [])].map((word) => word.toLowerCase());
  const isPackage =
    familyOf(path) === "javascript" && /^(@\w|node:|[\w.-]+$)/.test(imported.specifier) && graph.has(path);
  return !isPackage && (namesOfModule(path).some((name) => words.includes(name)) || /^[./]+$/.test(imported.specifier));
}

async function mayMeanTopLevel(graph: Graph, path: string, symbol: SymbolFact, use: Use): Promise<boolean> {
  const { receiver } = use;
  const { imports, implied = [] } = await graph.facts(use.path);
  const isImportsOnly = IMPORTS_ONLY.has(familyOf(path));
  const bringing = (name: string): ImportFact[] =>
    imports.filter(({ bindings }) =>
      bindings?.some((each) => (each.as ?? each.name).split(".").at(-1) === name || each.name === name),
    );
  const anyLeadsThere = async (candidates: readonly ImportFact[]): Promise<boolean> => {
    for (const imported of candidates) if (await mayLeadTo(graph, use.path, imported, path)) return true;
    return false;
  };
  // An extension function stands after a value.
  if (receiver === undefined || symbol.signature.includes(`.${symbol.name}(`)) {
    const named = bringing(symbol.name);
    if (named.length > 0) return anyLeadsThere(named);
    if (!isImportsOnly || use.path === path || implied.some(({ names }) => names.includes(symbol.name))) return true;
    // Scripts without imports share their top-level names.
    return (!symbol.exported && imports.length === 0) || anyLeadsThere(use.kind === "import" ? imports : bringing("*"));
  }
  const modules = bringing(receiver);
  if (modules.length > 0) return anyLeadsThere(modules);
  if (receiver === "" || receiver === "require") return findWord(use.text, stemOf(path)).length > 0;
  const hasNamespaces = (await codeOf(graph).scopes.rulesOf(path))?.hasNamespaces === true;
  const isQualified = use.text.includes(`${receiver}::${symbol.name}`) && receiver !== "std";
  if (hasNamespaces) return isQualified;
  return isImportsOnly
    ? anyLeadsThere(imports.filter(({ specifier }) => specifier.endsWith(receiver)))
    : namesOfModule(path).includes(receiver.toLowerCase()) || OWN_MODULES.test(receiver);
}

async function mayMeanMember(graph: Graph, path: string, symbol: SymbolFact, use: Use): Promise<boolean> {
  const { receiver } = use;
  const owner = shortOwnerOf(symbol) ?? "";
  if (isNamedLike(receiver ?? "", owner) || receiver === owner) return true;
  const { text } = graph.text(use.path);
  const knowsOwner = use.path === path || findWord(text, owner).length > 0;
  // Another type stands before the dot, unless it is a constant or a property that the file declares.
  const isType =
    /^\p{Lu}/u.test(receiver ?? "") && !new RegExp(`\\b${receiver?.replace(/\W/g, "")}\\s*[=:{;<](?!:)`).test(text);
  if (isType && (familyOf(path) !== "csharp" || listTerms(symbol.name).length < 2)) return false;
  // Libraries have members such as `parse` too, but seldom one of several words.
  return knowsOwner || listTerms(symbol.name).length > 1 || symbol.signature.includes("(this ");
}

/** `use` matches the name of `symbol`, which `path` no longer declares, and is tied to nothing else. */
export function mayMeanRemoved(graph: Graph, path: string, symbol: SymbolFact, use: Use): Promise<boolean> {
  return (symbol.owner ? mayMeanMember : mayMeanTopLevel)(graph, path, symbol, use);
}
