// The type that a term's place asks for. It gives a lambda's parameters their types, and ties a literal's keys to fields.
import type { CallTerm } from "@project-map/source-facts";
import { type Declared, holderOf, isDeclared, parentOf, type Site } from "../files/code-file.js";
import { calleesOf, typeOfParameter } from "./calls/calls.js";
import { callablesOf, constructorsOf, parameterFor, parametersOf, pickOverloads } from "./calls/signatures.js";
import { itemOf, preferKnown, readMember, resultOf, take } from "./members/containers.js";
import { builtIn } from "./types.js";
import {
  type Bound,
  type Declarative,
  isDeclarative,
  isKnown,
  type Resolver,
  unionOf,
  type Value,
  type Values,
} from "./values.js";

const MAX_NESTING = 32;

/** The functions and constructors whose parameters take a call's arguments, and the objects that it makes. */
export async function takersOf(
  resolver: Resolver,
  call: Site<CallTerm>,
  asking?: number,
): Promise<{ takers: Bound[]; made: Values; isUnknown: boolean }> {
  const { functions, made, isUnknown } = await calleesOf(resolver, call, resolver.root, asking);
  const takers: Bound[] = [...functions];
  for (const type of made.filter(isDeclarative))
    takers.push(...pickOverloads(await constructorsOf(resolver, type), call));
  return { takers, made, isUnknown };
}

async function ofArgument(resolver: Resolver, call: Site<CallTerm>, position: number): Promise<Values> {
  const { file, term } = call;
  const { takers, made } = await takersOf(resolver, call, position);
  const labelId = term.labels?.[position] ?? undefined;
  const label = labelId === undefined ? undefined : (file.site(labelId).term as { name: string; role: string });
  const given = await unionOf(label?.role === "key" ? [] : takers, (taker) => {
    const parameter = parameterFor(taker, call, position);
    return parameter?.term.type === undefined ? [] : typeOfParameter(resolver, file, parameter, taker.env);
  });
  if (given.length > 0) return given;
  return (
    (label && (await readMember(resolver, file, made, label.name))) ??
    (await readMember(resolver, file, made, "__element")) ??
    []
  );
}

/** The function types that a function is given as. */
export async function expectedFunctions(resolver: Resolver, site: Declared): Promise<Declarative[]> {
  const callables = await callablesOf(resolver, site.file, await resolver.expectedOf(site));
  return callables.filter((each): each is Declarative => each.kind === "function" && each.site !== site);
}

/** A parameter that is not written, as Kotlin's `it`. */
function isImplicit({ term }: Declared): boolean {
  return term.start === term.end;
}

/** The type of a lambda's parameter that has none written. */
export async function expectedOfParameter(resolver: Resolver, site: Declared): Promise<Values> {
  const holder = holderOf(site);
  const position = holder?.term.parameters?.indexOf(site.id) ?? -1;
  if (!holder || position < 0 || holder.term.form !== "function") return [];
  const functions = await expectedFunctions(resolver, holder);
  if (isImplicit(site) && functions.length > 0 && functions.every((each) => parametersOf(each.site).length === 0)) {
    // The lambda takes nothing, so the name is that of a lambda around it.
    for (let outer = holderOf(holder); outer; outer = holderOf(outer)) {
      const namesake = parametersOf(outer).find(({ term }) => term.name === site.term.name);
      if (namesake) return resolver.valueOf(namesake);
    }
  }
  const found = await unionOf(functions, ({ site: expected, env }) => {
    const parameters = parametersOf(expected);
    const parameter = parameters[position] ?? parameters.find(({ term }) => term.isRest);
    return parameter?.term.type === undefined ? [] : typeOfParameter(resolver, site.file, parameter, env);
  });
  return preferKnown(found);
}

async function ofValueIn(resolver: Resolver, holder: Declared): Promise<Values> {
  const { file, term } = holder;
  const written = term.type === undefined ? undefined : await resolver.valueOf(file.site(term.type));
  // What is spread into a literal is expected to be what the literal is.
  if (term.form === "object") return resolver.expectedOf(holder);
  if (term.form !== "function") return written ?? (term.isMember ? resolver.expectedOf(holder) : []);
  const call = parentOf(holder);
  const isCalledAtOnce = call?.term.kind === "call" && call.term.callee === holder.id;
  const results =
    written ??
    (isCalledAtOnce
      ? await resolver.expectedOf(call)
      : await unionOf(await expectedFunctions(resolver, holder), (each) => resultOf(resolver, each)));
  // An `async` function returns what its promise holds.
  return unionOf([results, await take(resolver, file, results, "unwrap")], (values) => values);
}

export async function findExpected(resolver: Resolver, site: Site): Promise<Values> {
  const { file, id } = site;
  const object = isDeclared(site) && site.term.isMember ? holderOf(site) : undefined;
  if (object && isDeclared(site)) {
    const types = object.term.form === "object" ? await resolver.expectedOf(object) : [];
    const name = site.term.name ?? "";
    return (
      (await readMember(resolver, file, types, name)) ?? (await readMember(resolver, file, types, "__index")) ?? []
    );
  }
  const parent = parentOf(site);
  if (!parent) return [];
  const { term } = parent;
  switch (term.kind) {
    case "call":
      if (term.callee === id) return file.rules.typing === "duck" ? [] : resolver.expectedOf(parent);
      return ofArgument(resolver, parent as Site<CallTerm>, term.arguments.indexOf(id));
    case "declaration":
      return ofValueIn(resolver, parent as Declared);
    case "name":
      if (term.receiver !== id) return resolver.valueOf(parent);
      return file.rules.typing === "duck" ? [] : resolver.expectedOf(parent);
    case "cast":
      return resolver.valueOf(file.site(term.type));
    case "list":
      return take(resolver, file, await resolver.expectedOf(parent), "element");
    case "tuple":
      return itemOf(resolver, file, await resolver.expectedOf(parent), term.parts.indexOf(id));
    case "spread":
      return builtIn(resolver, file, "__List", [() => resolver.expectedOf(parent)]);
    case "either": {
      const expected = await resolver.expectedOf(parent);
      const [first = id] = term.parts;
      return term.isFallback && first !== id && !isKnown(expected) ? resolver.valueOf(file.site(first)) : expected;
    }
    case "joined":
      return term.typed === id ? resolver.expectedOf(parent) : [];
    case "promised":
    case "unwrap":
      return resolver.expectedOf(parent);
    default:
      return [];
  }
}

function isGuess(value: Value): boolean {
  return value.kind === "both" ? value.parts.some(isGuess) : isDeclarative(value) && value.isGuessed === true;
}

/** Whether a literal's key lies in an argument whose own type the callee infers, so that it only resembles what is expected. */
export async function isKeyOfInferred(resolver: Resolver, key: Declared): Promise<boolean> {
  let at: Site | undefined = key.term.isMember && holderOf(key)?.term.form === "object" ? key : undefined;
  for (let left = MAX_NESTING; at && left > 0; left--) {
    if (isDeclared(at) && at.term.type !== undefined) return false;
    if ((await resolver.expectedOf(at)).some(isGuess)) return true;
    at = isDeclared(at) && at.term.isMember ? holderOf(at) : parentOf(at);
    if (at && /^(?:call|cast|name)$/.test(at.term.kind)) return false;
  }
  return false;
}
