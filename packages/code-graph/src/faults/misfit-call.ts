// A call that none of the functions which it may run can take.
import type { CallTerm, NameTerm } from "@project-map/source-facts";
import {
  argumentsOf,
  type Declared,
  holderOf,
  identityOf,
  isBodiless,
  isDeclared,
  parentOf,
  type Site,
  valuesOf,
} from "../files/code-file.js";
import { importsAs } from "../files/fact-index.js";
import { wildcardsAmong } from "../modules/wildcards.js";
import { constructorsOf } from "../resolver/calls/signatures.js";
import { isOneThing, memberOfType } from "../resolver/members/members.js";
import { lineageOf } from "../resolver/types.js";
import { type Declarative, isBound, type Resolver, type Value } from "../resolver/values.js";
import { belongsBelow, closureOf, foreignBasesOf, soleTypeOf } from "./closed-types.js";
import { isPutInFront } from "./extended-types.js";
import type { Finding } from "./finding.js";
import { namedBy } from "./losses.js";
import {
  annotationsOf,
  hasWholeHead,
  isMarkedOverride,
  isRewritten,
  isUnsound,
  membersOf,
  textOf,
  wordsBefore,
} from "./marks.js";
import { refusalOf } from "./match-arguments.js";
import { hasDefault, recordFieldsOf } from "./records.js";

const MAX_NAMESAKES = 60;

interface Callees {
  readonly functions: readonly Declared[];
  /** The type whose method or constructor is called. */
  readonly type?: Declarative | undefined;
  /** No other function can take the call. */
  readonly isAll: boolean;
}

function callBy(site: Site): Site<CallTerm> | undefined {
  const parent = parentOf(site);
  if (parent?.term.kind === "instance" && parent.term.type === site.id) return callBy(parent);
  return parent?.term.kind === "call" && parent.term.callee === site.id ? (parent as Site<CallTerm>) : undefined;
}

/** Whether the number of its arguments is other than it looks: by a spread, a template, a hash or a call with several results. */
function isUncounted(resolver: Resolver, call: Site<CallTerm>, name: Site<NameTerm>): boolean {
  const { file, term } = call;
  const all = argumentsOf(call);
  const whole = textOf(resolver, file).slice(name.term.at, term.end);
  // `super` stands for the name of what it calls.
  const written = whole.slice(/^super\b/.test(whole) ? "super".length : name.term.name.length);
  const isLiteral =
    !file.rules.hasBareCalls &&
    !file.rules.hasTrailingLambdas &&
    !file.rules.hasOrderedLabels &&
    !/^[^`{]*\(/.test(written);
  return (
    isLiteral ||
    (file.rules.hasAssignedMethods === true && !/^\s*(\?\.|!)?\s*[(<]/.test(written)) ||
    all.some((each) => each.term.kind === "spread") ||
    (file.rules.hasBareCalls === true && /=>|(^|[(,])\s*(&|\.\.\.)|["']:\s|\w:\s*[,)]|\w:\s*$/.test(written)) ||
    (file.rules.typing === "structural" && all.length === 1 && all[0]?.term.kind === "call")
  );
}

/** The function that a declaration is, or that it is given once and for all. */
function functionOf(site: Declared): Declared | undefined {
  if (site.term.form === "function") return site;
  const [value, other] = valuesOf(site);
  const isFixed = site.term.type === undefined && site.term.form !== "parameter" && site.file.rules.hasAssignedMethods;
  return isFixed && !other && isDeclared(value) && value.term.form === "function" && site.file.symbolOf(site)
    ? value
    : undefined;
}

async function constructorsFor(resolver: Resolver, type: Declarative): Promise<Callees | undefined> {
  const { rules } = type.site.file;
  if (recordFieldsOf(type.site)) return { functions: [type.site], type, isAll: true };
  const all = (await constructorsOf(resolver, type)).map(({ site }) => site);
  const holder = all[0] && (all[0].term.form === "class" ? all[0] : holderOf(all[0]));
  if (!holder || rules.hasOrderedLabels || rules.hasNamespaces || (await closureOf(resolver, type)) === "open")
    return undefined;
  // The types below the one that has the constructor must all be known to add none.
  for (const { site } of await lineageOf(resolver, type)) {
    if (isRewritten(site) || /\b(struct|enum)\b/.test(wordsBefore(resolver, site))) return undefined;
    if (site === holder) break;
    if (rules.checks?.inheritsNoConstructors || (await foreignBasesOf(resolver, site)).length > 0) return undefined;
  }
  const members = membersOf(holder);
  // Kotlin's second constructors have no name, and neither they nor a factory are among the members.
  const body = textOf(resolver, holder.file).slice(holder.term.at, holder.term.end);
  const hasOthers = rules.hasLambdaReceivers
    ? /\bconstructor\s*\([\s\S]*\bthis\s*\(|\{[\s\S]*\bconstructor\b|\binvoke\b/.test(body)
    : members.some(({ term }) => term.name === "new");
  if (
    hasOthers ||
    (members.some(isRewritten) && rules.accessors) ||
    all.some(({ term }) => term.name === "__post_init__")
  )
    return undefined;
  return { functions: all, type, isAll: true };
}

function isInLambda(site: Site): boolean {
  const holder = holderOf(site);
  return (
    holder !== undefined && ((holder.term.form === "function" && holder.term.name === undefined) || isInLambda(holder))
  );
}

async function methodsFor(
  resolver: Resolver,
  name: Site<NameTerm>,
  found: readonly Declared[],
  receiver: Value,
): Promise<Callees | undefined> {
  const { file, term } = name;
  const values = term.receiver === undefined ? [receiver] : await resolver.valueOf(file.site(term.receiver));
  const type = soleTypeOf(values);
  // What a call or a variable gives is too easily taken for a class where it is one of the class's objects.
  const before = term.receiver === undefined ? undefined : file.site(term.receiver).term;
  const isHeld =
    before?.kind === "call" ||
    (before?.kind === "name" && before.name !== type?.site.term.name && /^[a-z_]/.test(before.name));
  if (!type || (type.kind === "type" && isHeld && file.rules.checks?.unboundUnless)) return undefined;
  const { hasOverloads, checks } = file.rules;
  const isBare = term.receiver === undefined;
  const isOfOthers =
    importsAs(file.facts.imports, term.name).length > 0 || (isBare && checks?.isPredeclared?.(term.name));
  if (checks?.passesCallsOn && isOfOthers) return undefined;
  const functions = new Set(found);
  // An overload may be inherited. Without overloads, a base from outside that comes first may still hide the method.
  const lineage = await lineageOf(resolver, type);
  for (const each of hasOverloads ? lineage : []) {
    const wanted = { name: term.name, role: "call", from: file } as const;
    for (const { site } of (await memberOfType(resolver, each, wanted)).filter(isBound)) functions.add(site);
  }
  const closure = await closureOf(resolver, type);
  const isOwn =
    found.every((each) => holderOf(each) === type.site || each.term.owner !== undefined) && type.as !== "super";
  // A lambda may have a receiver of its own, from a library.
  const mayPassOn =
    checks?.passesCallsOn && isBare && (wildcardsAmong(file.facts.imports).length > 0 || isInLambda(name));
  const isAll = !mayPassOn && (closure === "closed" || (!hasOverloads && isOwn));
  if (
    hasOverloads &&
    (checks?.givenMembers?.test(term.name) ||
      (!isAll && [...functions].some((each) => isMarkedOverride(resolver, each))))
  )
    return undefined;
  return { functions: [...functions], type, isAll };
}

async function findCallees(resolver: Resolver, name: Site<NameTerm>): Promise<Callees | undefined> {
  const resolution = await resolver.resolve(name);
  const referents = resolution.choices.flat();
  const bound = referents.filter(isBound);
  const [first] = bound;
  if (!first || bound.length < referents.length || !isOneThing(resolution)) return undefined;
  if (bound.every(({ site }) => site.term.form === "class"))
    return resolution.open || new Set(bound.map(({ site }) => identityOf(site))).size > 1
      ? undefined
      : constructorsFor(resolver, { kind: "type", site: first.site, env: first.env });
  const functions = bound.flatMap(({ site }) => functionOf(site) ?? []);
  if (functions.length < bound.length || bound.some(({ site }) => isRewritten(site))) return undefined;
  // Where no overload takes a call, the resolver leaves the name open.
  if (first.receiver && (!resolution.open || name.file.rules.hasOverloads))
    return methodsFor(resolver, name, functions, first.receiver);
  if (resolution.open || first.site.term.isMember) return undefined;
  // Another namespace or a library may have an overload.
  return { functions, isAll: !name.file.rules.hasOverloads };
}

/** Below zero where the call gives the object as an argument, as `Cart.total(cart)` does. */
function skippedBy(
  resolver: Resolver,
  callee: Declared,
  name: Site<NameTerm>,
  type: Declarative | undefined,
): number | undefined {
  const { file, term } = callee;
  const { checks, extendsByParameter, typing, constructors } = file.rules;
  if (extendsByParameter && term.owner !== undefined)
    return Number(type?.kind === "instance" && name.term.receiver !== undefined);
  const separator = checks?.pathSeparator;
  const isOnType = separator
    ? type && textOf(resolver, name.file).endsWith(separator, name.term.at)
    : type?.kind === "type";
  if (
    !isOnType ||
    term.form !== "function" ||
    (term.name !== name.term.name && constructors?.includes(term.name ?? ""))
  )
    return 0;
  if (typing === "structural") return undefined;
  const head = `${annotationsOf(callee).join(" ")} ${textOf(resolver, file).slice(term.start, term.head?.[1] ?? term.at)}`;
  return checks?.unboundUnless && !checks.unboundUnless.test(head) ? -1 : 0;
}

/** The other functions of the name that the call may reach: overloads elsewhere, extensions and overrides. */
async function findRivals(
  resolver: Resolver,
  name: Site<NameTerm>,
  { type }: Callees,
): Promise<Declared[] | undefined> {
  const { file, term } = name;
  if (!type && !file.rules.hasOverloads) return [];
  const namesakes = await resolver.scopes.declaredNear(file.path, term.name);
  if (namesakes.length > MAX_NAMESAKES) return undefined;
  const rivals: Declared[] = [];
  for (const declaration of namesakes) {
    const site = await resolver.files.siteOf(declaration);
    if (site.term.form !== "function") continue;
    const isFree =
      !site.term.isMember || site.term.owner !== undefined || (term.receiver === undefined && site.file === file);
    const holder = holderOf(site);
    const isTrait = file.rules.implementsInBlocks && holder?.term.bases !== undefined;
    const isInFront = holder && (await isPutInFront(resolver, holder));
    if (
      (file.rules.hasOverloads && isFree) ||
      isTrait ||
      isInFront ||
      (type && (await belongsBelow(resolver, site, type)))
    )
      rivals.push(site);
  }
  return rivals;
}

function signatureOf(site: Declared): string {
  const named = namedBy(site);
  const fields = recordFieldsOf(site)?.map((each) => `${each.term.name}${hasDefault(each) ? "=…" : ""}`);
  const signature = fields
    ? `${site.term.name}(${fields.join(", ")})`
    : (named.file.symbolOf(named)?.signature ?? named.term.name);
  return `${signature ? `${signature} at ` : ""}${site.file.path}:${site.term.line}`;
}

export async function findMisfit(resolver: Resolver, name: Site<NameTerm>): Promise<Finding | undefined> {
  const { file, term } = name;
  const { checks } = file.rules;
  const call = term.role === "annotation" || term.role === "macro" ? undefined : callBy(name);
  const refuses = call && checks?.refusesCalls?.(file.path, textOf(resolver, file));
  if (!call || !refuses || isUncounted(resolver, call, name)) return undefined;
  const callees = await findCallees(resolver, name);
  const isRead = (each: Declared): boolean =>
    each.file.rules === file.rules &&
    !each.file.isLibrary &&
    !isBodiless(each) &&
    hasWholeHead(resolver, each) &&
    !isUnsound(each.file) &&
    each.term.standsFor === undefined &&
    (!isRewritten(each) || recordFieldsOf(each) !== undefined) &&
    checks?.refusesCalls?.(each.file.path, textOf(resolver, each.file)) !== undefined;
  if (!callees?.functions.every(isRead)) return undefined;
  const refusalBy = (callee: Declared): string | undefined => {
    const skipped = skippedBy(resolver, callee, name, callees.type);
    return skipped === undefined
      ? undefined
      : refusalOf(resolver, callee, call, { skipped, refusesExtra: refuses !== "missing" });
  };
  const { functions } = callees;
  const refusals = functions.map(refusalBy);
  if (refusals.includes(undefined)) return undefined;
  const rivals = await findRivals(resolver, name, callees);
  if (!rivals?.every((each) => isRead(each) && refusalBy(each))) return undefined;
  const first = functions[0] as Declared;
  const declared =
    functions.length > 1
      ? `none of its ${functions.length} declarations takes that (the first is ${signatureOf(first)})`
      : `it is declared as ${signatureOf(first)}`;
  return {
    key: `${term.name} ${call.term.arguments.length} ${refusals[0]}`,
    isSure: callees.isAll && checks?.judgesNewCalls === true,
    message: `Calls ${term.name} ${refusals[0]}, but ${declared}.`,
    missingFrom: first.file.path,
    callees: functions,
  };
}
