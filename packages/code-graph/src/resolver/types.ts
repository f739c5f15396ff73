// Written types as values, and what a type derives from.
import { holdsMembers } from "@project-map/source-facts";
import { type CodeFile, type Declared, holderOf, identityOf, isBodiless } from "../files/code-file.js";
import { isDeclaration } from "../modules/scopes.js";
import { extensionBlocksOf } from "./members/extension-blocks.js";
import {
  argumentIn,
  asGuess,
  bind,
  type Declarative,
  type Env,
  isDeclarative,
  isKnown,
  type Lazy,
  NOT_INFERRED,
  type Resolver,
  typeParametersOf,
  UNKNOWN,
  unionOf,
  type Value,
  type Values,
} from "./values.js";

/** How many of a type's ancestors are followed. */
const MAX_ANCESTORS = 64;

/** A type parameter without an argument stands for its default, or else for its bound. */
async function readParameter(resolver: Resolver, site: Declared, env: Env): Promise<Values> {
  const given = await argumentIn(env, site)?.();
  if (given && isKnown(given)) return given;
  const ids = [site.term.values?.[0], site.term.type].filter((id) => id !== undefined);
  // Within its own declaration it may be anything that its bound allows.
  for (const id of given ? ids : ids.reverse()) {
    const values = await resolver.valueOf(site.file.site(id), env);
    if (isKnown(values)) return given === NOT_INFERRED ? asGuess(values) : values;
  }
  return ids.length > 0 ? UNKNOWN : (given ?? UNKNOWN);
}

/** A value of each of the types. */
export function instantiate(resolver: Resolver, types: Values, typeArguments: readonly Lazy[] = []): Promise<Values> {
  // C# tells `Func<A>` from `Func<A, B>` by the number of arguments.
  const fits = (value: Value): boolean =>
    value.kind === "type" && (value.site.term.typeParameters?.length ?? 0) === typeArguments.length;
  return unionOf(types.length > 1 && types.some(fits) ? types.filter(fits) : types, (value) => {
    if (value.kind === "function" && value.site.file.rules.hasAssignedMethods) return [{ ...value, kind: "instance" }];
    if (value.kind !== "type") return value.kind === "module" ? UNKNOWN : [value];
    const { site } = value;
    if (site.term.form === "type-parameter") return readParameter(resolver, site, value.env);
    const env = bind(value.env, typeParametersOf(site), (at) => typeArguments[at]);
    if (site.term.form !== "alias") return [{ kind: "instance", site, env }];
    return site.term.type === undefined ? UNKNOWN : resolver.valueOf(site.file.site(site.term.type), env);
  });
}

/** A value of a type that the language's library describes under this name, such as `__List`. */
export async function builtIn(
  resolver: Resolver,
  file: CodeFile,
  name: string,
  typeArguments?: Lazy[],
): Promise<Values> {
  const [site] = await resolver.files.fromLibrary(file, (file.rules.library?.typePrefix ?? "") + name);
  return site ? instantiate(resolver, [{ kind: "type", site, env: resolver.root }], typeArguments) : UNKNOWN;
}

/** The type of `self` in the body of a type, or of a declaration that adds to one. Undefined for any other. */
export async function selfIn(resolver: Resolver, site: Declared, env: Env): Promise<Values | undefined> {
  const { form, owner } = site.term;
  const extended = owner === undefined ? undefined : await resolver.valueOf(site.file.site(owner), env);
  // Of a type from outside the repository, only what the block itself adds is known.
  if (extended && (isKnown(extended) || !site.file.rules.extensionKeyword)) return extended;
  return holdsMembers(form) ? [{ kind: "instance", site, env }] : undefined;
}

/** The types that a member belongs to. */
export async function ownersOf(resolver: Resolver, site: Declared): Promise<Declarative[]> {
  const holder = site.term.owner !== undefined ? site : site.term.isMember ? holderOf(site) : undefined;
  const owner = isBodiless(site) ? site.file.symbolOf(site)?.owner : undefined;
  const values = holder
    ? await selfIn(resolver, holder, resolver.root)
    : await typesNamed(resolver, site.file, owner === undefined ? [] : [owner]);
  return values?.filter((value): value is Declarative => value.kind === "instance") ?? [];
}

/** For a file of which only the facts are known. */
async function typesNamed(resolver: Resolver, file: CodeFile, written: readonly string[]): Promise<Values> {
  const found: Value[] = [];
  for (const name of written.map((each) => each.split(/[.:\\]/).at(-1) as string)) {
    const [declaration] = (await resolver.scopes.lookUp(file.path, name)).filter(isDeclaration);
    if (declaration)
      found.push({ kind: "instance", site: await resolver.files.siteOf(declaration), env: resolver.root });
  }
  return found;
}

/** `::Shop::Cart`, however its declaration is nested. */
export function qualifiedNameOf(site: Declared | undefined): string {
  if (!site) return "";
  const { qualifier = "", name } = site.term;
  return (qualifier.startsWith("::") ? "" : `${qualifiedNameOf(holderOf(site))}::`) + qualifier + name;
}

/** The other declarations of a type that is written in several parts. */
async function otherPartsOf(resolver: Resolver, site: Declared): Promise<readonly Declared[]> {
  const { file, term } = site;
  if (term.name === undefined || isBodiless(site)) return [];
  const parts = (file.declarationsOf(term.name).get(term.inside) ?? [])
    .slice(0, MAX_ANCESTORS)
    .filter((other) => other.term.qualifier === term.qualifier)
    .filter((other) => other.term.typeParameters?.length === term.typeParameters?.length);
  if (file.rules.hasPartialTypes && !file.isLibrary) {
    const beside = await resolver.scopes.declaredBeside(file.path, term.name);
    // A module that is only a namespace adds no method.
    for (const other of beside
      .filter(({ symbol }) => symbol.kind !== "module" || symbol.exported)
      .slice(0, MAX_ANCESTORS)) {
      const part = await resolver.files.siteOf(other);
      if (!parts.includes(part) && qualifiedNameOf(part) === qualifiedNameOf(site)) parts.push(part);
    }
  }
  return parts.filter((other) => other !== site && holdsMembers(other.term.form) && other.term.form !== "object");
}

async function basesOf(resolver: Resolver, { site, env }: Declarative): Promise<Values> {
  const { file, term } = site;
  if (isBodiless(site)) return typesNamed(resolver, file, file.symbolOf(site)?.bases ?? []);
  const bases: Value[] = [];
  // Of what is spread into an object, the last counts first.
  for (const id of term.form === "object" ? (term.bases ?? []).toReversed() : (term.bases ?? [])) {
    const base = file.site(id);
    const values = base.term.kind !== "name" || base.term.role !== "call" ? await resolver.valueOf(base, env) : [];
    const isClassSide = term.classBases?.includes(id);
    bases.push(...values.map((value) => (isClassSide && isDeclarative(value) ? { ...value, isClassSide } : value)));
  }
  // Swift's extensions and Rust's `impl` blocks give a type more to conform to.
  for (const { term: named } of file.rules.hasOpenTypes && term.name ? file.named(term.name) : []) {
    const extension = "inside" in named && named.inside !== undefined ? file.declared(named.inside).term : undefined;
    const owner =
      extension?.form === "extension" && extension.owner !== undefined ? file.site(extension.owner).term : undefined;
    if (owner?.kind !== "instance" || file.site(owner.type).term !== named) continue;
    for (const id of extension?.bases ?? []) bases.push(...(await resolver.valueOf(file.site(id), env)));
  }
  for (const block of await extensionBlocksOf(resolver, site, (each) => each.term.bases !== undefined)) {
    for (const id of block.term.bases ?? []) bases.push(...(await resolver.valueOf(block.file.site(id))));
  }
  return bases.flatMap((base) => (base.kind === "both" ? base.parts : [base]));
}

export function leaveOut(type: Declarative, lacks: Declarative["lacks"]): Declarative {
  return lacks ? { ...type, lacks: (name) => lacks(name) || type.lacks?.(name) === true } : type;
}

const lineages = new WeakMap<Env, Map<Declared, readonly Declarative[]>>();

/** The type's parts, and then what it derives from. An ancestor comes after all the types that derive from it. */
export async function lineageOf(resolver: Resolver, value: Declarative): Promise<readonly Declarative[]> {
  const known = lineages.get(value.env) ?? new Map<Declared, readonly Declarative[]>();
  lineages.set(value.env, known);
  const earlier = known.get(value.site);
  if (earlier) return earlier;
  const { cycles } = resolver;
  const lineage = new Map<Declared, Declarative>();
  const depths = new Map<Declared, number>();
  let left = MAX_ANCESTORS;
  const visit = async (type: Declarative, path: readonly Declared[]): Promise<void> => {
    if (left-- <= 0 || path.includes(type.site)) return;
    const others = await otherPartsOf(resolver, type.site);
    const own = typeParametersOf(type.site);
    const self = own.filter(({ term }) => term.name === "__Self");
    const typeEnv = bind(type.env, self, () => async () => [{ kind: "instance", site: value.site, env: value.env }]);
    const parts = [type.site, ...others].map((site): Declarative => {
      const argumentOf = (at: number): Lazy | undefined => own[at] && argumentIn(type.env, own[at]);
      return {
        kind: "instance",
        site,
        lacks: path.length > 0 ? type.lacks : undefined,
        isClassSide: path.length > 0 ? type.isClassSide : undefined,
        env: site === type.site ? typeEnv : bind(type.env, typeParametersOf(site), argumentOf),
      };
    });
    for (const part of parts) {
      lineage.delete(part.site);
      lineage.set(part.site, part);
      depths.set(part.site, Math.min(path.length, depths.get(part.site) ?? path.length));
    }
    for (const part of parts) {
      for (const base of await basesOf(resolver, part)) {
        if (base.kind === "instance" || base.kind === "type")
          await visit(leaveOut(part.isClassSide ? { ...base, isClassSide: true } : base, part.lacks), [
            ...path,
            type.site,
            ...others,
          ]);
      }
    }
  };
  await visit(value, []);
  const found = [...lineage.values()];
  // Of the types that a Go struct embeds, the one that is least deep has the member.
  if (value.site.file.rules.typing === "structural")
    found.sort((a, b) => (depths.get(a.site) as number) - (depths.get(b.site) as number));
  if (resolver.cycles === cycles) known.set(value.site, found);
  return found;
}

/** The value as one of its own ancestors, which gives that ancestor's type arguments. */
export async function viewAs(resolver: Resolver, value: Declarative, type: Declared): Promise<Declarative | undefined> {
  if (value.site === type) return value;
  const identity = identityOf(type);
  return (await lineageOf(resolver, value)).find(({ site }) => identityOf(site) === identity);
}
