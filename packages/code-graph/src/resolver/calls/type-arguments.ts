// A generic function's type arguments, found by comparing its parameters with what it is given.
import type { CallTerm } from "@project-map/source-facts";
import { type Declared, holderOf, type Site } from "../../files/code-file.js";
import { readMember, resultOf } from "../members/containers.js";
import { viewAs } from "../types.js";
import {
  argumentIn,
  asGuess,
  type Bound,
  bind,
  type Declarative,
  type Env,
  isKnown,
  type Lazy,
  NOT_INFERRED,
  type Resolver,
  typeParametersOf,
  unionOf,
  type Value,
  type Values,
} from "../values.js";
import { callablesOf, parameterFor, parametersOf } from "./signatures.js";

/** How deep within a parameter's type a type parameter is looked for. */
const MAX_DEPTH = 4;

/** How many of a call's arguments are looked at for its type arguments. */
const MAX_ARGUMENTS = 16;

/** Ways to read what a function gives, what it tests for, and the written type of each of this one's parameters. */
function partsOfSignature(resolver: Resolver, { site }: Declarative): ((value: Value) => Promise<Values>)[] {
  const read = (pick: (site: Declared) => number | undefined) => async (value: Value) => {
    const id = value.kind === "function" ? pick(value.site) : undefined;
    return value.kind === "function" && id !== undefined ? resolver.valueOf(value.site.file.site(id), value.env) : [];
  };
  return [
    (value) => resultOf(resolver, value),
    read(({ term }) => term.guards),
    ...parametersOf(site).map((_, at) => read((each) => parametersOf(each)[at]?.term.type)),
  ];
}

/** What stands in `actual` where `pattern` has the hole. Empty if it has none. */
async function extract(
  resolver: Resolver,
  hole: Declared,
  pattern: Values,
  actual: Lazy,
  depth: number,
): Promise<Values> {
  const { file } = hole;
  const within = (inner: Values, part: (value: Value) => Promise<Values>): Promise<Values> =>
    extract(resolver, hole, inner, async () => unionOf(await actual(), part), depth + 1);
  const tryOne = async (value: Value): Promise<Values> => {
    if (value.kind === "both") return extract(resolver, hole, value.parts, actual, depth + 1);
    if (value.kind === "function") {
      for (const part of partsOfSignature(resolver, value)) {
        const found = await within(await part(value), async (given) =>
          unionOf(await callablesOf(resolver, file, [given]), part),
        );
        if (isKnown(found)) return found;
      }
      return [];
    }
    for (const [at, item] of value.kind === "tuple" ? value.items.entries() : []) {
      const found = await within(
        await item(),
        async (given) => (given.kind === "tuple" && (await given.items[at]?.())) || [],
      );
      if (isKnown(found)) return found;
    }
    if (value.kind !== "instance") return [];
    for (const parameter of typeParametersOf(value.site)) {
      const found = await within((await argumentIn(value.env, parameter)?.()) ?? [], async (given) => {
        if (given.kind === "tuple") return unionOf(given.items, (item) => item());
        const view = given.kind === "instance" ? await viewAs(resolver, given, value.site) : undefined;
        return (view && (await argumentIn(view.env, parameter)?.())) ?? [];
      });
      if (isKnown(found)) return found;
    }
    const [method] = await callablesOf(resolver, file, [value]);
    if (method?.kind === "function") return tryOne(method);
    for (const id of value.site.term.name === undefined ? (value.site.term.members ?? []) : []) {
      const member = value.site.file.declared(id);
      const read = async (given: Value): Promise<Values> =>
        (await readMember(resolver, file, [given], member.term.name ?? "")) ?? [];
      const found = await within(await resolver.valueOf(member, value.env), read);
      if (isKnown(found)) return found;
    }
    return [];
  };
  for (const value of depth < MAX_DEPTH ? pattern : []) {
    const found = await tryOne(value);
    if (isKnown(found)) return found;
  }
  // In `T | (() => T)`, the bare `T` is the last resort.
  return pattern.some((value) => value.kind === "hole" && value.site === hole) ? actual() : [];
}

interface Pair {
  /** A written type. */
  readonly written: Site;
  readonly actual: Lazy;
  readonly isResult?: true;
}

function infer(
  resolver: Resolver,
  outer: Env,
  parameters: readonly Declared[],
  given: readonly Lazy[],
  pairs: readonly Pair[],
): Env {
  let withHoles: Env | undefined;
  return bind(outer, parameters, (at) => {
    if (given[at]) return given[at];
    let found: Values | undefined;
    return async () => {
      withHoles ??= bind(outer, parameters, (each) => async () => [
        { kind: "hole", site: parameters[each] as Declared },
      ]);
      if (found) return found;
      found = [];
      for (const { written, actual, isResult } of pairs) {
        found = await extract(
          resolver,
          parameters[at] as Declared,
          await resolver.valueOf(written, withHoles),
          actual,
          0,
        );
        if (isResult) found = asGuess(found);
        if (isKnown(found) || found.some((value) => value.kind === "unknown" && value.named)) break;
      }
      if (given.length === 0 && found.length === 0) found = NOT_INFERRED;
      return found;
    };
  });
}

function isLambda({ term }: Site): boolean {
  return term.kind === "declaration" && term.form === "function";
}

/** The callee with the type arguments that this call gives to `generic`, which is the callee or the type that it makes. */
export function apply(
  resolver: Resolver,
  call: Site<CallTerm>,
  env: Env,
  callee: Bound & { receiver?: Value },
  generic: Bound,
  asking?: number,
): Env {
  const { site, receiver } = callee;
  const extension = holderOf(site)?.term.form === "extension" ? holderOf(site) : undefined;
  const parameters = [...typeParametersOf(generic.site), ...(extension ? typeParametersOf(extension) : [])];
  if (parameters.length === 0) return generic.env;
  const { file, term } = call;
  const owner = site.term.owner ?? extension?.term.owner;
  const pairs: Pair[] =
    owner !== undefined && receiver ? [{ written: site.file.site(owner), actual: async () => [receiver] }] : [];
  // A lambda's parameters get their types from the other arguments, so it comes last.
  const given = term.arguments.slice(0, MAX_ARGUMENTS).map((id, at) => ({
    argument: file.site(id),
    parameter: parameterFor(callee, call, at),
  }));
  for (const { argument, parameter } of given.sort(
    (a, b) => Number(isLambda(a.argument)) - Number(isLambda(b.argument)),
  )) {
    const type = parameter?.term.type === undefined ? undefined : site.file.site(parameter.term.type);
    const isList = parameter?.term.isRest && type?.term.kind === "list";
    const written = isList ? site.file.site(type.term.parts[0] as number) : type;
    const isAsking = asking !== undefined && argument.id === term.arguments[asking];
    if (written && !isAsking) pairs.push({ written, actual: () => resolver.valueOf(argument, env) });
  }
  // An argument cannot learn its type from itself, but it can from the place that takes the call's result.
  // So do the library's steps of a pipe.
  const isStep =
    site.file.isLibrary && file.rules.typing === "duck" && parameters.every((each) => each.term.type === undefined);
  if ((asking !== undefined || isStep) && site.term.type !== undefined)
    pairs.push({ written: site.file.site(site.term.type), actual: () => resolver.expectedOf(call), isResult: true });
  const typeArguments = term.typeArguments?.map((id) => () => resolver.valueOf(file.site(id), env)) ?? [];
  // TypeScript infers all of them or none.
  return infer(
    resolver,
    generic.env,
    parameters,
    typeArguments,
    typeArguments.length > 0 && file.rules.hasAssignedMethods ? [] : pairs,
  );
}
