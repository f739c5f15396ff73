// Constants that are found by the nesting of classes and modules, which any file may open again.
import { once } from "@project-map/core-model";
import type { NameTerm } from "@project-map/source-facts";
import { holdsMembers } from "@project-map/source-facts";
import { type Declared, holderOf, type Site } from "../../files/code-file.js";
import { remember } from "../../remember.js";
import { lineageOf, qualifiedNameOf } from "../types.js";
import { type Env, isDeclarative, OPEN, type Resolution, type Resolver, type Values } from "../values.js";

const ROOT = "::";
/** A name with more declarations than this is told apart by none of them. */
const MAX_NAMESAKES = 200;
/** A namespace is opened again by each file in it, and these few stand for the rest. */
const MAX_OPENINGS = 8;
const MAX_QUALIFIERS = 12;

export function isConstant({ name, role }: NameTerm): boolean {
  return (role === "value" || role === "type") && /^\p{Lu}/u.test(name);
}

function typesAround(site: Site): Declared[] {
  const types: Declared[] = [];
  for (let at = holderOf(site); at; at = holderOf(at))
    if (holdsMembers(at.term.form) && at.term.name !== undefined) types.push(at);
  return types;
}

const byPath = once((_resolver: Resolver) => new Map<string, Promise<ReadonlyMap<string, Declared[]>>>());

function findDeclared(resolver: Resolver, from: string, name: string): Promise<ReadonlyMap<string, Declared[]>> {
  return remember(byPath(resolver), `${resolver.codebase.repositoryOf?.(from)?.dir}\0${name}`, async () => {
    let openings = 0;
    const all = (await resolver.scopes.declaredNear(from, name)).filter(
      ({ symbol }) => symbol.kind !== "module" || symbol.exported || ++openings <= MAX_OPENINGS,
    );
    const found = new Map<string, Declared[]>();
    for (const declaration of all.length > MAX_NAMESAKES ? [] : all) {
      const site = await resolver.files.siteOf(declaration);
      if (site.term.form !== "function") remember(found, qualifiedNameOf(site), () => []).push(site);
    }
    return found;
  });
}

/** The constant as it is written. Undefined if an expression stands before it. */
function spell({ file, term }: Site<NameTerm>): string | undefined {
  let [at, path] = [term, term.name];
  for (let count = 0; at.receiver !== undefined; count++) {
    const before = file.site(at.receiver).term;
    if (before.kind !== "name" || count > MAX_QUALIFIERS) return undefined;
    if (before.name === ROOT) return ROOT + path;
    if (!isConstant(before)) return undefined;
    [at, path] = [before, before.name + ROOT + path];
  }
  return path;
}

/** First in the types that are open around it, then in the ancestors of the innermost, and last at the top. */
export async function resolveConstant(resolver: Resolver, site: Site<NameTerm>, env: Env): Promise<Resolution> {
  const { file, term } = site;
  const written = spell(site);
  const declared = file.isLibrary ? undefined : await findDeclared(resolver, file.path, term.name);
  const own = file.declarationsOf(term.name);
  const around = typesAround(site);
  // A superclass is named outside the class that derives from it.
  const derived = term.at < (around[0]?.term.head?.[1] ?? 0) ? around.shift() : undefined;
  const find = (paths: readonly string[]): Resolution | undefined => {
    for (const path of paths) {
      const all =
        declared?.get(path) ??
        [...own.values()]
          .flat()
          .slice(0, MAX_NAMESAKES)
          .filter((each) => qualifiedNameOf(each) === path);
      if (all.length > 0 && !(derived && all.includes(derived)))
        return { choices: [all.map((each) => ({ site: each, env: resolver.root }))] };
    }
    return undefined;
  };
  const inherit = async (types: Values): Promise<Resolution | undefined> => {
    const [type, other] = types.filter(isDeclarative);
    if (!type || (other && qualifiedNameOf(other.site) !== qualifiedNameOf(type.site))) return undefined;
    return find((await lineageOf(resolver, type)).map((each) => qualifiedNameOf(each.site) + ROOT + term.name));
  };
  const isRooted = written?.startsWith(ROOT) === true;
  const atTop = written === undefined ? [] : [isRooted ? written : ROOT + written];
  const lexical = find(
    written === undefined || isRooted ? [] : around.map((type) => qualifiedNameOf(type) + ROOT + written),
  );
  if (lexical) return lexical;
  const mayBeInherited = own.size > 0 || [...(declared?.keys() ?? [])].some((path) => path !== ROOT + term.name);
  const holders = async (): Promise<Values> =>
    term.receiver !== undefined
      ? resolver.valueOf(file.site(term.receiver), env)
      : around.slice(0, 1).map((type) => ({ kind: "type", site: type, env }));
  const inherited = async (): Promise<Resolution | undefined> =>
    mayBeInherited ? inherit(await holders()) : undefined;
  const found =
    term.receiver === undefined ? ((await inherited()) ?? find(atTop)) : (find(atTop) ?? (await inherited()));
  if (found) return found;
  const described = (await resolver.files.fromLibrary(file, term.name)).filter((each) =>
    atTop.includes(qualifiedNameOf(each)),
  );
  return described.length > 0 ? { choices: [described.map((each) => ({ site: each, env: resolver.root }))] } : OPEN;
}
