// What `callers` starts from, beside the declarations that a request names.
import { fullNameOf } from "@project-map/code-graph";
import type { Named } from "../named/find-named.js";
import { isRoutine } from "../ranking/passages.js";
import type { Search } from "../search.js";
import { declarationAt } from "./find-callers.js";
import { findUsage, type Usage } from "./find-usage.js";
import { type Spot, toSpots } from "./spots.js";

/** The most declarations whose callers are looked for, where the request names none. */
const MAX_POINTED = 30;
const FILES_FOR_POINTED = 80;

/** The declarations around the request's lines. If it names none, also those in its ranges, or else its matches or files. */
export async function findPointed(search: Search, named: Named, matched: readonly Spot[]): Promise<Usage[]> {
  const spots: Spot[] = [];
  for (const { file, lines, ranges } of named.files) {
    const starts = file.facts.symbols.filter(
      (symbol) =>
        named.symbols.length === 0 &&
        isRoutine(symbol) &&
        ranges.some(({ start, end }) => symbol.line <= end && start <= symbol.end),
    );
    spots.push(...(await toSpots(search, file, [...lines, ...starts.map(({ line }) => line)], true)));
  }
  if (named.symbols.length + spots.length === 0) spots.push(...matched);
  if (named.symbols.length + spots.length === 0)
    for (const { file } of named.files)
      spots.push(
        ...file.facts.symbols
          .filter((symbol) => symbol.exported && isRoutine(symbol))
          .map((symbol) => ({ file, lines: [symbol.line], around: [symbol] })),
      );
  const usages: Usage[] = [];
  for (const declaration of spots.flatMap((spot) => declarationAt(spot) ?? []))
    if (
      !usages.some(({ declarations }) => declarations[0]?.symbol === declaration.symbol) &&
      usages.length < MAX_POINTED
    )
      usages.push(await findUsage(search, fullNameOf(declaration.symbol), [declaration], FILES_FOR_POINTED));
  return usages;
}
