// The value of each kind of term.

import type { CallTerm, NameTerm, PickedTerm, StringTerm, TermId, TestedTerm } from "@project-map/source-facts";
import { callOf, type Declared, holderOf, type Site } from "../files/code-file.js";
import { bindingsOf } from "../files/fact-index.js";
import { guardedBy, parametersAsTuple, valueOfCall } from "./calls/calls.js";
import { callablesOf } from "./calls/signatures.js";
import { expectedOfParameter } from "./expected.js";
import { itemOf, preferKnown, readMember, resultOf, take, valueOfReferent } from "./members/containers.js";
import { isConstant } from "./names/constants.js";
import { valueOfSelf } from "./names/self.js";
import { valueOfIndex, valueOfPicked, valueOfTested } from "./narrowing.js";
import { builtIn, instantiate } from "./types.js";
import {
  type Bound,
  type Env,
  isBound,
  isDeclarative,
  isKnown,
  type Lazy,
  type Resolver,
  UNKNOWN,
  unionOf,
  type Values,
} from "./values.js";

/** The items of a longer list are taken to be like its first ones. */
const MAX_PARTS = 32;
const MAX_BRANCHES = 256;
const FOREIGN: Values = [{ kind: "unknown", isForeign: true }];

/** A field that is called stands for its getter or setter, and a getter that is not called for its result. */
async function valueOfAccessor(resolver: Resolver, site: Site<NameTerm>, referent: Bound): Promise<Values> {
  const [{ form }, { role }] = [referent.site.term, site.term];
  if (form === "function" && role === "value") return resultOf(resolver, { ...referent, kind: "function" });
  if (form !== "field" || role !== "call" || !site.file.rules.callsOnlyMethods)
    return valueOfReferent(resolver, referent);
  return callOf(site)?.term.arguments.length ? UNKNOWN : [{ ...referent, kind: "function" }];
}

/** A type that the repository does not declare is known by its name, which is enough to find its extensions. */
async function nameIfUnknown(resolver: Resolver, type: Site, values: Values): Promise<Values> {
  const { file, term } = type;
  if (!file.rules.hasExtensionFunctions || term.kind !== "name" || term.binding !== undefined) return values;
  if (isKnown(values) || file.isLibrary || (await resolver.resolve(type as Site<NameTerm>)).choices.length > 0)
    return values;
  return [{ kind: "unknown", named: term.name }];
}

async function valueOfName(resolver: Resolver, site: Site<NameTerm>, env: Env): Promise<Values> {
  const { narrowed } = site.term;
  const tested = narrowed === undefined ? [] : await resolver.valueOf(site.file.site(narrowed), env);
  if (tested.length > 0) return tested;
  const { choices, open } = await resolver.resolve(site, env);
  const referents = choices.flat();
  const { receiver } = site.term;
  if (referents.length === 0 && receiver !== undefined && site.file.rules.hasIndexedMembers) {
    const holders = await resolver.valueOf(site.file.site(receiver), env);
    const isList = await readMember(resolver, site.file, holders, "__element");
    return isList ? UNKNOWN : take(resolver, site.file, holders.length > 0 ? holders : UNKNOWN, "index");
  }
  const values = await unionOf(referents, (referent) => {
    if (site.file.rules.accessors && isBound(referent)) return valueOfAccessor(resolver, site, referent);
    const isCalled = site.file.rules.hasBareCalls && isBound(referent) && !isConstant(site.term);
    const method = isCalled && (referent.site.term.form === "function" || referent.site.term.form === "field");
    if (!method) return valueOfReferent(resolver, referent);
    const callee = { ...referent, kind: "function" } as const;
    return site.term.role === "call" ? [callee] : resultOf(resolver, callee);
  });
  const isDescribed = referents.length > 0 && referents.every((each) => "site" in each && each.site.file.isLibrary);
  return (open || referents.length === 0) && !isDescribed ? unionOf([values, UNKNOWN], (each) => each) : values;
}

async function valueOfDeclaration(resolver: Resolver, site: Declared, env: Env): Promise<Values> {
  const { file, term } = site;
  switch (term.form) {
    case "function":
      return [{ kind: "function", site, env }];
    case "object":
      return [{ kind: "instance", site, env }];
    case "variable":
    case "parameter":
    case "field":
    case "case": {
      if (term.form === "case" && term.parameters) return [{ kind: "function", site, env }];
      if (term.type !== undefined) return resolver.valueOf(file.site(term.type), env);
      const holder = holderOf(site);
      if (term.form === "case" && holder) return [{ kind: "instance", site: holder, env }];
      const expected = term.form === "parameter" ? await expectedOfParameter(resolver, site) : [];
      if (isKnown(expected)) return expected;
      return term.values ? unionOf(term.values, (id) => resolver.valueOf(file.site(id), env)) : UNKNOWN;
    }
    default:
      return [{ kind: "type", site, env }];
  }
}

async function valueOfModule({ codebase, scopes }: Resolver, { file, term }: Site<StringTerm>): Promise<Values> {
  if (term.at === term.end) return [{ kind: "module", target: { kind: "file", path: file.path } }];
  const specifier = codebase.text(file.path).text.slice(term.at + 1, term.end - 1);
  const targets = (await scopes.targetsOf(file.path, { specifier })).filter(({ kind }) => kind !== "package");
  return targets.length > 0 ? targets.map((target) => ({ kind: "module", target })) : UNKNOWN;
}

/** Whether a written type is a name of a module that lies outside the repository, as `http.Request` is. */
async function isForeign({ scopes }: Resolver, { file, term }: Site): Promise<boolean> {
  const module = term.kind === "name" && term.receiver !== undefined ? file.site(term.receiver).term : undefined;
  if (module?.kind !== "name" || module.binding !== undefined || file.rules.typing !== "structural") return false;
  const [bound] = bindingsOf(file.facts.imports, module.name);
  return (
    bound !== undefined && (await scopes.targetsOf(file.path, bound.imported)).every(({ kind }) => kind === "package")
  );
}

/** `(A | B) & C` is `(A & C) | (B & C)`. A chain of calls may double an intersection at each step, so its size is bounded. */
function intersect(parts: readonly Values[]): Values {
  let rows: Values[] = [[]];
  for (const part of parts.filter(({ length }) => length > 0)) {
    const alternatives = rows.length * part.length > MAX_PARTS ? UNKNOWN : part;
    rows = rows.flatMap((row) =>
      alternatives.map((value) => [...new Set([...row, ...(value.kind === "both" ? value.parts : [value])])]),
    );
  }
  return rows.map((row) => ({
    kind: "both",
    parts: row.length > MAX_PARTS ? [...row.slice(0, MAX_PARTS - 1), ...UNKNOWN] : row,
  }));
}

export async function evaluate(resolver: Resolver, site: Site, env: Env): Promise<Values> {
  const { file, term } = site;
  const read = (id: TermId): Promise<Values> => resolver.valueOf(file.site(id), env);
  const later =
    (id: TermId): Lazy =>
    () =>
      read(id);
  switch (term.kind) {
    case "name":
      return valueOfName(resolver, site as Site<NameTerm>, env);
    case "declaration":
      return valueOfDeclaration(resolver, site as Declared, env);
    case "call":
      return valueOfCall(resolver, site as Site<CallTerm>, env);
    case "instance":
      if (!term.typeArguments && (await isForeign(resolver, file.site(term.type)))) return FOREIGN;
      return nameIfUnknown(
        resolver,
        file.site(term.type),
        await instantiate(resolver, await read(term.type), term.typeArguments?.map(later)),
      );
    case "cast":
      return read(term.type);
    case "self":
    case "super":
      return (await valueOfSelf(resolver, site, env, term.kind)).map((value) =>
        term.isType && value.kind === "instance" ? { ...value, kind: "type" } : value,
      );
    case "either":
      return term.parts.length > MAX_BRANCHES ? UNKNOWN : unionOf(term.parts, read);
    case "both": {
      const parts: Values[] = [];
      for (const id of term.parts.slice(0, MAX_PARTS)) parts.push(await read(id));
      return intersect(parts);
    }
    case "list":
      return builtIn(resolver, file, "__List", [() => unionOf(term.parts.slice(0, MAX_PARTS), read)]);
    case "map":
      return builtIn(resolver, file, "__Map", term.parts.map(later));
    case "tuple":
      return [{ kind: "tuple", items: term.parts.slice(0, MAX_PARTS).map(later) }];
    case "spread":
      return take(resolver, file, await read(term.of), "element");
    case "index":
      if (term.key !== undefined) return valueOfIndex(resolver, file, await read(term.of), later(term.key));
      return take(resolver, file, await read(term.of), "index");
    case "element":
    case "key":
    case "unwrap":
      return take(resolver, file, await read(term.of), term.kind);
    case "item":
      return itemOf(resolver, file, await read(term.of), term.position, term.isLoose);
    case "guarded":
      return file.site(term.of).term.kind === "call"
        ? guardedBy(resolver, file.site(term.of) as Site<CallTerm>, env)
        : [];
    case "picked":
      return valueOfPicked(resolver, site as Site<PickedTerm>, env);
    case "text":
      return builtIn(resolver, file, "__String");
    case "tested":
      return valueOfTested(resolver, site as Site<TestedTerm>, env);
    case "result":
      return preferKnown(
        await unionOf(await callablesOf(resolver, file, await read(term.of)), (each) => resultOf(resolver, each)),
      );
    case "parameters":
      return parametersAsTuple(resolver, file, await read(term.of));
    case "promised":
      return builtIn(resolver, file, "__Promise", [async () => take(resolver, file, await read(term.of), "unwrap")]);
    case "module":
      return valueOfModule(resolver, site as Site<StringTerm>);
    case "string":
      return (await builtIn(resolver, file, "__String"))
        .filter(isDeclarative)
        .map((value) => ({ ...value, literals: [site as Site<StringTerm>] }));
    case "hole":
      return read(term.of);
    case "joined":
      return read(term.typed);
    case "expected":
      return resolver.expectedOf(site);
    case "plain":
    case "nothing":
      return [];
    case "unknown":
      return UNKNOWN;
  }
}
