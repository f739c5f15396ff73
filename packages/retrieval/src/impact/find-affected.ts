// Follows changed declarations to their users, and those to theirs.

import {
  type Declaration,
  findEnclosing,
  fullNameOf,
  isDefinition,
  keyOf,
  symbolsNamed,
} from "@project-map/code-graph";
import { dirOf, groupBy, nameOf, once, type SymbolFact, stemOf } from "@project-map/core-model";
import { familyOf, isTemplate, isTest, kindOf, loadUseRules } from "@project-map/source-facts";
import { codeOf, type Graph } from "../graph.js";
import { findMentioning } from "../search/find-name.js";
import { listTerms } from "../search/terms.js";
import type { Use } from "../use.js";
import type { AffectedFile, Indirection } from "./affected-file.js";
import { findLinked } from "./find-linked.js";
import { findGlobLoaders } from "./loads/globs.js";
import { findMocking, findMockLoaders } from "./loads/mocks.js";
import type { Change } from "./read-change.js";
import { isNamedLike, mayMeanRemoved } from "./removed-uses.js";

/** Code that changed, or that uses something affected. */
export interface ReachedCode {
  readonly path: string;
  /** Undefined for code outside any declaration. */
  readonly symbol: SymbolFact | undefined;
  /** Undefined if it changed itself. */
  readonly tie?: AffectedFile;
  readonly strength: number;
}

export interface Reach {
  /** Each file once, by its strongest tie. Changed files and tests are among them. */
  readonly files: ReadonlyMap<string, AffectedFile>;
  /** How strongly each file is tied to the change: about 1 for the only user of a changed declaration. */
  readonly strengths: ReadonlyMap<string, number>;
  /** All the affected code. A runner starts some of it, such as a fixture, without any use of its name. */
  readonly code: readonly ReachedCode[];
  /** The search stopped before it had followed every user. */
  readonly isCut: boolean;
}

/** How many files are read for the users of what changed, and then for the users of those. */
const DIRECT_READS = 600;
const FURTHER_READS = 60;
const FILES_PER_FURTHER_NAME = 20;
/** What is left of a tie after a step within a file, a step to another file, and a match by name alone. */
const DECAY = { within: 0.8, across: 0.5, unsure: 0.5 };
/** A name that more declarations have says too little by itself. */
const MAX_NAMESAKES = 3;

interface Step extends Declaration {
  readonly distance: number;
  readonly strength: number;
  readonly certain: boolean;
  /** Only the calls of the methods that it implements are sought. Its type leads to its other users. */
  readonly isImplementation?: true;
}

const countDistinct = once((declarations: readonly Declaration[]) => new Set(declarations.map(keyOf)).size);

class Walk {
  readonly files = new Map<string, AffectedFile>();
  readonly strengths = new Map<string, number>();
  readonly steps = new Map<string, Step>();
  readonly code: ReachedCode[] = [];
  readonly #done = new Set<string>();
  isCut = false;

  constructor(readonly graph: Graph) {}

  add(file: AffectedFile, strength: number): void {
    const known = this.files.get(file.path);
    const rank = ({ certain, distance, line, how }: AffectedFile): number =>
      (certain ? 0 : 100) + distance + (line ? 0 : 0.5) + (how ? 0.25 : 0);
    if (!known || rank(file) < rank(known)) this.files.set(file.path, file);
    this.strengths.set(file.path, (this.strengths.get(file.path) ?? 0) + strength);
  }

  queue(step: Step): void {
    const key = keyOf(step);
    if (!this.#done.has(key) && step.strength > (this.steps.get(key)?.strength ?? 0)) this.steps.set(key, step);
  }

  /** Returns how many files it read. */
  async follow(step: Step, maxFiles: number): Promise<number> {
    const { graph } = this;
    const { path, symbol, distance } = step;
    this.#done.add(keyOf(step));
    this.steps.delete(keyOf(step));
    const { scopes } = codeOf(graph);
    const namesakes = symbol.owner ? await scopes.declaredNear(path, symbol.name) : [];
    const isTelling =
      symbol.owner !== undefined && symbol.term === undefined && countDistinct(namesakes) <= MAX_NAMESAKES;
    // Libraries have members such as `append` too, and those are not among the namesakes.
    const isPlainWord = listTerms(symbol.name).length < 2;
    const rules = await scopes.rulesOf(path);
    const file = { path, facts: await graph.facts(path), tree: graph.tree };
    const isShared = symbol.exported || symbol.owner || rules?.visibility?.declaresIn(file).length;
    const isWanted = (other: string): boolean =>
      other === path ||
      (Boolean(isShared) && familyOf(other) === familyOf(path) && (graph.isMapped(other) || isTest(other)));
    const found = await codeOf(graph).findUses([step], { maxFiles, isWanted });
    this.isCut ||= found.unread > 0;
    const isUser = ({ kind, definition, receiver, through }: Use): boolean => {
      if (step.isImplementation) return through !== undefined;
      if (definition !== undefined) return true;
      const isMember = kind === "code" && (receiver !== undefined || rules?.hasImplicitSelf === true);
      return isTelling && isMember && (!isPlainWord || isNamedLike(receiver ?? "", symbol.owner ?? ""));
    };
    await this.addUses(found.uses.filter(isUser), step, fullNameOf(symbol), distance + 1);
    return found.read;
  }

  async addUses(
    uses: readonly Use[],
    step: Omit<Step, "symbol">,
    via: string,
    distance: number,
    how?: Indirection,
  ): Promise<void> {
    const spread = Math.sqrt(new Set(uses.map(({ path }) => path)).size);
    const counted = new Set<string>();
    for (const use of uses.toSorted((a, b) => Number(a.kind === "import") - Number(b.kind === "import"))) {
      const { path, line } = use;
      // A call through an interface or an alias is tied to the declaration too.
      const isTied = use.certain || use.through !== undefined;
      const certain = step.certain && isTied;
      const strength = step.strength * (use.definition === undefined ? DECAY.unsure : 1);
      const place = { path, line, ...(use.in && { in: use.in }), ...(use.through && { through: use.through }) };
      const tie = { ...place, via, from: step.path, distance, certain, ...(how && { how }) };
      if (path !== step.path && counted.size < counted.add(path).size) this.add(tie, strength / spread);
      if (use.kind === "import") continue;
      const around = findEnclosing((await this.graph.facts(path)).symbols, line).find(isDefinition);
      this.code.push({ path, symbol: around, tie, strength: strength / spread });
      // What a mock replaces does not run.
      if (how === "mock" || (path !== step.path && !this.graph.isMapped(path))) continue;
      const symbol = around && (await toUsedSymbol(this.graph, path, around));
      const next = path === step.path ? strength * DECAY.within : (strength * DECAY.across) / spread;
      // A step within a file is not counted, so that a caller of the changed file is at distance 1.
      const steps = path === step.path ? distance - 1 : distance;
      const isLeaf = isTest(path) && this.graph.edgesTo(path).length === 0 && path !== step.path;
      if (symbol && !isLeaf) this.queue({ path, symbol, distance: steps, strength: next, certain });
    }
  }

  /** What still names a declaration that is gone, and has no other to mean. */
  async followRemoved(path: string, symbol: SymbolFact): Promise<void> {
    const { graph } = this;
    const { scopes } = codeOf(graph);
    const isUnique = (await scopes.declaredNear(path, symbol.name)).length === 0;
    const importers = new Set(graph.edgesTo(path).map(({ from }) => from));
    const isNear = (other: string): boolean => importers.has(other) || dirOf(other) === dirOf(path);
    const isWanted = (other: string): boolean =>
      familyOf(other) === familyOf(path) && (isNear(other) || (isUnique && (symbol.exported || !graph.has(path))));
    const options = { name: symbol.name, isWanted, maxFiles: FURTHER_READS };
    const { uses, unread } = await codeOf(graph).findUses([], options);
    this.isCut ||= unread > 0;
    const step = { path, distance: 0, strength: 1, certain: false };
    const meant: Use[] = [];
    for (const use of uses)
      if (use.kind !== "text" && (await mayMeanRemoved(graph, path, symbol, use))) meant.push(use);
    await this.addUses(meant, step, fullNameOf(symbol), 1);
  }

  /** What loads the file by a pattern or as a mock, and what puts a mock in its place. */
  async followLoaders(change: Change): Promise<void> {
    const { graph } = this;
    const loaders = [
      ...(await findGlobLoaders(graph, change.path)),
      ...(await findMockLoaders(graph, change.path)),
      ...(await findMocking(graph, change)),
    ];
    for (const { path, line, how, via = change.path } of loaders) {
      const [around] = findEnclosing((await graph.facts(path)).symbols, line);
      const use = { path, line, in: around && fullNameOf(around), certain: how !== "filled-in", definition: 0 };
      const step = {
        path: change.path,
        distance: 0,
        strength: DECAY.across / Math.sqrt(loaders.length),
        certain: true,
      };
      await this.addUses([{ ...use, kind: "code", text: "" }], step, via, 1, how);
    }
  }

  /** Importers and, of a file that no import leads to, such as a stylesheet or a deleted file, the code that names it. */
  async followFile(path: string): Promise<void> {
    const { graph } = this;
    const tie = { via: path, from: path, distance: 1 };
    const importers = graph.edgesTo(path).filter(({ relation, name }) => relation === "import" && name !== "");
    for (const { from } of importers)
      this.add({ path: from, ...tie, certain: true }, DECAY.across / Math.sqrt(importers.length));
    if (isTemplate(path) || kindOf(path) === "document" || (graph.has(path) && kindOf(path) === "source")) return;
    const { paths, isCut } = await findNaming(graph, path, FURTHER_READS);
    this.isCut ||= isCut;
    const naming = paths.filter((other) => !importers.some(({ from }) => from === other));
    for (const other of naming)
      this.add({ path: other, ...tie, certain: false }, DECAY.unsure / Math.sqrt(paths.length));
  }
}

/** The files whose text has the name of a deleted module, or of a file that is not code, such as a stylesheet. */
async function findNaming(graph: Graph, path: string, maxFiles: number): Promise<{ paths: string[]; isCut: boolean }> {
  const isSource = kindOf(path) === "source";
  const name = isSource ? `/${stemOf(path)}` : nameOf(path);
  const namesakes = graph.paths.filter(
    (other) => other !== path && (isSource ? stemOf(other) === stemOf(path) : nameOf(other) === name),
  );
  const written = namesakes.length > 0 ? `${nameOf(dirOf(path))}/${name.replace("/", "")}` : name;
  const candidates = findMentioning(await graph.corpus(), written).filter((other) => kindOf(other) !== "document");
  const paths = candidates.slice(0, maxFiles).filter((other) => hasName(graph.text(other).text, written));
  return { paths, isCut: candidates.length > maxFiles };
}

/** Whether the text has the name, and not as a part of a longer one: `data.json` does not name `a.json`. */
function hasName(text: string, name: string): boolean {
  for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + 1)) {
    const isStart = name[0] === "/" || !/[\w.-]/.test(text[at - 1] ?? "");
    if (isStart && !/[\w-]/.test(text[at + name.length] ?? "")) return true;
  }
  return false;
}

/** The methods of a file that callers may reach by an interface or a base type, without naming the file's own types. */
async function listImplementations(graph: Graph, { path, touched }: Change): Promise<SymbolFact[]> {
  const code = codeOf(graph);
  const rules = await code.scopes.rulesOf(path);
  const types = new Set(touched.map(({ name }) => name));
  const found: SymbolFact[] = [];
  for (const symbol of (await graph.facts(path)).symbols) {
    const { kind, owner = "", name } = symbol;
    if (kind !== "method" || !types.has(owner) || !isDefinition(symbol) || rules?.constructors?.includes(name))
      continue;
    // Where a type need not say what it implements, an interface with a method of that name may be all it takes.
    const mayFit = rules?.typing !== undefined && countDistinct(await code.scopes.declaredNear(path, name)) > 1;
    if (mayFit || (await code.findOverridden({ path, symbol })).length > 0) found.push(symbol);
  }
  return found;
}

/** A constructor is used by the name of its type. */
async function toUsedSymbol(graph: Graph, path: string, symbol: SymbolFact): Promise<SymbolFact> {
  if (!symbol.owner) return symbol;
  const constructors = (await loadUseRules(path))?.constructors ?? [];
  if (isDefinition(symbol) && !constructors.includes(symbol.name)) return symbol;
  const { symbols } = await graph.facts(path);
  return symbolsNamed(symbols, symbol.owner).find(({ name, owner }) => owner !== name) ?? symbol;
}

/** With no `furtherReads`, only the direct users of declarations and keys are found. */
export async function findAffected(
  graph: Graph,
  changes: readonly Change[],
  furtherReads = FURTHER_READS,
): Promise<Reach> {
  const walk = new Walk(graph);
  const seeds: Step[] = [];
  const implementations: Step[] = [];
  for (const change of changes) {
    const { path, touched, removed, isWhole } = change;
    if (furtherReads > 0) await walk.followLoaders(change);
    if (isWhole) await walk.followFile(path);
    // What is gone is found by its name alone, so one search serves all namesakes.
    for (const namesakes of groupBy(removed, ({ name }) => name).values()) {
      await walk.followRemoved(path, namesakes.find(({ exported }) => exported) ?? (namesakes[0] as SymbolFact));
    }
    for (const each of touched) {
      await graph.pause();
      const symbol = await toUsedSymbol(graph, path, each);
      seeds.push({ path, symbol, distance: 0, strength: 1 / Math.sqrt(touched.length), certain: true });
      walk.code.push({ path, symbol: each, strength: 1 });
    }
    const methods = isWhole && change.hunks.length === 0 ? await listImplementations(graph, change) : [];
    for (const symbol of methods) {
      const strength = 1 / Math.sqrt(touched.length + methods.length);
      implementations.push({ path, symbol, distance: 0, strength, certain: true, isImplementation: true });
    }
  }
  seeds.push(...implementations);
  const linked = await findLinked(graph, changes);
  for (const { file, among } of linked.files) walk.add(file, (file.certain ? 1 : DECAY.unsure) / Math.sqrt(among));
  walk.isCut ||= linked.isCut;
  for (const seed of seeds) walk.queue(seed);
  const left = { direct: DIRECT_READS, further: furtherReads };
  const isDirect = new Set(seeds);
  for (;;) {
    const steps = [...walk.steps.values()];
    const direct = left.direct > 0 ? steps.find((step) => isDirect.has(step)) : undefined;
    const step = direct ?? (left.further > 0 ? steps.sort((a, b) => b.strength - a.strength)[0] : undefined);
    if (!step) break;
    if (direct) left.direct -= Math.max(1, await walk.follow(step, left.direct));
    else left.further -= Math.max(1, await walk.follow(step, FILES_PER_FURTHER_NAME));
  }
  return {
    files: walk.files,
    strengths: walk.strengths,
    code: walk.code,
    isCut: walk.isCut || walk.steps.size > 0,
  };
}
