// What `self` is at a place in the code.
import { holdsMembers } from "@project-map/source-facts";
import { type Declared, holderOf, type Site } from "../../files/code-file.js";
import { expectedFunctions } from "../expected.js";
import { selfIn } from "../types.js";
import { type Env, type Resolver, unionOf, type Values } from "../values.js";

/** What `self` is in the body of a declaration. Undefined if that has none of its own. */
export async function receiverIn(resolver: Resolver, scope: Declared, env: Env): Promise<Values | undefined> {
  const { file, term } = scope;
  if (term.form === "function" && file.rules.extendsByParameter) return undefined;
  const holder = file.rules.hasClassMethods && term.form === "function" && term.isMember ? holderOf(scope) : undefined;
  if (holder) return [{ kind: term.isStatic ? "type" : "instance", site: holder, env }];
  const own = await selfIn(resolver, scope, env);
  // A block in a class's body may be run on the class or on an object.
  if (own && file.rules.hasClassMethods && holdsMembers(term.form)) return [{ kind: "type", site: scope, env }, ...own];
  if (own || term.form !== "function" || term.name !== undefined || !file.rules.hasLambdaReceivers) return own;
  const expected = (await expectedFunctions(resolver, scope)).filter(({ site }) => site.term.owner !== undefined);
  return expected.length > 0
    ? unionOf(expected, async (each) => (await selfIn(resolver, each.site, each.env)) ?? [])
    : undefined;
}

export async function valueOfSelf(resolver: Resolver, site: Site, env: Env, as: "self" | "super"): Promise<Values> {
  for (let scope = holderOf(site), isFirst = true; scope; scope = holderOf(scope), isFirst = false) {
    // Only an object's own methods have it as `this`, and the reader points those straight at it.
    const values =
      scope.term.form === "object" && (!isFirst || site.file.rules.hasImplicitSelf)
        ? undefined
        : await receiverIn(resolver, scope, env);
    if (!values) continue;
    // A class's own method has a `super` too.
    return values.map((value) =>
      value.kind === "instance" || (value.kind === "type" && as === "super") ? { ...value, as } : value,
    );
  }
  return [];
}

/** The object of the innermost type around a name. */
export async function selfAround(resolver: Resolver, site: Site): Promise<Values> {
  for (let scope = holderOf(site); scope; scope = holderOf(scope)) {
    const values = await receiverIn(resolver, scope, resolver.root);
    if (values) return values;
  }
  return [];
}
