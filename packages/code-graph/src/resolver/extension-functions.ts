// Functions and properties that are used like a type's members, and that are found by scope, as any function is.
import type { NameTerm } from "@project-map/source-facts";
import { type Declared, holderOf, isDeclared, type Site } from "../files/code-file.js";
import { isDeclaration } from "../modules/scopes.js";
import { lineageOf, viewAs } from "./types.js";
import { type Bound, isDeclarative, type Resolver, type Value, type Values } from "./values.js";

const MAX_CANDIDATES = 40;
/** How well an extension fits, beside its distance in the receiver's lineage. Lower is better. */
const [GENERIC, PERHAPS, NEVER] = [1000, 2000, 3000];

function encloses(holder: Declared | undefined, site: Site): boolean {
  let scope = holderOf(site);
  while (scope && scope !== holder) scope = holderOf(scope);
  return scope === holder;
}

async function inScope(resolver: Resolver, site: Site<NameTerm>): Promise<Declared[]> {
  const { file, term } = site;
  const { scopes, files } = resolver;
  const isExtension = file.rules.extendsByParameter;
  const found = new Set<Declared>();
  if (file.isLibrary) return [];
  if (isExtension) {
    for (const each of (await scopes.declaredNear(file.path, term.name)).filter(({ symbol }) => isExtension(symbol))) {
      if (found.size < MAX_CANDIDATES && (await scopes.distanceTo(file.path, each.path)) >= 0)
        found.add(await files.siteOf(each));
    }
  } else {
    const own = [...file.declarationsOf(term.name).values()].slice(0, MAX_CANDIDATES).flat().slice(0, MAX_CANDIDATES);
    for (const each of own) if (encloses(holderOf(each), site)) found.add(each);
    for (const each of (await scopes.lookUpAll(file.path, term.name)).slice(0, MAX_CANDIDATES)) {
      if (isDeclaration(each) && (each.symbol.exported || each.path === file.path)) found.add(await files.siteOf(each));
    }
  }
  return [...found].filter((each) => each.term.owner !== undefined);
}

async function fitOf(resolver: Resolver, extension: Declared, receiver: Value): Promise<number> {
  const { file } = extension;
  const written = file.site(extension.term.owner as number);
  const name = written.term.kind === "instance" ? file.site(written.term.type).term : undefined;
  const binding = name?.kind === "name" && name.binding !== undefined ? file.site(name.binding) : undefined;
  const [owner] = await resolver.valueOf(written);
  const isGeneric = isDeclared(binding) && binding.term.form === "type-parameter" && binding.term.type === undefined;
  if (!isDeclarative(receiver)) {
    const named = receiver.kind === "unknown" ? receiver.named : undefined;
    if (named === undefined) return PERHAPS;
    return isGeneric ? GENERIC : owner?.kind === "unknown" && owner.named === named ? 0 : PERHAPS;
  }
  if (isGeneric) return GENERIC;
  if (!owner) return NEVER;
  if (owner.kind !== "instance") return PERHAPS;
  const view = await viewAs(resolver, receiver, owner.site);
  if (view)
    return Math.max(
      0,
      (await lineageOf(resolver, receiver)).findIndex(({ site }) => site === view.site),
    );
  // The library leaves out some of its types' bases.
  return owner.site.file.isLibrary ? PERHAPS : NEVER;
}

export interface Extensions {
  readonly found: readonly (Bound & { readonly receiver: Value })[];
  /** The receiver is known to be of the type that they extend. */
  readonly isSure: boolean;
}

/** The extensions of this name that fit the receiver best, among those that `isWanted` lets through. */
export async function extensionsOf(
  resolver: Resolver,
  site: Site<NameTerm>,
  receivers: Values,
  isWanted: (extension: Bound & { readonly receiver: Value }) => boolean,
): Promise<Extensions> {
  const [receiver = { kind: "unknown" }, ...others] = receivers;
  const fits: (Bound & { receiver: Value; fit: number })[] = [];
  for (const each of await inScope(resolver, site)) {
    const extension = { site: each, env: resolver.root, receiver };
    if (!isWanted(extension)) continue;
    let fit = await fitOf(resolver, each, receiver);
    for (const other of others) {
      const next = await fitOf(resolver, each, other);
      fit = next === NEVER && fit === NEVER ? NEVER : Math.min(PERHAPS, Math.max(fit, next));
    }
    fits.push({ ...extension, fit });
  }
  const best = Math.min(PERHAPS, ...fits.map(({ fit }) => fit));
  return { found: fits.filter(({ fit }) => fit === best), isSure: best < PERHAPS };
}
