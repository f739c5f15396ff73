import { remember } from "@project-map/code-graph";
import { groupBy, isWithin } from "@project-map/core-model";
import { isTest } from "@project-map/source-facts";
import type { Graph } from "../graph.js";
import type { Link } from "../links/link.js";
import { withHandlers } from "../routes/index.js";
import { findNamed, MAX_NAMES, type Named } from "./named/find-named.js";
import { findAskedLinks, listShown } from "./places/find-linked.js";
import { type Matches, matchPattern } from "./places/find-matches.js";
import { type Ranked, rankFiles } from "./ranking/rank.js";
import { describeFile } from "./report/describe-file.js";
import { CORE_FILES, fitAnswer, maxFilesFor } from "./report/fit-budget.js";
import { countUnsearched, findUnmatched } from "./report/gaps.js";
import { findUnknown } from "./report/unknown.js";
import { MAX_REQUEST_LENGTH } from "./request/issue-text.js";
import { parseRequest, type Request } from "./request/request.js";
import { joinSpacedPaths, respellMembers, respellUnknown } from "./request/respell.js";
import { isPathLike } from "./request/written-paths.js";
import type { Search } from "./search.js";
import { addSource } from "./source/add-source.js";
import { makePlan, type Plan } from "./source/plan.js";
import type { Answer, ContextFile, Question } from "./types.js";

/** In tokens, for an answer without source. One with source has a default in bytes, in `add-source.ts`. */
const DEFAULT_BUDGET = 2000;
/**
 * After the first `CORE_FILES`, a file this far behind the best is left out. In log odds, 5 is 150 times less likely.
 */
const MAX_SCORE_GAP = 5;
/** A file that declares what may be a mere word comes first only if it is this close to the best. */
const MAX_WORD_GAP = 1;
/** Of the files that declare a name, this many come first. */
const LEADING_DEFINITIONS = 3;

/** Named files, the files that declare a named symbol or have a key, and then the other good matches. */
function orderFiles(
  { ranking }: Search,
  { files, symbols }: Named,
  links: readonly Link[],
): { leading: Ranked[]; others: Ranked[] } {
  const { ranked } = ranking;
  const paths = files.map(({ file }) => file.path);
  const isClose = (path: string): boolean => ranking.entryOf(path).score >= (ranked[0]?.score ?? 0) - MAX_WORD_GAP;
  const declaring = symbols.map(({ definitions, isWordlike }) =>
    [...new Set(definitions.map(({ file }) => file.path))].filter((path) => !isWordlike || isClose(path)),
  );
  const turns = Array.from({ length: LEADING_DEFINITIONS }, (_, turn) => declaring.flatMap((own) => own[turn] ?? []));
  const first = new Set([...paths, ...turns.flat(), ...links.flatMap(listShown).map(({ path }) => path)]);
  const leading = [...first].map(ranking.entryOf);
  const rest = ranked.filter(({ path }) => !first.has(path));
  const floor = (rest[0]?.score ?? 0) - MAX_SCORE_GAP;
  return { leading, others: rest.filter(({ score }, place) => leading.length + place < CORE_FILES || score >= floor) };
}

async function searchFor(
  graph: Graph,
  text: string,
  keys: readonly string[],
  question: Question,
): Promise<{ search: Search; named: Named }> {
  const { within } = question;
  const request = parseRequest(text, keys);
  const isWanted = (path: string): boolean => within?.some((dir) => isWithin(path, dir)) ?? true;
  const search = { graph, request, ranking: await rankFiles(request, graph, within), isWanted };
  return { search, named: await findNamed(search, question) };
}

function hasTooMany({ isIssue, title }: Request): boolean {
  const paths = title.text.split(/\s+/).filter(isPathLike);
  return !isIssue && Math.max(title.names.length, paths.length) > MAX_NAMES;
}

/** The lines that match a pattern, have a key or call something named, by their files. */
function listHits(matches: readonly Matches[], links: readonly Link[], plan: Plan | undefined): Map<string, number[]> {
  const spots = plan?.lists.flatMap((list) => list.spots.map(({ file, lines }) => ({ path: file.path, lines }))) ?? [];
  const linked = links.flatMap(({ places }) =>
    places.flatMap(({ path, line }) => (isTest(path) ? [] : { path, lines: [line] })),
  );
  const byPath = groupBy([...linked, ...spots, ...matches.flatMap(({ files }) => files)], ({ path }) => path);
  return new Map([...byPath].map(([path, hits]) => [path, hits.flatMap(({ lines }) => lines)]));
}

export async function composeAnswer(graph: Graph, question: Question): Promise<Answer> {
  const { source, within, patterns = [], callers = 0, budget = DEFAULT_BUDGET, envelope = () => ({}) } = question;
  const text = await withHandlers(graph, await respellMembers(graph, joinSpacedPaths(graph, question.request)));
  const { links, keys } = await findAskedLinks(graph, question);
  const first = await searchFor(graph, text, keys, question);
  const unknown = await findUnknown(first.search, first.named, question);
  const respelled = respellUnknown(text, unknown);
  const { search, named } = respelled === text ? first : await searchFor(graph, respelled, keys, question);
  const { leading, others } = orderFiles(search, named, links);
  const matches: Matches[] = [];
  for (const pattern of patterns) matches.push(await matchPattern(search, pattern, named));
  const plan = source || callers > 0 ? await makePlan(search, named, { matches, unknown, callers, links }) : undefined;
  const hits = listHits(matches, links, plan);
  const entries = new Map<string, Promise<ContextFile>>();
  const describe = (path: string): Promise<ContextFile> =>
    remember(entries, path, () => describeFile(search, named, path, hits.get(path) ?? []));
  const paths = new Set([...leading.map(({ path }) => path), ...hits.keys(), ...others.map(({ path }) => path)]);
  // Files and lines are read, and not searched for.
  const isSearch =
    named.files.length === 0 ||
    !plan ||
    plan.hasWords ||
    plan.usages.length + plan.matches.length + plan.links.length + unknown.length > 0;
  const gaps = {
    unmatched: findUnmatched(search),
    ...(unknown.length > 0 && { unknown }),
    ...(((source && isSearch) || paths.size === 0) && {
      unsearched: countUnsearched(search),
      ...(within && { within }),
    }),
    ...(hasTooMany(search.request) && { namesCutAt: MAX_NAMES }),
    ...(question.request.length > MAX_REQUEST_LENGTH && { requestCutAt: MAX_REQUEST_LENGTH }),
  };

  const found = source && plan && { search, named, plan, leading, others, gaps, describe };
  const withSource = found ? await addSource(found, question.budget, envelope) : undefined;
  if (withSource) return withSource;
  const listed = await Promise.all([...paths].slice(0, maxFilesFor(budget)).map(describe));
  const files = source ? listed.map((file) => ({ ...file, excerpts: [] })) : listed;
  return fitAnswer({ files, omitted: paths.size - files.length, ...gaps }, budget, envelope());
}
