import { findEnclosing, fullNameOf } from "@project-map/code-graph";
import type { SymbolFact } from "@project-map/core-model";
import { toLine } from "../../plain-text.js";
import { listTerms } from "../../search/terms.js";
import { findTests } from "../../test-pairs.js";
import { definitionsIn, type Named } from "../named/find-named.js";
import type { Ranked, Ranking } from "../ranking/rank.js";
import type { ReadFile } from "../ranking/read-file.js";
import type { Concept, Name, Request } from "../request/request.js";
import type { Search } from "../search.js";
import type { ContextFile, SymbolMatch } from "../types.js";

const MAX_SYMBOLS = 4;
const MAX_TESTS = 2;
const MAX_HITS = 50;
const MAX_NAMESAKES = 4;
const MAX_REASON_WORDS = 5;
const MAX_SUMMARY_LENGTH = 100;
const MAX_NAME_LENGTH = 80;
/** A symbol is listed if it scores this share of the best one. */
const SHARE_OF_BEST = 0.4;

export function toMatch(symbol: SymbolFact): SymbolMatch {
  return { name: toLine(fullNameOf(symbol), MAX_NAME_LENGTH), line: symbol.line };
}

function explain({ file, path }: Ranked, read: ReadFile, request: Request, { evidence }: Ranking): string {
  const { signals, weights, foundPaths } = evidence;
  const list = (label: string, texts: readonly string[]): string =>
    texts.length === 0 ? "" : `${label} ${[...new Set(texts)].slice(0, MAX_REASON_WORDS).join(", ")}`;
  const telling = (concepts: readonly Concept[]): Concept[] =>
    concepts.filter(({ isFiller }) => !isFiller).sort((a, b) => (weights.get(b) ?? 0) - (weights.get(a) ?? 0));
  const { title, body } = request;
  const pathTerms = new Set(listTerms(path.replace(/(?<=[^/])\.\w+$/, "")));
  const inPath = telling([...title.words, ...body.words]).filter(({ terms }) => pathTerms.has(terms[0] ?? 0));
  const said = new Set(inPath.map(({ text }) => text));
  const inText: string[] = [];
  for (const concept of [title.phrases, title.words, body.words].flatMap(telling)) {
    const parts = concept.text.split(" ");
    if (!read.held.has(concept) || parts.every((part) => said.has(part))) continue;
    // Two characters of a script without spaces are written together.
    const isUnspaced = parts.every((part) => part.length === 1);
    inText.push(parts.length > 1 && !isUnspaced ? `"${concept.text}"` : parts.join(""));
    for (const part of parts) said.add(part);
  }
  const reasons = [
    foundPaths.some(({ paths, isExact }) => isExact && paths.includes(path)) ? "named in the request" : "",
    list(
      "declares",
      [...read.declared.keys()].filter(({ isCode }) => isCode).map(({ text }) => text),
    ),
    list(
      "path has",
      inPath.map(({ text }) => text),
    ),
    list(read.reading === "keys" ? "keys have" : "text has", inText),
    (signals.inTest[file] ?? 0) > 0 ? "its test matches" : "",
  ].filter(Boolean);
  const hasLikeCommits = (signals.pastPhrases[file] ?? 0) + (signals.pastScope[file] ?? 0) > 0.5;
  if (hasLikeCommits || (reasons.length === 0 && (signals.pastWords[file] ?? 0) > 0))
    reasons.push("changed by similar commits");
  return reasons.join("; ");
}

/** Whether `part` is `whole` without its closing punctuation, as `can_invite` is of `can_invite?`. */
const isPartOf = (part: Name, whole: Name): boolean => whole.text.replace(/\W+$/, "") === part.text;

/** The declarations that the request names, then those whose passages match best. */
function findSymbols({ passages, declared }: ReadFile): SymbolFact[] {
  const membersFirst = [...declared].sort(
    ([a], [b]) => Number(!a.owner) - Number(!b.owner) || Number(isPartOf(a, b)) - Number(isPartOf(b, a)),
  );
  const named = membersFirst.flatMap(([{ isCode }, symbols]) => (isCode ? symbols : []));
  const best = passages.filter(({ match }) => match > 0).sort((a, b) => b.match - a.match);
  const close = best.filter(({ match }) => match >= SHARE_OF_BEST * (best[0]?.match ?? 0));
  return [...named, ...close.flatMap(({ subjects }) => subjects)];
}

function findKeys({ lines, lineWeights }: ReadFile): SymbolMatch[] {
  const weighed = [...lineWeights.entries()].filter(([, weight]) => weight > 0).sort((a, b) => b[1] - a[1]);
  return weighed.slice(0, MAX_SYMBOLS).map(([line]) => ({ name: toLine(lines.slice(line), MAX_NAME_LENGTH), line }));
}

/** A file's entry without source. `hits` are its lines that match a pattern or call something named. */
export async function describeFile(
  { graph, request, ranking }: Search,
  named: Named,
  path: string,
  hits: readonly number[],
): Promise<ContextFile> {
  const [match, read] = [ranking.entryOf(path), await ranking.read(path)];
  const { facts, passages, declared } = read;
  const summary = facts.doc ?? facts.manifest?.description;
  const names = new Set<string>();
  const meant = definitionsIn(named, read);
  const around = hits.slice(0, MAX_HITS).flatMap((hit) => findEnclosing(facts.symbols, hit).slice(0, 1));
  const found = [...meant.map(({ symbol }) => symbol), ...around, ...findSymbols(read)];
  const symbols = (read.reading === "keys" ? findKeys(read) : found.map(toMatch))
    .filter(({ name }) => !names.has(name) && names.add(name))
    .slice(0, MAX_SYMBOLS);
  const [best] = passages.filter((passage) => passage.match > 0).sort((a, b) => b.match - a.match);
  const given = ranking.evidence.foundPaths.find(
    ({ paths, line }) => line && line <= read.lines.count && paths.includes(path),
  );
  const isNamed = meant.length > 0 || [...declared.keys()].some(({ isCode }) => isCode);
  const line = given?.line ?? (isNamed ? symbols[0]?.line : (hits[0] ?? best?.line));
  const { namesakes = [] } = named.files.find(({ file }) => file === read) ?? {};
  const reason = [
    meant.some(({ symbol }) => symbol.term !== undefined) && `declares ${symbols[0]?.name}`,
    explain(match, read, request, ranking),
    hits.length > 0 && "has a match or a call",
  ];
  const tests = new Set(match.standing === "test" ? [] : findTests(graph, path));
  const byScore = tests.size > MAX_TESTS ? ranking.ranked.filter((test) => tests.has(test.path)) : [];
  return {
    path,
    reason: toLine(
      reason.filter(Boolean).join("; ") ||
        (ranking.evidence.matched[match.file] ? "its words are alike" : "one step from the code shown"),
    ),
    ...(summary && { summary: toLine(summary, MAX_SUMMARY_LENGTH) }),
    ...(line && { line }),
    symbols,
    ...(facts.approximate && { approximate: true }),
    tests: [...new Set([...byScore.map((test) => test.path), ...tests])].slice(0, MAX_TESTS),
    indexes: graph.indexesTo(path),
    ...(namesakes.length > 0 && { namesakes: namesakes.slice(0, MAX_NAMESAKES) }),
  };
}
