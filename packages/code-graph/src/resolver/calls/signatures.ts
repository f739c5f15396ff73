// Which declarations a call of a value runs, and which parameter each argument goes to.
import type { CallTerm } from "@project-map/source-facts";
import { type CodeFile, type Declared, holderOf, identityOf, type Site } from "../../files/code-file.js";
import { readMember } from "../members/containers.js";
import { extensionMembersOf } from "../members/extension-blocks.js";
import { memberOfType } from "../members/members.js";
import { lineageOf } from "../types.js";
import {
  type Bound,
  type Declarative,
  type Env,
  isBound,
  type Resolver,
  unionOf,
  type Value,
  type Values,
} from "../values.js";
import { fitsLabels, matchLabels } from "./ordered-labels.js";

const MAX_DEPTH = 4;

export function parametersOf({ file, term }: Declared): Declared[] {
  return term.parameters?.map((id) => file.declared(id)) ?? [];
}

/** The methods that make an object of the type or, where its own head has the parameters, the type. */
export async function constructorsOf(resolver: Resolver, type: Declarative): Promise<Bound[]> {
  for (const each of await lineageOf(resolver, type)) {
    const { file, term, id } = each.site;
    const names = [...(file.rules.constructors ?? []), term.name ?? ""];
    const methods = names
      .flatMap((name) => file.declarationsOf(name).get(id) ?? [])
      .filter((member) => member.term.isMember && member.term.form === "function");
    for (const name of file.rules.constructors ?? [])
      methods.push(...(await extensionMembersOf(resolver, each.site, name, file)));
    const found = term.parameters ? [each.site, ...methods] : methods;
    if (found.length > 0) return found.map((site) => ({ site, env: each.env }));
  }
  return [];
}

/** An interface with one method may be given as a function, as in Java. */
async function soleMethodOf(resolver: Resolver, value: Declarative): Promise<Values> {
  if (value.site.file.rules.typing === "duck") return [];
  for (const { site, env } of await lineageOf(resolver, value)) {
    // A default method, a constant or a nested type does not count.
    const methods = (site.term.members ?? [])
      .map((id) => site.file.declared(id))
      .filter(
        ({ term }) => !site.file.rules.inheritsOverloads || (term.form === "function" && term.head?.[1] === term.end),
      );
    const [first] = methods;
    if (site.term.form !== "interface" || methods.length > 1) break;
    if (first) return first.term.form === "function" ? [{ kind: "function", site: first, env }] : [];
  }
  return [];
}

/** The functions that run when each of the values is called. A type stays as it is. */
export function callablesOf(resolver: Resolver, from: CodeFile, values: Values, depth = 0): Promise<Values> {
  return unionOf(values, async (value) => {
    if (depth > MAX_DEPTH || value.kind === "function" || value.kind === "type" || value.kind === "unknown")
      return [value];
    if (value.kind === "both") return callablesOf(resolver, from, value.parts, depth + 1);
    if (value.kind === "module") {
      const [first] = await resolver.scopes.exportOf(value.target, "default");
      const site = first && "symbol" in first ? await resolver.files.siteOf(first) : undefined;
      return site ? callablesOf(resolver, from, await resolver.valueOf(site), depth + 1) : [];
    }
    if (value.kind !== "instance") return [];
    const { callOperator } = from.rules;
    const operators = callOperator && (await readMember(resolver, from, [value], callOperator, "call"));
    return operators ? callablesOf(resolver, from, operators, depth + 1) : soleMethodOf(resolver, value);
  });
}

/** What a call's callee is. A type counts as an object where its own call operator takes the call, from outside. */
export async function calledIn(resolver: Resolver, call: Site<CallTerm>, env?: Env): Promise<Values> {
  const { file, term } = call;
  const callee = file.site(term.callee);
  const values = await resolver.valueOf(callee, env);
  const name = file.rules.callOperator;
  if (name === undefined || term.isNew) return values;
  return values.map((value) => {
    if (value.kind !== "type") return value;
    const { site } = value;
    const operators = site.file.declarationsOf(name).get(site.id) ?? [];
    const isWithin = site.file === file && site.term.start <= term.at && term.at < site.term.end;
    const takes = (each: Declared) => each.term.isStatic && takesCount({ ...value, site: each }, term.arguments.length);
    return !isWithin && operators.some(takes) ? { ...value, kind: "instance" } : value;
  });
}

/** The operators of this name that the values have. */
export async function operatorsOf(
  resolver: Resolver,
  from: CodeFile,
  values: Values,
  name: string,
): Promise<Declared[]> {
  const found: Declared[] = [];
  for (const value of values) {
    if (value.kind !== "instance") continue;
    found.push(
      ...(await memberOfType(resolver, value, { name, role: "call", from })).filter(isBound).map(({ site }) => site),
    );
  }
  return found;
}

/** A method that adds to a type may take the object as its first parameter, as in C#. */
function skippedBy({ site, receiver }: Bound & { readonly receiver?: Value }): number {
  const isOwnClass = receiver?.kind === "instance" && receiver.site === holderOf(site);
  return Number(
    site.file.rules.extendsByParameter !== undefined &&
      site.term.owner !== undefined &&
      receiver !== undefined &&
      receiver.kind !== "type" &&
      !isOwnClass,
  );
}

export function takesCount(callee: Bound, count: number): boolean {
  const parameters = parametersOf(callee.site)
    .slice(skippedBy(callee))
    .map(({ term }) => term);
  const needed = parameters.filter(({ isOptional, isRest }) => !isOptional && !isRest).length;
  return needed <= count && (count <= parameters.length || parameters.some(({ isRest }) => isRest));
}

/** Of a function's overloads, those that take this many arguments. */
export function pickOverloads<Callee extends Bound>(
  callees: readonly Callee[],
  call: Site<CallTerm>,
): readonly Callee[] {
  const { file, term } = call;
  if (callees.length < 2) return callees;
  const labelled = file.rules.hasOrderedLabels ? callees.filter(({ site }) => fitsLabels(site, call)) : [];
  if (labelled.length > 0) return labelled;
  const fitting = new Set(callees.filter((callee) => takesCount(callee, term.arguments.length)));
  const settled = new Set([...fitting].map(({ site }) => identityOf(site)));
  return callees.filter((callee) => fitting.has(callee) || !settled.has(identityOf(callee.site)));
}

export function parameterFor(callee: Bound, call: Site<CallTerm>, position: number): Declared | undefined {
  const { file, term } = call;
  if (file.rules.hasOrderedLabels) return matchLabels(callee.site, call)?.[position];
  const parameters = parametersOf(callee.site).slice(skippedBy(callee));
  const label = term.labels?.[position];
  if (label !== undefined && label !== null) {
    const { name } = file.site(label).term as { name?: string };
    return parameters.find((each) => each.term.name?.replace(/^\$/, "") === name);
  }
  const argument = file.site(term.arguments[position] as number).term;
  const isLambda = argument.kind === "declaration" && argument.form === "function";
  // Kotlin passes a closing lambda to the last parameter, past any that have defaults.
  if (isLambda && file.rules.hasTrailingLambdas && position === term.arguments.length - 1) return parameters.at(-1);
  const rest = parameters.findIndex((each) => each.term.isRest);
  return parameters[rest >= 0 ? Math.min(position, rest) : position];
}
