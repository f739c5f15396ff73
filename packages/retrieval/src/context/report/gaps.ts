// What an answer reports as missing: the names and words that match nothing, and the files that were not searched.
import { nameOf, stemOf } from "@project-map/core-model";
import { kindOf } from "@project-map/source-facts";
import type { Graph } from "../../graph.js";
import type { Corpus } from "../../search/corpus.js";
import { findMentioning } from "../../search/find-name.js";
import { findNearestNames } from "../../search/nearest-names.js";
import type { Ranking } from "../ranking/rank.js";
import type { Name, Request } from "../request/request.js";
import type { Named } from "../source/named.js";
import type { Answer, Question, UnknownName } from "../types.js";

const MAX_UNMATCHED = 5;
const MAX_UNKNOWN = 4;
const MAX_NEAREST = 3;
/** If more files than this may mention a name, they are not checked, and the name is not reported as unknown. */
const MAX_FILES_CHECKED = 30;

export function findUnmatched({ title }: Request, { evidence }: Ranking): string[] {
  const unmatched = title.words.filter((word) => !word.isFiller && evidence.weights.get(word) === 0);
  return unmatched.slice(0, MAX_UNMATCHED).map(({ text }) => text);
}

async function isAbsent(name: Name, graph: Graph, { corpus, examined, read }: Ranking): Promise<boolean> {
  for (const { path } of examined) if ((await read(path)).held.has(name)) return false;
  const paths = findMentioning(corpus, name.text);
  const word = new RegExp(`(?<![\\w$])${name.text.replaceAll("$", "\\$")}(?![\\w$])`);
  return paths.length <= MAX_FILES_CHECKED && !paths.some((path) => word.test(graph.text(path).text));
}

/**
 * The request's names and paths that the project lacks. None for an issue, which is full of names from its reporter's
 * code.
 */
export async function findUnknown(
  request: Request,
  named: Named,
  graph: Graph,
  ranking: Ranking,
  isOutside: Question["isOutside"],
): Promise<UnknownName[]> {
  const { title, isIssue } = request;
  const unknown: UnknownName[] = [];
  for (const { text, whole = text, form } of isIssue ? [] : title.paths) {
    const found = ranking.evidence.foundPaths.find((own) => own.text === text);
    const isPath =
      form !== "module" && text.includes("/")
        ? kindOf(text) !== "other"
        : kindOf(text) === "source" && !/^[A-Z][a-z]+\.js$/.test(text);
    if (!isPath || form === "module" || found?.isExact) continue;
    const alike = ranking.ranked
      .map(({ path }) => path)
      .filter((path) => nameOf(path).toLowerCase().includes(stemOf(text).toLowerCase()));
    const nearest = (found?.paths ?? alike).slice(0, MAX_NEAREST);
    unknown.push(isOutside?.(whole) ? { name: whole, nearest, outside: true } : { name: text, nearest });
  }
  const known = new Set([
    ...named.symbols.map(({ name }) => name.text),
    ...ranking.ranked.slice(0, MAX_FILES_CHECKED).map(({ path }) => stemOf(path)),
  ]);
  for (const name of isIssue ? [] : title.names) {
    const isIdentifier =
      name.isCode &&
      /^[\w$]+$/.test(name.text) &&
      !known.has(name.text) &&
      (name.isQuoted || /[a-z][A-Z]|_/.test(name.text));
    if (unknown.length >= MAX_UNKNOWN || !isIdentifier || !(await isAbsent(name, graph, ranking))) continue;
    const nearest = (await findNearestNames(graph, name.text)).slice(0, MAX_NEAREST);
    // A plain word may occur in another case or inflection. If it does not, `findUnmatched` reports it.
    if (nearest.length > 0 || !/^[A-Za-z][a-z]*$/.test(name.text)) unknown.push({ name: name.text, nearest });
  }
  return unknown.slice(0, MAX_UNKNOWN);
}

export function countUnsearched({ rows }: Corpus): NonNullable<Answer["unsearched"]> {
  const counts: Record<string, number> = {};
  for (const row of rows) if (row[5] !== "text") counts[row[5]] = (counts[row[5]] ?? 0) + 1;
  return Object.fromEntries(Object.entries(counts).sort());
}
