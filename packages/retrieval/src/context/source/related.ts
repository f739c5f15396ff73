// Finds the callers, callees, handlers and templates of the best declarations, and the passages to show for them.
import { fullNameOf } from "@project-map/code-graph";
import { countLeading } from "@project-map/core-model";
import { codeOf } from "../../graph.js";
import { toLine } from "../../plain-text.js";
import type { Usage } from "../places/find-usage.js";
import { isRoutine, rangeOf } from "../ranking/passages.js";
import type { Ranking } from "../ranking/rank.js";
import type { Definition, Search } from "../search.js";
import type { RelatedPlace } from "../types.js";
import type { Candidate, Suspect } from "./choose-ranked.js";
import { findHops, type Origin } from "./hops.js";

export type Site = Omit<Candidate, "logChance">;

const ORIGINS = 2;
const MAX_NAMED_ORIGINS = 6;
const FILES_FOR_CALLERS = 6;
const MAX_CALLERS = 3;
const FEW_USES = 6;
const LINES_AROUND = 5;
/** The chance that one of the callees, or one of a name's uses, has to change too. */
const LEADS_CHANCE = 0.4;
/** Handlers and templates come first, because a search for the request's words is least likely to find them. */
const ORDER: readonly RelatedPlace["relation"][] = ["handler", "template", "listener", "caller", "callee"];

async function findCallers(
  { file, passage: { symbol } }: Origin,
  { graph, ranking, isWanted }: Search,
): Promise<RelatedPlace[]> {
  if (!symbol || !isRoutine(symbol)) return [];
  const { uses } = await codeOf(graph).findUses([{ path: file.path, symbol }], {
    maxFiles: FILES_FOR_CALLERS,
    isWanted: (path) => isWanted(path) && graph.isMapped(path) && ranking.standingOf(path) === "code",
  });
  const of = toLine(fullNameOf(symbol), 80);
  return uses
    .filter(({ certain, through, kind }) => (certain || through) && kind === "code")
    .slice(0, MAX_CALLERS)
    .map(({ path, line, in: name }) => ({
      relation: "caller",
      of,
      path,
      line,
      ...(name && { name: toLine(name, 80) }),
    }));
}

/**
 * Starts from the named functions, and then from the best passages. Callers are looked for only if no function is
 * named, since a named one's callers are listed among its uses.
 */
export async function findRelated(
  search: Search,
  definitions: readonly Definition[],
  suspects: readonly Suspect[],
): Promise<RelatedPlace[]> {
  const named = definitions.flatMap(({ file, symbol }): Origin[] =>
    isRoutine(symbol) ? [{ file, passage: { ...rangeOf(symbol), symbol } }] : [],
  );
  const best = suspects.slice(0, ORIGINS).flatMap(({ file }): Origin[] => {
    const [passage] = file.passages.filter(({ match }) => match > 0).sort((a, b) => b.score - a.score);
    return passage && file.reading === "text" ? [{ file, passage }] : [];
  });
  const related = named.length === 0 && best[0] ? await findCallers(best[0], search) : [];
  for (const origin of [...named, ...best].slice(0, Math.max(ORIGINS, Math.min(MAX_NAMED_ORIGINS, named.length)))) {
    related.push(...(await findHops(search.graph, search.ranking.corpus, origin)));
  }
  const seen = new Set<string>();
  return related
    .filter(({ path, line }) => search.isWanted(path) && !seen.has(`${path}:${line}`) && seen.add(`${path}:${line}`))
    .sort((a, b) => ORDER.indexOf(a.relation) - ORDER.indexOf(b.relation));
}

/** The routines that the shown code calls, and the passages of well-ranked files that use a named declaration. */
export async function findLeads(
  names: readonly Usage[],
  related: readonly RelatedPlace[],
  { read, examined, standingOf }: Ranking,
): Promise<Candidate[]> {
  const isLikely = (path: string): boolean =>
    standingOf(path) !== "test" && examined.some((match) => match.path === path);
  const groups = [
    related.filter(({ relation }) => relation === "callee"),
    ...names.map(({ uses }) => uses.filter(({ path }) => isLikely(path))),
  ];
  const leads = groups.flatMap((places) =>
    places.map(async ({ path, line }) => {
      const file = await read(path);
      const passage = file.passages[countLeading(file.passages, ({ end }) => end < line)] ?? { start: line, end: line };
      return { file, passage, logChance: Math.log(LEADS_CHANCE / Math.max(FEW_USES, places.length)) };
    }),
  );
  return Promise.all(leads);
}

/** The lines around the uses of a name that has only a few, and the best passage of each handler and template. */
export async function findSites(
  names: readonly Usage[],
  related: readonly RelatedPlace[],
  { read, standingOf }: Ranking,
): Promise<Site[]> {
  const few = names.flatMap(({ uses }) => {
    const own = uses.filter(({ path, definition }) => definition !== undefined && standingOf(path) === "code");
    return own.length <= FEW_USES ? own : [];
  });
  const around = few.map(async ({ path, line }) => {
    const file = await read(path);
    const { start = line, end = line } = file.passages.find((passage) => passage.end >= line) ?? {};
    return { file, passage: { start: Math.max(start, line - LINES_AROUND), end: Math.min(end, line + LINES_AROUND) } };
  });
  const across = related
    .filter(({ relation }) => relation === "handler" || relation === "template")
    .map(async ({ relation, path, line }) => {
      const file = await read(path);
      const [best] =
        relation === "handler"
          ? file.passages.filter(({ end }) => end >= line)
          : file.passages.toSorted((a, b) => b.score - a.score);
      return { file, passage: best ?? { start: line, end: line } };
    });
  return Promise.all([...across, ...around]);
}
