// Functions and properties that are used like a type's members, and that are found by scope, as any function is.
import type { NameTerm } from "@project-map/source-facts";
import { type Declared, holderOf, isDeclared, type Site } from "../../files/code-file.js";
import { allOf } from "../../remember.js";
import { topLevelOverloads } from "../calls/overloads.js";
import { lineageOf, viewAs } from "../types.js";
import { type Bound, isDeclarative, type Resolver, type Value, type Values } from "../values.js";

const MAX_CANDIDATES = 40;
/** How well an extension fits, beside its distance in the receiver's lineage. Lower is better. */
const [GENERIC, PERHAPS, NEVER] = [1000, 2000, 3000];

/** In tiers, the nearest first. */
async function inScope(resolver: Resolver, site: Site<NameTerm>): Promise<Declared[][]> {
  const { file, term } = site;
  const { scopes } = resolver;
  const isExtension = file.rules.extendsByParameter;
  if (file.isLibrary) return [];
  if (isExtension) {
    const all = (await scopes.declaredNear(file.path, term.name)).filter(({ symbol }) => isExtension(symbol));
    const seen = await allOf(all.length > MAX_CANDIDATES ? [] : all, async (each) =>
      (await scopes.distanceTo(file.path, each.path)) < 0 ? [] : [await resolver.files.siteOf(each)],
    );
    return [[...seen]];
  }
  const inner: Declared[][] = [];
  for (let scope = holderOf(site); scope; scope = holderOf(scope))
    inner.push(file.declarationsOf(term.name).get(scope.id)?.slice(0, MAX_CANDIDATES) ?? []);
  return [...inner, ...(await topLevelOverloads(resolver, site))];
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
  const isStatic = receiver.kind === "type" && site.file.rules.extendsByParameter !== undefined;
  const unsure: Extensions["found"][number][] = [];
  for (const tier of isStatic ? [] : await inScope(resolver, site)) {
    const fits: (Bound & { receiver: Value; fit: number })[] = [];
    for (const each of tier) {
      const extension = { site: each, env: resolver.root, receiver };
      if (each.term.owner === undefined || !isWanted(extension)) continue;
      let fit = await fitOf(resolver, each, receiver);
      for (const other of others) {
        const next = await fitOf(resolver, each, other);
        fit = next === NEVER && fit === NEVER ? NEVER : Math.min(PERHAPS, Math.max(fit, next));
      }
      fits.push({ ...extension, fit });
    }
    const best = Math.min(PERHAPS, ...fits.map(({ fit }) => fit));
    const found = fits.filter(({ fit }) => fit === best);
    if (best < PERHAPS) return { found, isSure: true };
    unsure.push(...found);
  }
  return { found: unsure, isSure: false };
}
