// What tests and literal strings pick out of a value: some of its alternatives, or some of its members.
import type { PickedTerm, TestedTerm } from "@project-map/source-facts";
import type { CodeFile, Site } from "../files/code-file.js";
import { readMember, take } from "./members/containers.js";
import { leaveOut, viewAs } from "./types.js";
import {
  type Env,
  isDeclarative,
  isKnown,
  type Lazy,
  type Resolver,
  UNKNOWN,
  unionOf,
  type Value,
  type Values,
} from "./values.js";

/** The texts of the strings, if each of the values is a known literal. */
export function textsOf({ codebase }: Resolver, values: Values): string[] | undefined {
  const texts: string[] = [];
  for (const value of values) {
    if (!isDeclarative(value) || !value.literals) return undefined;
    for (const { file, term } of value.literals) {
      const text = file.isLibrary ? file.rules.library?.text : codebase.text(file.path).text;
      texts.push(text?.slice(term.at + 1, term.end - 1) ?? "");
    }
  }
  // An escape or a hole makes the text another than the one that is written.
  return texts.length > 0 && !texts.some((text) => /\\|\$\{/.test(text)) ? texts : undefined;
}

function partsOf(value: Value): Values {
  return value.kind === "both" ? value.parts.flatMap(partsOf) : [value];
}

/** Whether the value is of all the type's parts, or derives from them. */
async function isOf(resolver: Resolver, value: Value, type: Value): Promise<boolean> {
  for (const wanted of partsOf(type)) {
    let isFound = false;
    for (const part of partsOf(value)) {
      isFound ||=
        isDeclarative(part) && isDeclarative(wanted) && (await viewAs(resolver, part, wanted.site)) !== undefined;
    }
    if (!isFound) return false;
  }
  return true;
}

async function keepOfTypes(resolver: Resolver, values: Values, types: Values, isNot: boolean): Promise<Values> {
  const kept: Value[] = [];
  for (const value of values) {
    let isMatch = false;
    for (const type of types) isMatch ||= await isOf(resolver, value, type);
    if (isMatch !== isNot) kept.push(value);
  }
  return kept;
}

async function keepWithField(
  resolver: Resolver,
  from: CodeFile,
  values: Values,
  { field = "", isNot }: TestedTerm,
  wanted: readonly string[],
): Promise<Values> {
  const kept: Value[] = [];
  for (const value of values) {
    const texts = textsOf(resolver, (await readMember(resolver, from, [value], field)) ?? []);
    const isOut = isNot
      ? wanted.length === 1 && texts?.every((text) => text === wanted[0])
      : texts?.every((text) => !wanted.includes(text));
    if (!isOut) kept.push(value);
  }
  return kept;
}

export async function valueOfTested(resolver: Resolver, { file, term }: Site<TestedTerm>, env: Env): Promise<Values> {
  const values = await resolver.valueOf(file.site(term.subject), env);
  if (values.length < 2 && (term.isNot || term.field !== undefined)) return values;
  const by = await resolver.valueOf(file.site(term.by), env);
  if (term.field !== undefined) {
    const wanted = textsOf(resolver, by);
    const kept = wanted ? await keepWithField(resolver, file, values, term, wanted) : [];
    return kept.length > 0 ? kept : values;
  }
  if (!isKnown(by)) return values;
  const kept = await keepOfTypes(resolver, values, by, term.isNot === true);
  if (term.isNot) return kept.length > 0 ? kept : values;
  if (kept.length > 0 && kept.length >= by.length) return kept;
  // A test for any object or any list says less than what was known.
  return isKnown(values) && by.every((type) => isDeclarative(type) && type.site.file.isLibrary) && kept.length === 0
    ? values
    : by;
}

export async function valueOfPicked(resolver: Resolver, { file, term }: Site<PickedTerm>, env: Env): Promise<Values> {
  const values = await resolver.valueOf(file.site(term.of), env);
  const keys = textsOf(resolver, await resolver.valueOf(file.site(term.keys), env));
  const holds = term.holds === undefined ? undefined : () => resolver.valueOf(file.site(term.holds as number), env);
  const lacks = keys && ((name: string) => keys.includes(name) === (term.isOmitted === true));
  const pick = (value: Value): Value => {
    if (value.kind === "both") return { kind: "both", parts: value.parts.map(pick) };
    return isDeclarative(value) ? leaveOut(holds ? { ...value, holds } : value, lacks) : value;
  };
  return values.map(pick);
}

/** `table[key]`: the members that the key may name, or else what brackets take out, or else any member of a literal. */
export async function valueOfIndex(resolver: Resolver, from: CodeFile, values: Values, key: Lazy): Promise<Values> {
  const taken = await take(resolver, from, values, "index");
  if (
    !isKnown(values) ||
    (isKnown(taken) && values.every((value) => value.kind === "instance" && value.site.file.isLibrary))
  )
    return taken;
  const keys = textsOf(resolver, await key());
  const named =
    keys && (await unionOf(keys, async (name) => (await readMember(resolver, from, values, name)) ?? taken));
  if (named || isKnown(taken)) return named ?? taken;
  return unionOf(values, (value) => {
    const members =
      value.kind === "instance" &&
      value.site.term.form === "object" &&
      !value.site.term.bases &&
      value.site.term.members;
    if (!members) return UNKNOWN;
    return unionOf(members, (id) => resolver.valueOf(value.site.file.site(id), value.env));
  });
}
