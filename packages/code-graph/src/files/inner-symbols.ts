// The declarations that the facts leave out and that queries know: fields, enum members and nested functions.
import type { Lines, SymbolKind } from "@project-map/core-model";
import { elideSecretsInCode } from "@project-map/secrets";
import { shorten } from "@project-map/source-facts";
import type { CodeSymbol } from "../declarations.js";
import { type Declared, holderOf, isDeclared, parentOf, type Site } from "./code-file.js";
import { importsAs, symbolsNamed } from "./fact-index.js";

const MAX_SIGNATURE = 400;
/** How far a literal may lie below the declaration that it is named after. */
const MAX_STEPS = 16;
/** Names that a reader makes up. */
const RESERVED = /^__(call|item\d+$|unwrap$|index$)/;

function onlyValueOf({ file, term }: Declared): Site | undefined {
  return term.values?.length === 1 ? file.site(term.values[0] as number) : undefined;
}

function isFunction(site: Site | undefined): site is Declared {
  return isDeclared(site) && site.term.form === "function";
}

/** The function that a declaration is or is given, also through a wrapper such as `useCallback`. */
function functionOf(site: Declared): Declared | undefined {
  if (site.term.form === "function") return site;
  const { file } = site;
  const value = onlyValueOf(site);
  if (value?.term.kind !== "call") return isFunction(value) ? value : undefined;
  const [callee, first] = [file.site(value.term.callee).term, value.term.arguments[0]];
  const isWrapper = callee.kind === "name" && file.rules.functionWrappers?.includes(callee.name);
  const wrapped = isWrapper && first !== undefined ? file.site(first) : undefined;
  return isFunction(wrapped) ? wrapped : undefined;
}

/** The nearest declaration with a name that holds this one, or whose value or type does. */
export function namedAround(site: Declared): Declared | undefined {
  let at: Site | undefined = holderOf(site);
  let holder = at;
  for (let steps = 0; at && steps < MAX_STEPS; steps++) {
    if (isDeclared(at) && at.term.name !== undefined && at.term.form !== "parameter") return at;
    if (isDeclared(at)) holder = at;
    at = parentOf(at) ?? (holder && holderOf(holder));
  }
  return undefined;
}

/** The value that an object literal is part of: that of a variable, a function's result, or an argument. */
function useOfObject(object: Declared): Site | undefined {
  let parent = parentOf(object);
  for (let steps = 0; steps < MAX_STEPS && parent; steps++) {
    const holder = isDeclared(parent) && parent.term.isMember ? holderOf(parent) : undefined;
    if (holder?.term.form !== "object") break;
    parent = parentOf(holder);
  }
  return parent;
}

/**
 * `outline` for those that a reader looks for, and `refs` for those that are only found by name: the keys of a table,
 * and the fields of a type that is written in place.
 */
export function listingOf(site: Declared): "outline" | "refs" | undefined {
  const { file, term } = site;
  const { form, name, isMember } = term;
  if (name === undefined || name === "default" || RESERVED.test(name) || term.isImport || file.symbolOf(site))
    return undefined;
  if (form === "parameter" || form === "type-parameter" || form === "extension") return undefined;
  const holder = holderOf(site);
  if (isMember && holder?.term.form === "object") {
    const use = useOfObject(holder);
    if (functionOf(site))
      return use?.term.kind === "declaration" || (use && holder.term.inside === undefined) ? "outline" : undefined;
    const isTable =
      isDeclared(use) && use.term.form === "variable" && use.term.inside === undefined && use.term.type === undefined;
    return isTable ? "refs" : undefined;
  }
  if (!isMember) return form !== "variable" || functionOf(site) ? "outline" : undefined;
  if (holder?.term.name === name && form === "function") return undefined;
  const isInPlace =
    holder?.term.form === "interface" && holder.term.name === undefined && holderOf(holder)?.term.form !== "alias";
  return isInPlace ? "refs" : "outline";
}

/**
 * Whether its bare name means something else: it is a key that only passes that name on, as in `{ total }`, or a nested
 * function that hides what its file imports or declares.
 */
export function needsQualifier(site: Declared): boolean {
  const { file, term } = site;
  const { name = "" } = term;
  const value = onlyValueOf(site)?.term;
  if (term.isMember) return value?.kind === "name" && value.at === term.at && holderOf(site)?.term.form === "object";
  const isImported = importsAs(file.facts.imports, name).length > 0;
  return (
    term.inside !== undefined && (isImported || symbolsNamed(file.facts.symbols, name).some(({ owner }) => !owner))
  );
}

function kindOf(site: Declared): SymbolKind {
  const { form, isMember } = site.term;
  if (functionOf(site)) return isMember ? "method" : "function";
  if (form === "interface" || form === "alias") return "type";
  // A variant with data is a type only to the resolver.
  if (form === "class" && site.file.rules.separatesNames && holderOf(site)?.term.form === "class") return "constant";
  if (form === "class" || form === "module" || form === "field") return form;
  return "constant";
}

/** The name of the type or declaration that it belongs to. */
export function ownerNameOf(site: Declared): string | undefined {
  const { file } = site;
  const holder = holderOf(site);
  const owner = site.term.owner ?? (holder?.term.form === "extension" ? holder.term.owner : undefined);
  const written = owner === undefined ? undefined : file.site(owner).term;
  const type = written?.kind === "instance" ? file.site(written.type).term : undefined;
  if (type?.kind === "name") return type.name;
  const around = namedAround(site);
  if (around?.term.name !== "default") return around?.term.name;
  return file.facts.symbols.find((symbol) => symbol.default)?.name;
}

export function describeInner(site: Declared, lines: Lines): CodeSymbol {
  const { file, id, term } = site;
  const { name = "", line } = term;
  const callable = functionOf(site);
  const head = callable?.term.head ?? term.head;
  const written = head ? lines.text.slice(head[0], Math.min(head[1], head[0] + 4 * MAX_SIGNATURE)) : "";
  const text = written
    .replace(/\s+/g, " ")
    .replace(/([(<[]) |,? (?=[)\]])|\s*(?:=>|[:;=])?\s*$/g, "$1")
    .replace(/^:? /, "");
  const around = namedAround(site);
  const owner = ownerNameOf(site);
  const start = lines.lineAt(term.start);
  return {
    name,
    kind: kindOf(site),
    exported:
      term.isMember === true && !term.isPrivate && around !== undefined && file.symbolOf(around)?.exported === true,
    signature: shorten(elideSecretsInCode(callable || text === "" ? name + text : `${name}: ${text}`), MAX_SIGNATURE),
    ...(owner !== undefined && { owner }),
    line,
    ...(start < line && { start }),
    end: Math.max(line, lines.lineAt(term.end - 1)),
    term: id,
  };
}
