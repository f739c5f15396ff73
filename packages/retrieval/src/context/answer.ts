import type { Graph } from "../graph.js";
import { withHandlers } from "../routes/requests.js";
import { simplifyName } from "../search/terms.js";
import { type Ranked, rankFiles } from "./ranking/rank.js";
import { describeFile } from "./report/describe-file.js";
import { CORE_FILES, fitAnswer, maxFilesFor } from "./report/fit-budget.js";
import { countUnsearched, findUnknown, findUnmatched } from "./report/gaps.js";
import { MAX_REQUEST_LENGTH } from "./request/issue-text.js";
import { parseRequest } from "./request/request.js";
import { addSource } from "./source/add-source.js";
import { findNamed, type Named } from "./source/named.js";
import type { Answer, ContextFile, Question, UnknownName } from "./types.js";

/** In tokens, for an answer without source. One with source has a default in bytes, in `add-source.ts`. */
const DEFAULT_BUDGET = 2000;
/**
 * After the first `CORE_FILES`, a file this far behind the best is left out. In log odds, 5 is 150 times less likely.
 */
const MAX_SCORE_GAP = 5;
/** Of the files that declare a name, this many come first. */
const LEADING_DEFINITIONS = 3;

/** Named files, the files that declare a named symbol, and then the other good matches. */
function orderFiles(ranked: readonly Ranked[], { paths, symbols }: Named): { leading: Ranked[]; others: Ranked[] } {
  const declaring = symbols.map(({ definitions }) => [...new Set(definitions.map(({ file }) => file.path))]);
  const turns = Array.from({ length: LEADING_DEFINITIONS }, (_, turn) => declaring.flatMap((own) => own[turn] ?? []));
  const first = new Set([...paths, ...turns.flat()]);
  const leading = [...first].flatMap((path) => ranked.find((match) => match.path === path) ?? []);
  const rest = ranked.filter(({ path }) => !first.has(path));
  const floor = (rest[0]?.score ?? 0) - MAX_SCORE_GAP;
  return { leading, others: rest.filter(({ score }, place) => leading.length + place < CORE_FILES || score >= floor) };
}

async function search(graph: Graph, text: string, within: Question["within"]) {
  const request = parseRequest(text);
  const ranking = await rankFiles(request, graph, within);
  const named = await findNamed(request, ranking);
  return { request, ranking, named };
}

/**
 * Replaces an unknown name by a declared one that differs only in case or punctuation, such as `nest_item` by
 * `$nestItem`. That saves the caller a second request.
 */
function respell(text: string, unknown: readonly UnknownName[]): string {
  return text.replace(/[\w$]+/g, (word) => {
    const [nearest] = unknown.find(({ name }) => name === word)?.nearest ?? [];
    return nearest !== undefined && simplifyName(nearest) === simplifyName(word) ? nearest : word;
  });
}

export async function composeAnswer(graph: Graph, question: Question): Promise<Answer> {
  const { within, source, budget = DEFAULT_BUDGET, envelope = () => ({}) } = question;
  const text = await withHandlers(graph, question.request);
  const first = await search(graph, text, within);
  const unknown = await findUnknown(first.request, first.named, graph, first.ranking, question.isOutside);
  const respelled = respell(text, unknown);
  const { request, ranking, named } = respelled === text ? first : await search(graph, respelled, within);
  const { leading, others } = orderFiles(ranking.ranked, named);
  const good = [...leading, ...others];
  const describe = async (match: Ranked): Promise<ContextFile> =>
    describeFile(match, await ranking.read(match.path), request, ranking, graph);
  const gaps = {
    unmatched: findUnmatched(request, ranking),
    ...(unknown.length > 0 && { unknown }),
    ...((source || good.length === 0) && { unsearched: countUnsearched(ranking.corpus) }),
    ...(question.request.length > MAX_REQUEST_LENGTH && { requestCutAt: MAX_REQUEST_LENGTH }),
  };

  const found = { graph, request, ranking, named, leading, others, gaps, describe };
  const withSource = source ? await addSource(found, { within, budget: question.budget, envelope }) : undefined;
  if (withSource) return withSource;
  const files = await Promise.all(good.slice(0, maxFilesFor(budget)).map(describe));
  const entries = source ? files.map((file) => ({ ...file, excerpts: [] })) : files;
  return fitAnswer({ files: entries, omitted: good.length - files.length, ...gaps }, budget, envelope());
}
