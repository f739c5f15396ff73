// What a call runs, and the value that it gives.
import type { CallTerm } from "@project-map/source-facts";
import type { CodeFile, Declared, Site } from "../../files/code-file.js";
import { preferKnown, resultOf, take } from "../members/containers.js";
import { instantiate } from "../types.js";
import {
  argumentIn,
  type Declarative,
  type Env,
  isDeclarative,
  type Resolver,
  typeParametersOf,
  UNKNOWN,
  unionOf,
  type Value,
  type Values,
} from "../values.js";
import { pickByTypes } from "./overloads.js";
import { callablesOf, calledIn, constructorsOf, parametersOf, pickOverloads } from "./signatures.js";
import { apply } from "./type-arguments.js";

export interface Callees {
  /** With the type arguments of this call. A constructor is among them, or the type whose head has its parameters. */
  readonly functions: readonly Declarative[];
  /** The objects that the call makes. */
  readonly made: Values;
  readonly isUnknown: boolean;
}

/** `asking` is the position of the argument whose expected type is looked for. */
export async function calleesOf(resolver: Resolver, call: Site<CallTerm>, env: Env, asking?: number): Promise<Callees> {
  const { file, term } = call;
  const values = await calledIn(resolver, call, env);
  const callables = term.isNew && !file.rules.hasAssignedMethods ? values : await callablesOf(resolver, file, values);
  const [functions, made]: [Declarative[], Value[]] = [[], []];
  const counted = pickOverloads(callables.filter(isDeclarative), call);
  for (const callee of file.rules.inheritsOverloads ? await pickByTypes(resolver, counted, call) : counted) {
    if (callee.kind === "function") {
      functions.push({ ...callee, env: apply(resolver, call, env, callee, callee, asking) });
      if (term.isNew && file.rules.hasAssignedMethods && callee.site.term.type === undefined)
        made.push({ ...callee, kind: "instance" });
      continue;
    }
    const isPlain = callee.site.term.form === "alias" || callee.site.term.form === "type-parameter";
    for (const type of isPlain ? await instantiate(resolver, [callee]) : [callee]) {
      if (!isDeclarative(type)) continue;
      const [parameter] = typeParametersOf(type.site);
      const [first] =
        parameter && !argumentIn(type.env, parameter) ? pickOverloads(await constructorsOf(resolver, type), call) : [];
      const isOpen = parameter && !argumentIn(type.env, parameter);
      const own = isOpen ? apply(resolver, call, env, first ?? type, type, asking) : type.env;
      made.push({ kind: "instance", site: type.site, env: own, as: type.as });
    }
  }
  if (term.isNew) made.push(...values.filter((value) => !isDeclarative(value)));
  return {
    functions,
    made,
    isUnknown: callables.length === 0 || (!term.isNew && callables.some(({ kind }) => kind === "unknown")),
  };
}

export async function valueOfCall(resolver: Resolver, call: Site<CallTerm>, env: Env): Promise<Values> {
  const { functions, made, isUnknown } = await calleesOf(resolver, call, env);
  // An overload that says nothing of its result, as TypeScript's implementation often does, adds no doubt.
  const results = preferKnown(
    await unionOf(call.term.isNew && made.length > 0 ? [] : functions, (callee) => resultOf(resolver, callee)),
  );
  return unionOf([results, made, isUnknown ? UNKNOWN : []], (values) => values);
}

/** The type that a call of a type guard tests for. Empty for any other call. */
export async function guardedBy(resolver: Resolver, call: Site<CallTerm>, env: Env): Promise<Values> {
  return unionOf((await calleesOf(resolver, call, env)).functions, ({ site, env: own }) =>
    site.term.guards === undefined ? [] : resolver.valueOf(site.file.site(site.term.guards), own),
  );
}

/** A parameter's written type. For one that takes all further arguments, that of each. */
export async function typeOfParameter(
  resolver: Resolver,
  from: CodeFile,
  parameter: Declared,
  env: Env,
): Promise<Values> {
  const values = await resolver.valueOf(parameter, env);
  return parameter.term.isRest ? take(resolver, from, values, "element") : values;
}

/** The parameters of each function, or of each type's constructor. */
export async function parametersAsTuple(resolver: Resolver, from: CodeFile, values: Values): Promise<Values> {
  return unionOf(await callablesOf(resolver, from, values), async (value) => {
    if (!isDeclarative(value)) return UNKNOWN;
    return (value.kind === "type" ? await constructorsOf(resolver, value) : [value]).map(({ site, env }) => ({
      kind: "tuple",
      items: parametersOf(site).map((parameter) => () => typeOfParameter(resolver, from, parameter, env)),
    }));
  });
}
