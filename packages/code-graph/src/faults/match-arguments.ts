// Why a function cannot take a call's arguments, by their number and their names.
import type { CallTerm } from "@project-map/source-facts";
import { argumentsOf, type Declared, isDeclared, labelAt, type Site } from "../files/code-file.js";
import { matchLabels } from "../resolver/calls/ordered-labels.js";
import { parametersOf } from "../resolver/calls/signatures.js";
import type { Resolver } from "../resolver/values.js";
import { listOf } from "./change.js";
import { textOf } from "./marks.js";
import { hasDefault, recordFieldsOf } from "./records.js";

interface Parameter {
  readonly name: string | undefined;
  readonly isNeeded: boolean;
  /** What it takes beside its own argument, or in place of a position. */
  readonly takes?: "positions" | "keywords" | "keyword" | undefined;
}

export interface Passing {
  /** How many of the parameters the object itself fills, or, below zero, how many arguments stand for the object. */
  readonly skipped: number;
  readonly refusesExtra: boolean;
}

const count = (amount: number): string => `${amount || "no"} argument${amount === 1 ? "" : "s"}`;

function describe(resolver: Resolver, site: Declared): Parameter {
  const { file, term } = site;
  const text = textOf(resolver, file);
  const { name, at, isRest, isOptional } = term;
  const isKeyword = file.rules.checks?.hasKeywordHash
    ? text[at + (name?.length ?? 0)] === ":"
    : term.isNamedOnly || file.rules.checks?.keywordMark?.test(text.slice(Math.max(0, term.start - 20), term.start));
  const rest = text.slice(Math.max(0, at - 2), at) === "**" ? "keywords" : "positions";
  // TypeScript lets a call leave out what may be `void`.
  const isNeeded =
    !isRest &&
    !isOptional &&
    !(term.form === "field" && hasDefault(site)) &&
    !/:.*\bvoid\s*$/.test(text.slice(at, term.end).replace(/=>.*/s, ""));
  return { name: name?.replace(/^\$/, ""), isNeeded, takes: isRest ? rest : isKeyword ? "keyword" : undefined };
}

function refuse(
  parameters: readonly Parameter[],
  given: number,
  labels: readonly string[],
  call: Site,
  refusesExtra: boolean,
): string | undefined {
  const { checks, keepsMethodsApart } = call.file.rules;
  const has = (takes: Parameter["takes"]): boolean => parameters.some((each) => each.takes === takes);
  if (checks?.hasKeywordHash && labels.length > 0 && !has("keyword") && !has("keywords"))
    return refuse(parameters, given + 1, [], call, refusesExtra);
  const unknown = labels.filter((label) => !parameters.some(({ name }) => name === label));
  if (unknown.length > 0 && !has("keywords") && !(keepsMethodsApart && has("positions")))
    return `with the unknown name ${listOf(unknown)}`;
  const placed = parameters.filter(({ takes }) => takes === undefined);
  if (given > placed.length && refusesExtra && !has("positions"))
    return has("keyword") ? `with ${count(given)} by position` : `with ${count(given + labels.length)}`;
  // Ruby fills the parameters that it needs first, wherever they stand.
  const unfilled = (checks?.hasKeywordHash ? placed.filter(({ isNeeded }) => isNeeded) : placed).slice(given);
  const missing = [...unfilled, ...parameters.filter(({ takes }) => takes === "keyword")].filter(
    ({ name = "", isNeeded }) => isNeeded && !labels.includes(name),
  );
  if (missing.length === 0) return undefined;
  const names = missing.flatMap(({ name }) => (name && name !== "_" ? name : []));
  // Which one is missing is known only if the others stand in their places, which a reader can tell and a count cannot.
  return names.length === missing.length && (labels.length > 0 || given === 0 || unfilled.length === 0)
    ? `without ${listOf(names)}`
    : `with ${count(given + labels.length)}`;
}

/** A phrase such as "without country". Undefined if the call fits, or may. */
export function refusalOf(
  resolver: Resolver,
  callee: Declared,
  call: Site<CallTerm>,
  { skipped, refusesExtra }: Passing,
): string | undefined {
  const { rules } = call.file;
  if (rules.hasOrderedLabels) return matchLabels(callee, call) ? undefined : "with arguments or labels that do not fit";
  const all = argumentsOf(call);
  const parameters = (recordFieldsOf(callee) ?? parametersOf(callee))
    .slice(Math.max(0, skipped))
    .map((each) => describe(resolver, each));
  const isClosing = (each: Site): boolean =>
    rules.hasTrailingLambdas === true && each === all.at(-1) && isDeclared(each);
  const lastPlaced = rules.checks?.namesInPlace
    ? all.findLastIndex((each, at) => !labelAt(call, at) && !isClosing(each))
    : -1;
  const labels = all.flatMap((_, at) => {
    const label = labelAt(call, at);
    return label === undefined || (at < lastPlaced && parameters[at]?.name === label) ? [] : label;
  });
  const given = all.length - labels.length + Math.min(0, skipped);
  const plainly = refuse(parameters, given, labels, call, refusesExtra);
  const last = all.at(-1);
  if (!plainly || !rules.hasTrailingLambdas || !isDeclared(last) || labelAt(call, all.length - 1)) return plainly;
  // Kotlin gives a closing lambda to the last parameter, and in Ruby a block is no argument.
  if (rules.checks?.hasKeywordHash) return refuse(parameters, given - 1, labels, call, refusesExtra);
  const beforeLambda = refuse(parameters.slice(0, -1), given - 1, labels, call, refusesExtra);
  // A count must take in the lambda, and a list of what is missing must not.
  return beforeLambda && (beforeLambda.startsWith("without") ? beforeLambda : plainly);
}
