// Where a named declaration is used: everywhere in the product, and in the first few tests.
import type { Declaration, FoundUse } from "@project-map/code-graph";
import { familyOf, kindOf } from "@project-map/source-facts";
import { codeOf } from "../../graph.js";
import { createLikelihood, MAX_QUOTED_GUESSES } from "../../refs/likely-use.js";
import { isRoutine } from "../ranking/passages.js";
import { isProduct, prefer, type Search } from "../search.js";

export interface Usage {
  readonly name: string;
  readonly declarations: readonly Declaration[];
  /** Certain ones first. An import counts only where its name has no other use. */
  readonly uses: readonly FoundUse[];
  /** How many more lines match by name alone. Where there are many such, only the likely ones are among the uses. */
  readonly unlikely: number;
  /** Some files that may hold a use in the product were not read. */
  readonly isCut: boolean;
}

const MAX_TESTS = 3;
const MAX_CODE_GUESSES = 30;

const isGuess = ({ definition }: FoundUse): boolean => definition === undefined;

/** Takes out the matches by name alone that are prose or another language's code and, of many, the less likely. */
function dropUnlikely(uses: readonly FoundUse[], declarations: readonly Declaration[]): FoundUse[] {
  const isLikely = createLikelihood(declarations.map(({ symbol }) => symbol));
  const families = new Set(declarations.map(({ path }) => familyOf(path)));
  const name = declarations[0]?.symbol.name ?? "";
  const isCallable = declarations.every(({ symbol }) => isRoutine(symbol));
  const isProse = ({ text }: FoundUse): boolean =>
    /^\p{L}\p{Ll}*$/u.test(name) && new RegExp(`(^|\\p{L} )${name} \\p{L}`, "u").test(text);
  const isForeign = ({ path }: FoundUse): boolean =>
    isCallable && kindOf(path) === "source" && !families.has(familyOf(path));
  const guesses = uses.filter((use) => isGuess(use) && !(use.kind === "text" ? isProse(use) : isForeign(use)));
  const inCode = guesses.filter(({ kind }) => kind === "code");
  // Where no type is known, calls on any object may be all the uses that a method has.
  const mayBeAll = uses.every(isGuess) && inCode.length <= MAX_CODE_GUESSES;
  const kept = new Set(guesses.length <= MAX_QUOTED_GUESSES ? guesses : mayBeAll ? inCode : guesses.filter(isLikely));
  return uses.filter((use) => !isGuess(use) || kept.has(use));
}

/** The files whose uses are all listed. What tests or examples declare is used there, and a mock may have to be generated again. */
function createScope(search: Search, declarations: readonly Declaration[]): (path: string) => boolean {
  const { graph, ranking } = search;
  const homes = new Set(declarations.map(({ path }) => ranking.standingOf(path)));
  return (path) =>
    isProduct(search, path) ||
    homes.has(ranking.standingOf(path)) ||
    (graph.isGenerated(path) && kindOf(path) === "source");
}

export async function findUsage(
  search: Search,
  name: string,
  declarations: readonly Declaration[],
  maxFiles: number,
): Promise<Usage> {
  const isInScope = createScope(search, declarations);
  const { uses, unread } = await codeOf(search.graph).findUses(declarations, {
    maxFiles,
    isWanted: (path) => search.isWanted(path) && isInScope(path),
  });
  const isOwnLine = ({ path, line }: FoundUse): boolean =>
    declarations.some((each) => each.path === path && each.symbol.line === line);
  const others = uses.filter((use) => use.kind !== "override" || !isOwnLine(use));
  const all = prefer(others, ({ kind }) => kind !== "import");
  const kept = dropUnlikely(all, declarations);
  return { name, declarations, uses: kept, unlikely: all.length - kept.length, isCut: unread > 0 };
}

/** The first use in each of a few tests. */
export async function findTestUses(search: Search, { declarations }: Usage): Promise<FoundUse[]> {
  if (declarations.length === 0) return [];
  const isInScope = createScope(search, declarations);
  const { uses } = await codeOf(search.graph).findUses(declarations, {
    maxFiles: MAX_TESTS,
    isWanted: (path) => search.isWanted(path) && !isInScope(path) && search.ranking.standingOf(path) === "test",
  });
  const isLikely = createLikelihood(declarations.map(({ symbol }) => symbol));
  const likely = uses.filter((use) => !isGuess(use) || isLikely(use));
  const tests = prefer(likely, ({ kind }) => kind !== "import");
  return tests.filter((use, at) => tests.findIndex(({ path }) => path === use.path) === at);
}
