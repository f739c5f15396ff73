// Top-level names where files are pasted into each other by `#include`, and namespaces reach across files.
import { groupBy, once } from "@project-map/core-model";
import { type CallTerm, isTypeForm, type NameTerm, type TermId } from "@project-map/source-facts";
import type { Declaration } from "../../declarations.js";
import { type CodeFile, type Declared, holderOf, isDeclared, parentOf, type Site } from "../../files/code-file.js";
import { remember } from "../../remember.js";
import { parametersOf, takesCount } from "../calls/signatures.js";
import { pickByRole } from "../members/members.js";
import type { Resolution, Resolver } from "../values.js";

/** A name with more declarations than this is told apart by none of them. */
const MAX_CANDIDATES = 40;
const MAX_INCLUDES = 2000;
const MAX_TYPE_DEPTH = 8;

interface Memory {
  included?: Promise<ReadonlySet<string>>;
  readonly visible: Map<string, Promise<readonly Declared[]>>;
  readonly elsewhere: Map<string, Promise<readonly Declared[]>>;
}

const memoryOf = once((_file: CodeFile): Memory => ({ visible: new Map(), elsewhere: new Map() }));

/** The file itself, and all that it includes at any depth. */
function includedBy({ codebase, scopes }: Resolver, file: CodeFile): Promise<ReadonlySet<string>> {
  const list = async (): Promise<ReadonlySet<string>> => {
    const paths = new Set([file.path]);
    for (const path of paths) {
      await codebase.pause();
      for (const imported of paths.size < MAX_INCLUDES ? (await codebase.facts(path)).imports : []) {
        for (const target of await scopes.targetsOf(path, imported)) if (target.kind === "file") paths.add(target.path);
      }
    }
    return paths;
  };
  memoryOf(file).included ??= list();
  return memoryOf(file).included as Promise<ReadonlySet<string>>;
}

async function openAll(resolver: Resolver, all: readonly Declaration[]): Promise<Declared[]> {
  const topLevel = all.filter(({ symbol }) => symbol.owner === undefined);
  const sites: Declared[] = [];
  for (const each of topLevel.length > MAX_CANDIDATES ? [] : topLevel) sites.push(await resolver.files.siteOf(each));
  return sites;
}

/** The facts do not list the constants of an enum, so those are looked for in the included files that hold the word. */
function visibleFrom(resolver: Resolver, file: CodeFile, name: string): Promise<readonly Declared[]> {
  return remember(memoryOf(file).visible, name, async () => {
    const included = await includedBy(resolver, file);
    const sites = await openAll(resolver, await resolver.scopes.declared(name, (path) => included.has(path)));
    const holders = sites.length > 0 ? [] : await resolver.codebase.holding(name);
    for (const path of holders.filter((each) => included.has(each)).slice(0, MAX_CANDIDATES)) {
      const declared = (await resolver.files.open(path)).named(name).filter(isDeclared);
      sites.push(...declared.filter((site) => site.term.isUnscoped && holderOf(site)?.term.inside === undefined));
    }
    return sites.slice(0, MAX_CANDIDATES);
  });
}

/** What other files declare and do not keep to themselves. */
function elsewhereThan(resolver: Resolver, file: CodeFile, name: string): Promise<readonly Declared[]> {
  return remember(memoryOf(file).elsewhere, name, async () => {
    const included = await includedBy(resolver, file);
    const others = (await resolver.scopes.declaredNear(file.path, name)).filter(({ path }) => !included.has(path));
    return (await openAll(resolver, others)).filter(({ term }) => !term.isPrivate && !term.isMacro);
  });
}

function outermostOf(site: Site): Declared | undefined {
  let outermost = holderOf(site);
  for (let next = outermost; next; next = holderOf(next)) outermost = next;
  return outermost;
}

function namespaceOf(site: Declared): string {
  return (outermostOf(site) ?? site).term.namespace ?? "";
}

/** The namespaces that the name, with its qualifiers, may stand in. Innermost first. */
function searchOrder(site: Site, qualifiers: readonly string[]): string[] {
  if (qualifiers[0] === "") return [qualifiers.slice(1).join("::")];
  const { namespace, form, name } = outermostOf(site)?.term ?? {};
  const path = [...(namespace?.split("::") ?? []), ...(form === "class" && name ? [name] : [])];
  return [...path, ""].map((_, dropped) => [...path.slice(0, path.length - dropped), ...qualifiers].join("::"));
}

function nearestOf(sites: readonly Declared[], order: readonly string[]): readonly Declared[] {
  const byNamespace = groupBy(sites, namespaceOf);
  return order.map((namespace) => byNamespace.get(namespace)).find((found) => found) ?? [];
}

function typeNameOf(file: CodeFile, id: TermId | undefined, depth = 0): string {
  const term = id === undefined || depth > MAX_TYPE_DEPTH ? undefined : file.site(id).term;
  if (term?.kind === "instance") return typeNameOf(file, term.type, depth + 1);
  if (term?.kind === "list") return typeNameOf(file, term.parts[0], depth + 1);
  return term?.kind === "name" ? term.name : "";
}

/** The same for a prototype and its body, and different for most overloads. */
function signatureOf(site: Declared): string {
  const types = site.term.isMacro ? [] : parametersOf(site).map(({ file, term }) => `${typeNameOf(file, term.type)},`);
  return `${namespaceOf(site)}(${types.join("")}`;
}

/** `typedef struct cart cart` only promises a type, as a prototype does a function. */
function isPromise({ file, term }: Declared): boolean {
  return term.isPrototype === true || (term.form === "alias" && typeNameOf(file, term.type) === term.name);
}

/** The declarations of one thing, with its body if only another file has that. */
async function withBodies(resolver: Resolver, from: CodeFile, sites: readonly Declared[]): Promise<Declared[]> {
  const [first] = sites;
  if (!first || !sites.every(isPromise)) return [...sites];
  const others = (await elsewhereThan(resolver, from, first.term.name ?? "")).filter(
    (other) =>
      !isPromise(other) &&
      isTypeForm(other.term.form) === isTypeForm(first.term.form) &&
      namespaceOf(other) === namespaceOf(first) &&
      parametersOf(other).length === parametersOf(first).length,
  );
  const same = others.filter((other) => signatureOf(other) === signatureOf(first));
  return [...sites, ...(same.length > 0 ? same : others)];
}

function callOf(site: Site): CallTerm | undefined {
  const term = parentOf(site)?.term;
  return term?.kind === "call" && term.callee === site.id ? term : undefined;
}

async function candidatesOf(
  resolver: Resolver,
  site: Site<NameTerm>,
  qualifiers: readonly string[],
): Promise<readonly Declared[]> {
  const { file, term } = site;
  const order = searchOrder(site, qualifiers);
  const found = (await visibleFrom(resolver, file, term.name)).map((each) => ({ site: each }));
  const visible = (term.role === "type" ? pickByRole(found, "type") : found).map((each) => each.site);
  const macros = visible.filter((each) => each.term.isMacro);
  const declared = visible.filter((each) => !each.term.isMacro);
  const nearest = nearestOf(declared, order);
  if (nearest.length > 0 || macros.length > 0) return [...nearest, ...macros];
  // A type may be named before it is defined, and a function after a prototype of the file's own.
  const isPromised = term.role === "type" || file.named(term.name).some(isImport);
  const promised = nearestOf(isPromised ? await elsewhereThan(resolver, file, term.name) : [], order).filter(
    (each) => term.role !== "type" || each.term.form === "class",
  );
  if (promised.length > 0) return promised;
  // A `using` may have brought in any other namespace.
  const ending = qualifiers.map((name) => `::${name}`).join("");
  return declared.filter((each) => `::${namespaceOf(each)}`.endsWith(ending));
}

function isImport({ term }: Site): boolean {
  return term.kind === "name" && term.role === "import";
}

/** `qualifiers` are the namespaces written before the name. An empty first one is the global namespace. */
export async function resolveInNamespaces(
  resolver: Resolver,
  site: Site<NameTerm>,
  qualifiers: readonly string[] = [],
): Promise<Resolution | undefined> {
  const env = resolver.root;
  const all = await candidatesOf(resolver, site, qualifiers);
  const call = callOf(site);
  const bySignature = [...groupBy(all, signatureOf).values()];
  const fitting = bySignature.filter((sites) =>
    sites.some((each) => call && takesCount({ site: each, env }, call.arguments.length)),
  );
  const choices = [];
  for (const sites of fitting.length > 0 ? fitting : bySignature)
    choices.push((await withBodies(resolver, site.file, sites)).map((each) => ({ site: each, env })));
  return choices.length > 0 ? { choices } : undefined;
}
