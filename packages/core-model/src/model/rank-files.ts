import { type Area, areaOfDirectory, isStory } from "../area.js";
import type { SymbolFact } from "../facts.js";
import { type FileKind, type FileTraits, type TraitsOf, typedPath } from "../file-traits.js";
import { singularOf } from "../inflect.js";
import { compareText, joinPath, nameOf, stemOf } from "../paths.js";
import { mapInSteps, type Steps } from "../steps.js";
import { splitWords } from "../words.js";
import { type Bulk, bulkOf } from "./bulk.js";
import { magnitude } from "./counts.js";
import type { DirectoryInput, Incoming, LinkedFile } from "./types.js";

type TypedFile = LinkedFile & FileTraits;

export interface RankedFile extends TypedFile {
  readonly area: Area;
  /** Hand-written code that is not a test file, a story or a tool's settings. */
  readonly isCode: boolean;
  /** Code that the product is made of: not tests, tooling, migrations, translations or an empty package marker. */
  readonly isProduct: boolean;
  readonly isEntry: boolean;
  readonly bulk: Bulk | undefined;
  /** How much it deserves to be named or described. One more stands for twice as much code. */
  readonly weight: number;
  /** Public top-level symbols, most important first. */
  readonly exported: readonly SymbolFact[];
  /** Paths of the files that test it. */
  readonly tests: readonly string[];
}

/** The weights of files whose size says nothing of their worth, or is not known because they are never read. */
export const KIND_WEIGHT: Readonly<Record<FileKind, number>> = {
  source: 10,
  manifest: 10,
  markup: 8,
  document: 8,
  config: 7,
  other: 7,
  lock: 3,
  asset: 3,
  secret: 3,
};
/** The weight of a test beside its source, a tool's settings or one of many bulk files. */
export const MINOR_WEIGHT = 6;
/** The weight of a file or directory that is looked for by name, whatever its size: a manifest, a schema, the CI. */
export const LANDMARK_WEIGHT = 15;
const DOT_FILE_WEIGHT = 4;

const SYMBOL_WEIGHT = {
  class: 4,
  function: 4,
  module: 1,
  constant: 2,
  type: 1,
  method: 1,
  reexport: 0,
  field: 0,
} as const;

/** How far a symbol is named after `subject`, from 0 to 1. */
export function nameOverlap(symbol: string, subject: string): number {
  const words = splitWords(subject).map(singularOf);
  const own = splitWords(symbol).map(singularOf);
  if (own.join("") === words.join("")) return 1;
  const shared = words.filter((word) => own.includes(word)).length;
  return shared / Math.max(1, words.length + own.length - shared);
}

function rankExports(dir: string, file: TypedFile): SymbolFact[] {
  const subject = subjectOf(dir, file);
  // In `plugins/`, the export that ends in "plugin" is what the file is there for.
  const family = singularOf(splitWords(nameOf(dir)).at(-1) ?? "");
  const methods = new Map<string, number>();
  for (const { owner } of file.facts.symbols) if (owner) methods.set(owner, (methods.get(owner) ?? 0) + 1);
  const unique = new Map<string, { symbol: SymbolFact; score: number }>();
  for (const symbol of file.facts.symbols) {
    if (!symbol.exported || symbol.owner || symbol.kind === "module" || symbol.name === "*" || unique.has(symbol.name))
      continue;
    const overlap = symbol.kind === "reexport" ? 0 : nameOverlap(symbol.name, subject);
    const minor = /(Error|Options|Opts|Props|Result|Exception)$|^(_|Err[A-Z]|Mock)/.test(symbol.name) ? 2 : 0;
    const score =
      SYMBOL_WEIGHT[symbol.kind] +
      5 * overlap +
      (singularOf(splitWords(symbol.name).at(-1) ?? ".") === family && !minor ? 2 : 0) +
      magnitude(methods.get(symbol.name) ?? 0) +
      (symbol.doc ? 0.5 : 0) -
      minor;
    unique.set(symbol.name, { symbol, score });
  }
  return [...unique.values()].sort((a, b) => b.score - a.score).map(({ symbol }) => symbol);
}

/** What a file is about by its name: its stem, or its directory's name where the stem is only a convention. */
export function subjectOf(dir: string, { name, isFront }: TypedFile): string {
  return isFront ? nameOf(dir) : stemOf(name);
}

/** A file that only marks its directory as a package. */
export function isMarker({ isFront, facts }: TypedFile): boolean {
  return isFront && !facts.doc && !facts.entry && facts.symbols.length + facts.imports.length === 0;
}

/**
 * Size is the best predictor of where changes are made. Files of types alone weigh less: they are large and seldom
 * read.
 */
function weightOfCode({ isTypes, facts }: TypedFile, isEntry: boolean): number {
  const size = facts.sizeClass ?? KIND_WEIGHT.source;
  return size + (isEntry ? 1 : 0) - (isTypes ? 1 : 0);
}

/** A script has the traits of its shebang's language, but only its own name can make it a test. */
function typeFile(file: LinkedFile, traitsOf: TraitsOf): TypedFile {
  const traits = traitsOf(typedPath(file.name, file.facts));
  // In Node 20, a spread that more properties follow is many times slower than this.
  return Object.assign({}, file, traits, { hasTestName: traitsOf(file.name).hasTestName });
}

function rankFile(dir: string, dirArea: Area, file: TypedFile, incoming: readonly Incoming[]): RankedFile {
  const { name, facts, kind, hasTestName } = file;
  const area = hasTestName ? "test" : dirArea;
  const bulk = bulkOf(joinPath(dir, name));
  const isCode = kind === "source" && !facts.unparsed && !hasTestName && !file.isSettings && !isStory(name);
  const isEntry = isCode && (facts.entry === true || incoming.some(({ relation }) => relation === "entry"));
  const isMain = (isCode || (hasTestName && dirArea === "test" && !facts.unparsed)) && !bulk && !isMarker(file);
  const tests = incoming.filter(({ relation }) => relation === "test").map(({ from }) => from);
  let weight = name.startsWith(".") ? DOT_FILE_WEIGHT : KIND_WEIGHT[kind];
  if (isMain) weight = Math.max(MINOR_WEIGHT + 1, weightOfCode(file, isEntry));
  else if (kind === "source" || bulk) weight = Math.min(weight, MINOR_WEIGHT);
  return Object.assign({}, file, {
    area,
    isCode,
    isProduct: isMain && area === "product",
    isEntry,
    bulk,
    weight,
    exported: rankExports(dir, file),
    tests: tests.sort((a, b) => a.length - b.length || compareText(a, b)),
  });
}

/** Most important first, by local measures only. */
export function* rankFiles({ dir, files, incoming, traitsOf }: DirectoryInput): Steps<RankedFile[]> {
  const byName = new Map<string, Incoming[]>(files.map(({ name }) => [name, []]));
  for (const edge of incoming) byName.get(edge.name)?.push(edge);
  const area = areaOfDirectory(dir);
  const ranked = yield* mapInSteps(files, (file) =>
    rankFile(dir, area, typeFile(file, traitsOf), byName.get(file.name) ?? []),
  );
  return ranked.sort((a, b) => b.weight - a.weight || compareText(a.name, b.name));
}
