// The callers of the named declarations, and theirs, through interfaces and overrides.
import { type Declaration, type FoundUse, fullNameOf, isType, keyOf } from "@project-map/code-graph";
import { groupBy, stemOf } from "@project-map/core-model";
import { codeOf } from "../../graph.js";
import { isRoutine } from "../ranking/passages.js";
import type { Search } from "../search.js";
import type { FileHits } from "./find-matches.js";
import { findUsage, type Usage } from "./find-usage.js";
import { readSpots, type Spot } from "./spots.js";

export interface Callers {
  /** The nearest first. */
  readonly spots: readonly Spot[];
  /** The uses of each caller whose own callers were asked for. */
  readonly usages: readonly (Usage & { readonly level: number })[];
  /** How many levels were followed in full, if fewer than were asked for. */
  readonly cutAt?: number;
}

/** More than this would not fit any answer. */
const MAX_SPOTS = 120;
const MAX_FOLLOWED = 30;
const MAX_FILES = 60;
/** Calls that match by name alone are followed if nothing else has the name, and there are at most this many. */
const MAX_GUESSES = 12;

export function toHits(uses: readonly Pick<FoundUse, "path" | "line">[]): FileHits[] {
  return [...groupBy(uses, ({ path }) => path)].map(([path, own]) => ({ path, lines: own.map(({ line }) => line) }));
}

async function findCalls({ graph, ranking }: Search, { declarations, uses }: Usage): Promise<FoundUse[]> {
  const inCode = uses.filter(({ kind, path }) => kind === "code" && !graph.isGenerated(path));
  const tied = inCode.filter(({ definition }) => definition !== undefined);
  if (inCode.length === tied.length || inCode.length - tied.length > MAX_GUESSES) return tied;
  const homes = new Set([...declarations, ...uses.filter(({ kind }) => kind === "override")].map(({ path }) => path));
  const declaring = await graph.declaring(declarations[0]?.symbol.name ?? "");
  const isUnique = declaring.every((path) => homes.has(path) || ranking.standingOf(path) === "test");
  return isUnique ? inCode : tied;
}

/** The hand-written overrides among some uses. */
export function keepOverrides({ graph }: Search, uses: readonly FoundUse[]): FoundUse[] {
  return uses.filter(({ kind, path }) => kind === "override" && !graph.isGenerated(path));
}

/** What has to keep the same signature: its overrides, what it overrides, and the other overrides of that. */
async function findRelatives(search: Search, { name, declarations, uses }: Usage): Promise<FileHits[]> {
  const bases: Declaration[] = [];
  for (const member of declarations.filter(({ symbol }) => symbol.owner !== undefined)) {
    const overridden = await codeOf(search.graph).findOverridden(member);
    bases.push(...overridden.filter(({ path }) => search.isWanted(path)));
  }
  const ofBases = bases.length > 0 ? (await findUsage(search, name, bases, MAX_FILES)).uses : [];
  const overrides = keepOverrides(search, [...uses, ...ofBases]);
  return toHits([...bases.map(({ path, symbol }) => ({ path, line: symbol.line })), ...overrides]);
}

/** The function that a spot is in or, outside any, the constant or field that it gives a value. */
export function declarationAt({ file, around }: Spot): Declaration | undefined {
  const symbol = around.find(isRoutine) ?? around.find((each) => !isType(each));
  return symbol && { path: file.path, symbol };
}

export async function findCallers(search: Search, named: readonly Usage[], levels: number): Promise<Callers> {
  const spots: Spot[] = [];
  const usages: Callers["usages"][number][] = [];
  const seen = new Set(named.flatMap(({ declarations }) => declarations.map(keyOf)));
  const names = new Set(named.map(({ name }) => name));
  // A second function of one name goes by its module too.
  const nameOf = ({ path, symbol }: Declaration): string =>
    names.size < names.add(fullNameOf(symbol)).size ? fullNameOf(symbol) : `${stemOf(path)}.${fullNameOf(symbol)}`;
  let cutAt: number | undefined;
  let subjects = named;
  for (let level = 1; subjects.length > 0; level++) {
    const callers: Declaration[] = [];
    for (const usage of subjects) {
      const calls = await readSpots(search, toHits(await findCalls(search, usage)), MAX_SPOTS, level < levels);
      spots.push(...(await readSpots(search, await findRelatives(search, usage), MAX_SPOTS)), ...calls);
      callers.push(...calls.flatMap((spot) => declarationAt(spot) ?? []));
    }
    const next = callers.filter((caller) => seen.size < seen.add(keyOf(caller)).size);
    if (level === levels || next.length === 0) break;
    if (next.length > MAX_FOLLOWED || spots.length > MAX_SPOTS) {
      cutAt = level;
      break;
    }
    const found: Callers["usages"][number][] = [];
    for (const caller of next) found.push({ ...(await findUsage(search, nameOf(caller), [caller], MAX_FILES)), level });
    usages.push(...found);
    subjects = found;
  }
  return { spots: spots.slice(0, MAX_SPOTS), usages, cutAt };
}
