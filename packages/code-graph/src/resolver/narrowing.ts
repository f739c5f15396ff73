// Which of a value's alternatives pass a test.
import type { TestedTerm } from "@project-map/source-facts";
import type { CodeFile, Site } from "../files/code-file.js";
import { readMember } from "./containers.js";
import { viewAs } from "./types.js";
import { type Env, isDeclarative, isKnown, type Resolver, type Value, type Values } from "./values.js";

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
  return kept.length > 0 && kept.length >= by.length ? kept : by;
}
