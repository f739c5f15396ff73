// The lines that list where a named declaration is defined and used.

import { takeWhile } from "../../fit-text.js";
import { codeOf, type Graph } from "../../graph.js";
import { cutLine, toLine } from "../../plain-text.js";
import { checkQuotes } from "../../quoting.js";
import type { Use } from "../../use.js";
import { rangeOf } from "../ranking/passages.js";
import type { Ranking } from "../ranking/rank.js";
import type { NameMatch, NameUse } from "../types.js";
import type { NamedSymbol } from "./named.js";

export interface UseSearch {
  readonly graph: Graph;
  readonly ranking: Ranking;
  readonly isWanted: (path: string) => boolean;
}

const MAX_DEFINITIONS = 12;
const MAX_TEXT_LENGTH = 110;
const MIN_DEFINITIONS_ROOM = 200;

/** A name's definitions and uses. Imports are left out, and each test file is listed once. */
export async function describeName(
  { name, definitions, isCut }: NamedSymbol,
  { graph, ranking, isWanted }: UseSearch,
  maxFiles: number,
): Promise<NameMatch> {
  const declarations = definitions.map(({ file, symbol }) => ({ path: file.path, symbol }));
  const { uses, unread } = await codeOf(graph).findUses(declarations, { maxFiles, isWanted });
  const telling = uses.filter(({ kind }) => kind !== "import");
  const seen = new Set<string>();
  const kept = telling.filter(({ path }) => ranking.standingOf(path) !== "test" || (!seen.has(path) && seen.add(path)));
  return {
    name: name.owner ? `${name.owner}.${name.text}` : name.text,
    definitions: declarations.slice(0, MAX_DEFINITIONS).map(({ path, symbol }) => ({ path, ...rangeOf(symbol) })),
    uses: checkQuotes<Use>(graph, kept.length > 0 ? kept : uses).map(
      ({ path, line, in: around, certain, text, leftOut }) => ({
        path,
        line,
        ...(around && { in: toLine(around, MAX_TEXT_LENGTH) }),
        certain,
        text: cutLine(text, MAX_TEXT_LENGTH),
        ...(leftOut && { leftOut }),
      }),
    ),
    cut: isCut || unread > 0 || kept.length < telling.length || definitions.length > MAX_DEFINITIONS,
  };
}

/** The approximate bytes of a use's line in the text. It is shorter if the use before it is in the same file. */
export function sizeOfUse({ path, in: around = "", ...use }: NameUse, before?: NameUse): number {
  const text = use.leftOut ?? use.text ?? "";
  if (text === "") return 6 + (path === before?.path ? 0 : path.length + 16);
  return 12 + around.length + text.length + (path === before?.path ? 0 : path.length);
}

/** Keeps what fits the room, in bytes. A use whose line `isShown` loses its text. */
export function cutName(match: NameMatch, room: number, isShown: (use: NameUse) => boolean): NameMatch {
  const all = match.uses.map((use): NameUse => (!use.leftOut && isShown(use) ? { ...use, text: undefined } : use));
  const uses = takeWhile(all, room, (use, at) => sizeOfUse(use, all[at - 1]));
  const definitions = takeWhile(
    match.definitions,
    Math.max(room, MIN_DEFINITIONS_ROOM),
    ({ path }) => path.length + 10,
  );
  return {
    ...match,
    definitions,
    uses,
    cut: match.cut || uses.length < all.length || definitions.length < match.definitions.length,
  };
}
