// One step further from the code that is shown: what it calls, the handler of a URL in it, and the template it renders.

import { fullNameOf } from "@project-map/code-graph";
import { nameOf, type SymbolFact } from "@project-map/core-model";
import { elideSecrets } from "@project-map/secrets";
import { codeOf, type Graph } from "../../graph.js";
import { toLine } from "../../plain-text.js";
import { findRequestsIn, placeOfHandler } from "../../routes/index.js";
import type { Corpus } from "../../search/corpus.js";
import { findMentioning } from "../../search/find-name.js";
import { findNames, findRendered } from "../../templates.js";
import { isRoutine, type Passage } from "../ranking/passages.js";
import type { ReadFile } from "../ranking/read-file.js";
import type { RelatedPlace } from "../types.js";

export interface Origin {
  readonly file: ReadFile;
  readonly passage: Passage;
}

type Place = Pick<RelatedPlace, "path" | "line" | "name">;

const MAX_CALLS = 40;
const MAX_CALLEES = 5;
const MAX_TEMPLATES = 6;
const MAX_STRINGS = 12;
/** What more files than this mention, such as a logger, tells nothing about the code that calls it. */
const MIN_COMMON = 20;
const COMMON_SHARE = 0.05;

const placeOf = (path: string, symbol: SymbolFact): Place => ({
  path,
  line: symbol.line,
  name: toLine(fullNameOf(symbol), 80),
});

async function findCallees(graph: Graph, corpus: Corpus, { file, passage }: Origin): Promise<Place[]> {
  const common = Math.max(MIN_COMMON, COMMON_SHARE * corpus.rows.length);
  return (await codeOf(graph).findCallees(file.path, passage, MAX_CALLS))
    .filter(
      ({ path, symbol }) =>
        isRoutine(symbol) && (path === file.path || findMentioning(corpus, symbol.name).length <= common),
    )
    .map(({ path, symbol }) => placeOf(path, symbol));
}

/** The handlers of the URLs that the code requests. A route's own declaration is no request. */
async function findHandlers(graph: Graph, from: string, passage: Passage): Promise<RelatedPlace[]> {
  const hops: RelatedPlace[] = [];
  for (const { written, routes } of (await findRequestsIn(graph, from, passage)).slice(0, MAX_STRINGS)) {
    const [route] = routes;
    if (!route) continue;
    hops.push({ relation: "handler", of: toLine(elideSecrets(written)), ...(await placeOfHandler(graph, route)) });
  }
  return hops;
}

/** A name that stands for many templates alike leads to the first few. */
function findTemplates(graph: Graph, { file, passage }: Origin, strings: readonly string[]): Place[] {
  const paths = findRendered(graph, file.path, strings, passage.symbol ? [passage.symbol] : []);
  return paths.slice(0, MAX_TEMPLATES).map((path) => ({ path, line: 1 }));
}

/** Callers are found as the uses of a name are. */
export async function findHops(graph: Graph, corpus: Corpus, origin: Origin): Promise<RelatedPlace[]> {
  const { file, passage } = origin;
  const of = toLine(passage.symbol ? fullNameOf(passage.symbol) : nameOf(file.path), 80);
  const strings = await findNames(graph, file.path, passage);
  const isRouter = file.facts.routing?.routes?.some(({ line }) => passage.start <= line && line <= passage.end);
  const hops = isRouter ? [] : await findHandlers(graph, file.path, passage);
  for (const place of findTemplates(graph, origin, strings)) hops.push({ relation: "template", of, ...place });
  const callees = await findCallees(graph, corpus, origin);
  const others = callees.filter(({ path, line }) => path !== file.path || line !== passage.symbol?.line);
  others.sort((a, b) => Number(b.path === file.path) - Number(a.path === file.path));
  for (const place of others.slice(0, MAX_CALLEES)) hops.push({ relation: "callee", of, ...place });
  return hops;
}
