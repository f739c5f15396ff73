// What a file is to the frameworks that it uses, by its imports and declarations.

import { type FileFacts, groupBy, type Sort, type SymbolFact } from "@project-map/core-model";
import { isNamedAfter, lastPartOf } from "../text/names.js";
import type { FrameworkRules, LanguageFrameworks, Match } from "./rules.js";

/** A file is of a sort if this share of its declarations is. */
const MIN_SHARE = 1 / 3;
const MAX_BASES = 3;

type FrameworkFacts = Pick<FileFacts, "frameworks" | "library" | "sorts" | "unit" | "entry">;

interface Subject {
  readonly path: string;
  readonly top: readonly SymbolFact[];
  readonly methods: readonly SymbolFact[];
}

function matches(match: Match, { name, signature, bases = [], marks = [] }: SymbolFact): boolean {
  return (
    (match.name?.test(name) ?? true) &&
    (match.signature?.test(signature) ?? true) &&
    (!match.base || bases.some((base) => match.base?.test(lastPartOf(base)))) &&
    (!match.writtenBase || bases.some((base) => match.writtenBase?.test(base))) &&
    (!match.mark || marks.some((mark) => match.mark?.test(mark)))
  );
}

function isNamesake({ name, owner, default: isDefault }: SymbolFact, path: string): boolean {
  return !owner && (isDefault === true || isNamedAfter(path, name));
}

/** Whether some declarations are what the file is there for. Its helpers, constants and aliases count for nothing. */
function speakFor({ path }: Subject, some: readonly SymbolFact[], all: readonly SymbolFact[]): boolean {
  if (some.length === 0) return false;
  if (some.some((symbol) => isNamesake(symbol, path))) return true;
  const chosen = new Set(some);
  const others = all.filter((one) => !chosen.has(one) && one.exported && /^(class|function|method)$/.test(one.kind));
  // Beside a class that bears the file's name, another type is a helper of that one.
  const isBeside =
    others.some((one) => one.kind === "class" && isNamesake(one, path)) && some.length < others.length + 1;
  return (!isBeside || some.some(({ owner }) => owner)) && some.length >= (some.length + others.length) * MIN_SHARE;
}

function isPathAlone(match: Match): boolean {
  return !(match.base ?? match.writtenBase ?? match.mark ?? match.name ?? match.signature);
}

/** The declarations for which a rule holds, if it holds for the file. */
function findMatching(match: Match, file: Subject): readonly SymbolFact[] | undefined {
  if (match.path && !match.path.test(file.path)) return undefined;
  if (isPathAlone(match)) return [];
  const all = match.methods ? [...file.top, ...file.methods] : file.top;
  const some = all.filter((symbol) => matches(match, symbol));
  return (match.every ? some.length > 0 && some.length === all.length : speakFor(file, some, all)) ? some : undefined;
}

function declares(match: Match | undefined, { path, top }: Subject): boolean {
  if (!match || !(match.path?.test(path) ?? true)) return false;
  return isPathAlone(match) || top.some((symbol) => matches(match, symbol));
}

function sortIn(frameworks: readonly FrameworkRules[], file: Subject, proof: Sort["proof"]): Sort[] {
  for (const { name, sorts = [] } of frameworks) {
    for (const rule of sorts) {
      const found = findMatching(rule, file);
      if (found) return [{ lead: name, name: rule.is, proof, ...(found.length <= 1 && { isSingle: true }) }];
    }
  }
  return [];
}

function sortsByBase({ idleBases, relationTo }: LanguageFrameworks, file: Subject): Sort[] {
  const pairs = file.top.flatMap((type) => [...new Set(type.bases?.map(lastPartOf))].map((base) => ({ base, type })));
  const heirs = [...groupBy(pairs, ({ base }) => base)]
    .filter(([base]) => !idleBases?.test(base))
    .map(([base, same]) => [base, same.map(({ type }) => type)] as const);
  // A file of many types has at most a few bases that a third of them share.
  const likely = heirs.sort(([, a], [, b]) => b.length - a.length).slice(0, 2 * MAX_BASES);
  return likely
    .filter(([, types]) => speakFor(file, types, file.top))
    .slice(0, MAX_BASES)
    .map(([name, [type]]) => ({
      lead: relationTo?.(name, type?.signature ?? "") ?? "subtypes of",
      name,
      proof: "base",
    }));
}

export function readFrameworks(rules: LanguageFrameworks, path: string, facts: FileFacts): FrameworkFacts {
  const file: Subject = {
    path,
    top: facts.symbols.filter(
      ({ owner, kind, exported }) => !owner && kind !== "reexport" && (exported || kind !== "module"),
    ),
    methods: facts.symbols.filter(({ kind }) => kind === "method"),
  };
  const isUsed = ({ imports, files }: FrameworkRules): boolean =>
    files?.test(path) || facts.imports.some(({ specifier }) => imports?.test(specifier));
  const used = rules.frameworks.filter(isUsed);
  const applying = rules.frameworks.filter((one) => !(one.imports ?? one.files) || used.includes(one));
  const starting = applying.filter(({ starts }) => declares(starts, file));
  const frameworks = [...new Set([...used.filter(({ isStack }) => isStack), ...starting].map(({ name }) => name))];
  const library = frameworks[0] ?? used.find(({ imports }) => imports)?.name;
  const proven = sortIn(applying, file, "framework");
  const sorts =
    proven.length > 0
      ? proven
      : [...sortsByBase(rules, file), ...sortIn(rules.plain ? [rules.plain] : [], file, "syntax")];
  const maker = applying.find(({ unit }) => unit?.signs.some((sign) => declares(sign, file)));
  return {
    ...(frameworks.length > 0 && { frameworks }),
    ...(library && { library }),
    ...(sorts.length > 0 && { sorts }),
    ...(maker?.unit && { unit: { framework: maker.name, name: maker.unit.name, parts: maker.unit.parts } }),
    ...(starting.length > 0 && { entry: true }),
  };
}
