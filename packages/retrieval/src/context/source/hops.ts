// One step further from the code that is shown: what it calls, the handler of a URL in it, and the template it renders.

import { dirOf, nameOf, type SymbolFact, stemOf } from "@project-map/core-model";
import { elideSecrets } from "@project-map/secrets";
import type { Graph } from "../../graph.js";
import { toLine } from "../../plain-text.js";
import { placeOfHandler } from "../../routes/find-route.js";
import { findRequested, findRequests } from "../../routes/requests.js";
import type { Corpus } from "../../search/corpus.js";
import { findDeclaring, findMentioning } from "../../search/find-name.js";
import { findRendered } from "../../templates.js";
import { fullNameOf } from "../../uses/code-file.js";
import { isRoutine, type Passage } from "../ranking/passages.js";
import type { ReadFile } from "../ranking/read-file.js";
import type { RelatedPlace } from "../types.js";

export interface Origin {
  readonly file: ReadFile;
  readonly passage: Passage;
}

type Place = Pick<RelatedPlace, "path" | "line" | "name">;

const CALL = /(?<![\w$])(?:([A-Za-z_$][\w$]{3,79})(?=[!?]?\()|(?<=<)([A-Z]\w{3,79}))/g;
const STRING = /(["'`])((?:[\w./:@-]|\$?\{[^{}\n]{0,60}\}){3,120})(?:\?[^\n"'`]{0,200})?\1/g;
const MAX_CALLS = 24;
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

/** Whether it is called bare or on its module: `text.replace(…)` is no call of a `replace` in `strings.py`. */
function isCalledFrom(path: string, name: string, text: string): boolean {
  const modules = [undefined, stemOf(path), nameOf(dirOf(path))];
  const calls = text.matchAll(
    new RegExp(`(?:([\\w$]{0,80})(?:\\.|->|::)|(?<![\\w$.>:]))${name.replaceAll("$", "\\$")}\\b`, "g"),
  );
  return [...calls].some(([, receiver]) => modules.includes(receiver));
}

/** A name leads somewhere only if the file, or exactly one file that it imports or stands beside, declares it. */
async function findCallees(graph: Graph, corpus: Corpus, { file }: Origin, text: string): Promise<Place[]> {
  const names = [...new Set([...text.matchAll(CALL)].map(([name]) => name))].slice(0, MAX_CALLS);
  const reach = new Set(
    graph.edgesFrom(file.path).flatMap(({ target }) => (target.kind === "package" ? [] : [target.path])),
  );
  const places: Place[] = [];
  for (const name of names) {
    const declaring = findDeclaring(corpus, name);
    const isOwn = file.facts.symbols.some((symbol) => symbol.name === name);
    const isDistinct = /.[A-Z_]/.test(name);
    const near = declaring.filter(
      (path) => reach.has(path) || reach.has(dirOf(path)) || dirOf(path) === dirOf(file.path),
    );
    const [path, rival] = isOwn ? [file.path] : near;
    if (path === undefined || rival !== undefined) continue;
    if (!isDistinct && !isCalledFrom(path, name, text)) continue;
    if (!isOwn && findMentioning(corpus, name).length > Math.max(MIN_COMMON, COMMON_SHARE * corpus.rows.length))
      continue;
    const symbol = (await graph.facts(path)).symbols.find((own) => own.name === name && own.kind !== "reexport");
    // A member with a plain name, such as `push`, is most likely some other type's.
    if (symbol && isRoutine(symbol) && (isDistinct || !symbol.owner)) places.push(placeOf(path, symbol));
  }
  return places;
}

/** The handlers of the URLs that the code requests. A route's own declaration is no request. */
async function findHandlers(graph: Graph, from: string, text: string): Promise<RelatedPlace[]> {
  const hops: RelatedPlace[] = [];
  for (const { written, url } of findRequests(text).slice(0, MAX_STRINGS)) {
    const [route] = findRequested(graph.routes(), url);
    if (!route || route.file === from) continue;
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
  const text = file.lines.slice(passage.start, passage.end);
  const of = toLine(passage.symbol ? fullNameOf(passage.symbol) : nameOf(file.path), 80);
  const strings = [...new Set([...text.matchAll(STRING)].map((match) => match[2] as string))].slice(0, MAX_STRINGS);
  const hops = await findHandlers(graph, file.path, text);
  for (const place of findTemplates(graph, origin, strings)) hops.push({ relation: "template", of, ...place });
  const callees = await findCallees(graph, corpus, origin, text);
  const others = callees.filter(({ path, line }) => path !== file.path || line !== passage.symbol?.line);
  for (const place of others.slice(0, MAX_CALLEES)) hops.push({ relation: "callee", of, ...place });
  return hops;
}
