// The URLs in a client's code, and in a question.

import { type Declaration, findEnclosing, fullNameOf, keyOf, remember } from "@project-map/code-graph";
import { Lines } from "@project-map/core-model";
import { areaOfFile, isTest, kindOf, languageOf } from "@project-map/source-facts";
import type { Graph, PlacedRoute } from "../graph.js";
import { cutLine } from "../plain-text.js";
import { findMentioning } from "../search/find-name.js";
import type { Use } from "../use.js";
import {
  findHandler,
  findRoutes,
  isAlike,
  parseUrl,
  placeOfHandler,
  scoreRoute,
  takesAllBelow,
  type Url,
} from "./find-route.js";

/** A string that may be a path, after a host or a placeholder for one. */
const PATH_STRING =
  /(["'`])(https?:\/\/[\w.:-]+(?=\/)|\$?\{[^{}\n]{0,60}\})?((?:[\w./:@%-]|[$#]?\{[^{}\n]{0,60}\}){2,200})(?:\?[^\n"'`]{0,200})?\1/g;
/** What stands before the string: `get(`, `Get(ctx, fmt.Sprintf(`, `post(base + `, `MethodGet, ` or `"GET", `. */
const VERB_BEFORE =
  /(?:\b(get|post|put|patch|delete|del)\w{0,5}(?:<[^()\n]{0,80}>)?\(\s*(?:[\w.]+(?:, |\(| \+ )){0,2}|(?:Method|["'])(get|post|put|patch|delete)["']?, )f?$/i;
/** A base that ends with a slash, as in `apiUrl + "users"` and `${apiUrl}users`. */
const BASE_BEFORE = /(url|uri|api|base)(\}| \+ )$/i;
const LOOK_BEHIND = 160;
const METHOD_OPTION = /^[^;]{0,80}?\bmethod: *["'](\w+)["']/;
const IN_QUESTION = /(?:\b[A-Z]{3,7} +)?(?:https?:\/\/[\w.:-]+|(?<![^\s"'`(]))\/[\w{<[:$][^\s"'`),]{0,200}/g;
const MAX_IN_QUESTION = 3;
const MAX_HANDLERS = 3;
const MAX_FILES = 500;
const MAX_TEXT = 200;

export interface Request {
  readonly written: string;
  readonly url: Url;
  readonly index: number;
}

/** The strings that look like URLs, each with the verb of the call around it. */
function findRequests(code: string): Request[] {
  return [...code.matchAll(PATH_STRING)].flatMap(({ 0: whole, 2: base = "", 3: path = "", index }) => {
    const [before, end] = [code.slice(Math.max(0, index - LOOK_BEHIND), index), index + whole.length];
    const hasBase = BASE_BEFORE.test(base || before.slice(-8));
    if (!hasBase && !path.includes("/")) return [];
    const call = VERB_BEFORE.exec(before)?.slice(1).find(Boolean);
    // Most strings with a slash inside are the names of files, modules or media types.
    if (!hasBase && !call && !path.startsWith("/")) return [];
    const verb = call?.replace(/^del$/, "delete") ?? METHOD_OPTION.exec(code.slice(end, end + 120))?.[1] ?? "";
    const isContinued = path.endsWith("/") && /^ ?[+.] ?[\w$(]/.test(code.slice(end, end + 4));
    const url = parseUrl(`${verb} /${path}${isContinued ? "*" : ""}`);
    return url ? [{ written: base + path, url: { ...url, isWhole: base.startsWith("http") }, index: end - 1 }] : [];
  });
}

/** A call such as `get("/items")` asks for data, so a page of that name gives way to an endpoint. */
function findRequested(routes: readonly PlacedRoute[], url: Url): PlacedRoute[] {
  const isEndpoint = ({ route }: PlacedRoute): boolean => route.handler !== undefined || route.line > 1 || !route.verb;
  const endpoints = url.verb ? findRoutes(routes.filter(isEndpoint), url) : [];
  return endpoints.length > 0 ? endpoints : findRoutes(routes, url);
}

/** The strings in other code that lead to one of the routes. They are certain where they spell its whole path. */
export async function findRequestsTo(graph: Graph, wanted: readonly PlacedRoute[], asked?: Url): Promise<Use[]> {
  const [corpus, routes] = [await graph.corpus(), graph.routes()];
  const words = new Set(
    wanted.flatMap(({ route }) => route.path.split("/").findLast((step) => /^[\w.-]+$/.test(step)) ?? []),
  );
  const paths = new Set([...words].flatMap((word) => findMentioning(corpus, word)));
  const taken = new Set(routes.map(({ file, route }) => `${file}:${route.line}`));
  const uses: Use[] = [];
  const isWanted = new Set(wanted);
  const hits = new Map<string, PlacedRoute | undefined>();
  const findHit = (url: Url): PlacedRoute | undefined =>
    wanted.some(({ route }) => scoreRoute(route, url) && (!takesAllBelow(route) || !asked || isAlike(url, asked)))
      ? findRequested(routes, url).find((placed) => isWanted.has(placed))
      : undefined;
  // A page among the tests is a sample of someone else's.
  const mayRequest = (path: string): boolean =>
    kindOf(path) === "source" || (kindOf(path) === "markup" && !isTest(path));
  for (const path of [...paths].filter(mayRequest).slice(0, MAX_FILES)) {
    const lines = new Lines(graph.text(path).text);
    for (const { url, index } of findRequests(lines.text)) {
      const line = lines.lineAt(index);
      if (taken.has(`${path}:${line}`)) continue;
      await graph.pause();
      const hit = remember(hits, JSON.stringify(url), () => findHit(url));
      if (!hit) continue;
      taken.add(`${path}:${line}`);
      const [around] = findEnclosing((await graph.facts(path)).symbols, line);
      const quoted = cutLine(lines.slice(line).trim(), MAX_TEXT);
      const certain = scoreRoute(hit.route, url)?.isWhole === true;
      uses.push({ path, line, ...(around && { in: fullNameOf(around) }), certain, kind: "text", text: quoted });
    }
  }
  const rank = ({ certain, path }: Use): number => (certain ? 0 : 2) + Number(areaOfFile(path) !== "product");
  return uses.sort((a, b) => rank(a) - rank(b));
}

/**
 * Names the handler, as `path:line`, of each URL in a question that a route serves. In a question of one line it takes
 * the URL's place, whose steps would otherwise be searched for as words.
 */
export async function withHandlers(graph: Graph, question: string): Promise<string> {
  let result = question;
  for (const { 0: written, index } of [...question.matchAll(IN_QUESTION)].slice(0, MAX_IN_QUESTION).reverse()) {
    const url = parseUrl(written.replace(/[.:]$/, ""));
    const routes = url && !languageOf(written) ? findRoutes(graph.routes(), url).slice(0, MAX_HANDLERS) : [];
    const places = await Promise.all(routes.map((route) => placeOfHandler(graph, route)));
    const end = index + written.length;
    const named = [...new Set(places.map(({ path, line }) => ` ${path}:${line}`))].join("");
    const isKept = !named || question.trim().includes("\n");
    result = result.slice(0, isKept ? end : index) + named + result.slice(end);
  }
  return result;
}

export async function findServing(graph: Graph, url: Url): Promise<PlacedRoute[]> {
  return findRoutes(
    graph.routes().filter(({ route }) => !route.unread),
    url,
  );
}

export async function findRoutesOf(graph: Graph, declaration: Declaration): Promise<PlacedRoute[]> {
  const found: PlacedRoute[] = [];
  for (const placed of graph.routes()) {
    if (placed.route.handler?.split(".").at(-1) !== declaration.symbol.name) continue;
    const handler = await findHandler(graph, placed);
    if (handler && keyOf(handler) === keyOf(declaration)) found.push(placed);
  }
  return found;
}

export interface FoundRequest {
  readonly line: number;
  readonly written: string;
  readonly certain: boolean;
  readonly routes: PlacedRoute[];
}

export async function findRequestsIn(
  graph: Graph,
  path: string,
  range?: { start: number; end: number },
): Promise<FoundRequest[]> {
  const lines = new Lines(graph.text(path).text);
  return findRequests(lines.text).flatMap(({ written, url, index }) => {
    const line = lines.lineAt(index);
    if (range && (line < range.start || line > range.end)) return [];
    const routes = findRequested(graph.routes(), url).filter(({ file }) => file !== path);
    return routes[0] ? [{ line, written, certain: scoreRoute(routes[0].route, url)?.isWhole === true, routes }] : [];
  });
}
