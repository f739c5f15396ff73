// The value of a member: of a literal, or of an object whose class and its bases set it.
import { once } from "@project-map/core-model";
import type { CallTerm, NameTerm } from "@project-map/source-facts";
import { argumentsOf, calleeOf, callsIn, type Declared, holderOf, type Site, valuesOf } from "../files/code-file.js";
import { parametersOf } from "../resolver/calls/signatures.js";
import { lineageOf } from "../resolver/types.js";
import { bindArguments } from "./arguments.js";
import {
  anyOf,
  type Evaluator,
  type Frame,
  type Instance,
  isSomething,
  isText,
  type Known,
  type Knowns,
  NO_FRAME,
  NOT_KNOWN,
  NOTHING,
  through,
} from "./known.js";

const MAX_CLASSES = 8;

/** One of an object's classes, with the arguments that its constructor gets. */
export interface Level {
  readonly type: Declared;
  readonly made: Declared | undefined;
  readonly frame: Frame;
}

const holds = ({ term }: Declared, at: number): boolean => term.start <= at && at < term.end;

const anyObjectOf = once((site: Declared): Instance => ({ kind: "instance", site, frame: NO_FRAME }));
const levelsIn = once((_evaluator: Evaluator) => new WeakMap<Instance, Level[]>());

export function selfAt(site: Site, frame: Frame): Knowns {
  if (frame.self) return [frame.self];
  for (let scope = holderOf(site); scope; scope = holderOf(scope)) {
    if (scope.term.form === "class") return [anyObjectOf(scope)];
    if (scope.term.form === "object" && site.term.kind === "self" && scope === holderOf(site))
      return [{ kind: "object", site: scope, frame }];
  }
  return NOT_KNOWN;
}

/** A field that starts empty is filled in later. */
export async function evaluateField(evaluator: Evaluator, site: Declared, frame: Frame): Promise<Knowns> {
  return anyOf(valuesOf(site), async (value) =>
    anyOf(await evaluator.evaluate(value, frame), (each) =>
      isText(each) && each.text === "" ? NOT_KNOWN : isSomething(each) ? through([each], [value]) : NOT_KNOWN,
    ),
  );
}

function membersNamed({ file, id }: Declared, name: string): Declared[] {
  return (file.declarationsOf(name).get(id) ?? []).filter(({ term }) => term.isMember);
}

function constructorOf(type: Declared): Declared | undefined {
  if (type.term.parameters) return type;
  const names = [...(type.file.rules.constructors ?? []), type.term.name ?? ""];
  return names.flatMap((name) => membersNamed(type, name)).find(({ term }) => term.form === "function");
}

/** `super(…)` in all its spellings, and a base with arguments in a class's head. */
function callsBase(call: Site<CallTerm>, base: Declared): boolean {
  const { file, term } = call;
  const name = calleeOf(call)?.term;
  const receiver = name?.receiver === undefined ? undefined : file.site(name.receiver).term;
  const isConstructor = name !== undefined && (file.rules.constructors ?? []).includes(name.name);
  return (
    file.site(term.callee).term.kind === "super" ||
    (name?.name === base.term.name && name?.name !== undefined) ||
    (isConstructor && receiver?.kind === "super")
  );
}

/** From the object's own class up to its last base in the repository. */
export async function levelsOf(evaluator: Evaluator, self: Instance): Promise<Level[]> {
  const known = levelsIn(evaluator).get(self);
  if (known) return known;
  const { resolver } = evaluator;
  const lineage = await lineageOf(resolver, { kind: "instance", site: self.site, env: resolver.root });
  const types = lineage
    .map(({ site }) => site)
    .filter(({ file, term }) => !file.isLibrary && term.form !== "interface");
  const levels: Level[] = [];
  let [call, outer] = [self.call, self.frame];
  for (const [at, type] of types.slice(0, MAX_CLASSES).entries()) {
    const [made, base] = [constructorOf(type), types[at + 1]];
    const frame = made && call ? bindArguments(evaluator, made, call, outer, { self }) : { self };
    levels.push({ type, made, frame });
    const next = base && callsIn(made ?? type).find((each) => callsBase(each, base));
    if (next || made) [call, outer] = [next, frame];
  }
  levelsIn(evaluator).set(self, levels);
  return levels;
}

function isOwn({ file, term }: Site<NameTerm>): boolean {
  if (term.receiver === undefined) return term.binding === undefined;
  const receiver = file.site(term.receiver).term;
  return receiver.kind === "self" || (receiver.kind === "name" && receiver.name === "self");
}

/** What `Object.assign(this.name, more)` adds to a field. */
function mergedInto(made: Declared, name: string): Site[] {
  return callsIn(made).flatMap((call) => {
    const [target, ...more] = calleeOf(call)?.term.name === "assign" ? argumentsOf(call) : [];
    return target?.term.kind === "name" && target.term.name === name && isOwn(target as Site<NameTerm>) ? more : [];
  });
}

async function memberAt(evaluator: Evaluator, level: Level, name: string): Promise<Knowns | undefined> {
  const { type, made, frame } = level;
  const members = membersNamed(type, name);
  const method = members.findLast(({ term }) => term.form === "function");
  if (method) return [{ kind: "function", site: method, frame: { self: frame.self } }];
  const writes = type.file
    .named(name)
    .filter((site): site is Site<NameTerm> => site.term.kind === "name" && site.term.given !== undefined)
    .filter((site) => holds(type, site.term.at) && isOwn(site) && !site.term.isAppended);
  const givenBy = (sites: readonly Site<NameTerm>[]): Site[] =>
    sites.map(({ file, term }) => file.site(term.given as number));
  const [early, all] = [givenBy(writes.filter(({ term }) => made && holds(made, term.at))), givenBy(writes)];
  const promoted = made ? parametersOf(made).filter(({ term }) => members.some((one) => one.term.at === term.at)) : [];
  const initial = promoted.length > 0 ? promoted : members.flatMap(valuesOf).filter((value) => !all.includes(value));
  const sources = early.length > 0 ? early : [...(made ? mergedInto(made, name) : []), ...initial, ...all];
  if (sources.length === 0) return undefined;
  return anyOf(sources, async (source) =>
    anyOf(await evaluator.evaluate(source, frame), (value) =>
      isSomething(value) && !(isText(value) && value.text === "") ? through([value], [source]) : NOT_KNOWN,
    ),
  );
}

async function memberOfLiteral(evaluator: Evaluator, site: Declared, frame: Frame, name: string): Promise<Knowns> {
  const member = membersNamed(site, name).at(-1);
  if (member) return evaluator.evaluate(member, frame);
  for (const id of site.term.bases?.toReversed() ?? []) {
    const spread = await evaluator.evaluate(site.file.site(id), frame);
    const found = await anyOf(spread, (each) => (each.kind === "nothing" ? NOTHING : memberOf(evaluator, each, name)));
    if (found.some(({ kind }) => kind !== "nothing")) return found;
  }
  return NOTHING;
}

/** It is `nothing` only where a literal is known to lack the member. `receiver` is what stands before the dot. */
export async function memberOf(evaluator: Evaluator, owner: Known, name: string, receiver?: Site): Promise<Knowns> {
  if (owner.kind === "object") return memberOfLiteral(evaluator, owner.site, owner.frame, name);
  // A URL object and a reactive value stand for their text.
  if (isText(owner)) return /^(href|pathname|value|rawValue|absoluteString)$/.test(name) ? [owner] : NOT_KNOWN;
  if (owner.kind !== "instance") return NOT_KNOWN;
  const levels = await levelsOf(evaluator, owner);
  const at = receiver?.term.kind === "super" ? receiver.term.at : -1;
  const skipped = levels.findIndex(({ type }) => type.file === receiver?.file && holds(type, at));
  for (const level of levels.slice(skipped + 1)) {
    const found = await memberAt(evaluator, level, name);
    if (found) return found;
  }
  return NOT_KNOWN;
}
