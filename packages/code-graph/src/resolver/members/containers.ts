// What a call, a loop, brackets or `await` take out of a value. A language's library says so in members with reserved names.
import type { CodeFile } from "../../files/code-file.js";
import { instantiate } from "../types.js";
import {
  isBound,
  isDeclarative,
  isKnown,
  type Referent,
  type Resolver,
  UNKNOWN,
  unionOf,
  type Value,
  type Values,
} from "../values.js";
import { memberOf } from "./members.js";

export function valueOfReferent(resolver: Resolver, referent: Referent): Promise<Values> | Values {
  if (!isBound(referent)) return [{ kind: "module", target: referent.module }];
  const { site, env, receiver } = referent;
  if (receiver?.kind === "instance" && receiver.holds && !site.file.isLibrary) return receiver.holds();
  return site.term.form === "function" ? [{ kind: "function", site, env, receiver }] : resolver.valueOf(site, env);
}

/** The value of a member. Undefined if there is no such member. */
export async function readMember(
  resolver: Resolver,
  from: CodeFile,
  values: Values,
  name: string,
  role: "value" | "call" = "value",
): Promise<Values | undefined> {
  const { choices } = await memberOf(
    resolver,
    values.filter(({ kind }) => kind !== "module"),
    { name, role, from },
  );
  return choices.length > 0 ? unionOf(choices.flat(), (referent) => valueOfReferent(resolver, referent)) : undefined;
}

export async function take(
  resolver: Resolver,
  from: CodeFile,
  values: Values,
  part: "element" | "key" | "index" | "unwrap",
): Promise<Values> {
  const taken = await unionOf(values, async (value) => {
    if (part === "unwrap" && value.kind === "tuple")
      return [
        { kind: "tuple", items: value.items.map((item) => async () => take(resolver, from, await item(), part)) },
      ];
    const { indexOperator } = from.rules;
    const operators = part === "index" && indexOperator && (await readMember(resolver, from, [value], indexOperator));
    if (operators) return unionOf(operators, (operator) => resultOf(resolver, operator));
    // Awaiting what is no promise gives the thing itself.
    return (
      (await readMember(resolver, from, [value], `__${part}`)) ??
      (part === "unwrap" ? [value] : isDeclarative(value) && values.length > 1 ? [] : UNKNOWN)
    );
  });
  // Of several alternatives, those that hold nothing must have been ruled out.
  return taken.length > 0 || values.length < 2 ? taken : UNKNOWN;
}

export function itemOf(
  resolver: Resolver,
  from: CodeFile,
  values: Values,
  position: number,
  isLoose = false,
): Promise<Values> {
  return unionOf(values, async (value: Value) => {
    if (value.kind === "tuple") return (await value.items[position]?.()) ?? UNKNOWN;
    const head = value.kind === "instance" && !value.site.file.isLibrary ? value : undefined;
    const parameter = from.rules.destructuresByHead ? head?.site.term.parameters?.[position] : undefined;
    if (head && parameter !== undefined) return resolver.valueOf(head.site.file.site(parameter), head.env);
    if (isLoose) return position === 0 ? [value] : UNKNOWN;
    return (await readMember(resolver, from, [value], `__item${position}`)) ?? take(resolver, from, [value], "index");
  });
}

/** Without the unknown alternative, if there is another. */
export function preferKnown(values: Values): Values {
  return isKnown(values) ? values.filter(({ kind }) => kind !== "unknown") : values;
}

/** What a function gives back, by its written result or else by what its body returns. */
export async function resultOf(resolver: Resolver, value: Value): Promise<Values> {
  if (value.kind === "type") return instantiate(resolver, [value]);
  if (value.kind !== "function") return UNKNOWN;
  const { site, env, receiver } = value;
  const { type, values } = site.term;
  const ids = type === undefined ? values : [type];
  const results = ids ? await unionOf(ids, (id) => resolver.valueOf(site.file.site(id), env)) : UNKNOWN;
  if (receiver?.kind !== "instance" && receiver?.kind !== "type") return results;
  const own: Value = { kind: "instance", site: receiver.site, env: receiver.env, as: receiver.as && "self" };
  return results.map((result) => (result.kind === "instance" && result.as === "self" ? own : result));
}
