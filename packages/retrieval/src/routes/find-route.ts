// From a URL, as a person or a client writes it, to the route that serves it and that route's handler.

import { type Declaration, isDefinition } from "@project-map/code-graph";
import { ancestorsOf, dirOf, nameOf, type Route, stemOf, UNKNOWN_PART } from "@project-map/core-model";
import type { Graph, PlacedRoute } from "../graph.js";
import { findDeclaring } from "../search/find-name.js";

export interface Url {
  readonly verb?: string;
  /** In lower case. A part that the client fills in is `*`. */
  readonly steps: readonly string[];
  /** The code spells out its host, so no base URL adds steps to it. */
  readonly isWhole?: boolean;
}

const URL = /^(?:([A-Za-z]{3,7}) +)?(?:https?:\/\/[^/\s]+|\$?\{[^{}]*\}|…)?(\/(?:\$?\{[^{}]*\}|[^\s?#])*)(?:[?#]\S*)?$/;
/** `:id`, `{id}`, `${id}`, `#{id}`, `<int:id>`, `[id]` and `%s`. */
const PARAMETER = /[$#]?\{.*\}|<.*>|\[.*\]|:\w+\??|\*\w*|%[sd]|…/;
const CATCH_ALL = /^\*|\{\*|\[\.\.\.|<path:|:path\}|\.\.\.\}|…/;
const OPTIONAL = /\?\}?$|^\[\[/;
/** Rails' `(/:page)` and SvelteKit's `[[lang]]`, which may stand anywhere in a path. */
const OPTIONAL_PART = /\(((?=[/.:])[^()]*)\)|\[(\[\w[^\]]*\])\]/;
const MAX_OPTIONAL_PARTS = 4;
/** A client may leave out this many steps, which its base URL supplies. */
const MAX_BASE_STEPS = 3;

function stepsOf(path: string): string[] {
  return path.toLowerCase().split("/").filter(Boolean);
}

/** Takes `/api/users/7`, `GET /api/users/:id` and `https://example.com/api/users?page=2`. */
export function parseUrl(written: string): Url | undefined {
  const [, verb, path] = URL.exec(written.trim()) ?? [];
  if (path === undefined) return undefined;
  return { verb: verb?.toUpperCase(), steps: stepsOf(path).map((step) => step.replace(PARAMETER, "*")) };
}

/** How closely a route's steps fit: two for each that is spelt out, and one for a parameter that meets a parameter. */
function fitOf(pattern: readonly string[], steps: readonly string[]): number | undefined {
  let fit = 0;
  for (const [at, own] of pattern.entries()) {
    const step = steps[at];
    const [before = "", after] = own.split(PARAMETER);
    if (at === pattern.length - 1 && CATCH_ALL.test(own)) return (step ?? "").startsWith(before) ? fit - 1 : undefined;
    if (step === undefined) return OPTIONAL.test(own) ? fit : undefined;
    if (after === undefined ? own !== step : !step.startsWith(before) || !step.endsWith(after)) return undefined;
    fit += after === undefined ? 2 : Number(step.includes("*"));
  }
  return steps.length === pattern.length ? fit : undefined;
}

/** The path with and without each of its optional parts. */
function spellOut(path: string, parts = MAX_OPTIONAL_PARTS): string[] {
  if (parts === 0 || !OPTIONAL_PART.test(path)) return [path];
  return ["$1$2", ""].flatMap((part) => spellOut(path.replace(OPTIONAL_PART, part), parts - 1));
}

/** An unknown step inside a path may stand for none, or for several. */
function stretch(path: string): string[] {
  const step = `/${UNKNOWN_PART}`;
  if (!path.includes(`${step}/`)) return [path];
  return Array.from({ length: MAX_BASE_STEPS + 1 }, (_, count) => path.replace(`${step}/`, `${step.repeat(count)}/`));
}

interface Score {
  readonly score: number;
  readonly isWhole: boolean;
}

/** Undefined if the route does not serve the URL. A whole match beats one in which either side lacks a prefix. */
export function scoreRoute(route: Route, url: Url): Score | undefined {
  if (route.verb && url.verb && route.verb !== url.verb) return undefined;
  const scores = spellOut(route.path)
    .flatMap(stretch)
    .flatMap((path) => scorePath({ ...route, path }, url) ?? []);
  return scores.sort((a, b) => b.score - a.score)[0];
}

function scorePath({ path, partial }: Route, url: Url): Score | undefined {
  const pattern = stepsOf(path.startsWith(UNKNOWN_PART) ? path.slice(UNKNOWN_PART.length) : path);
  const whole = fitOf(pattern, url.steps);
  if (whole !== undefined && (whole > 0 || pattern.length === 0)) return { score: 2 * whole + 1, isWhole: !partial };
  for (let cut = 1; cut <= MAX_BASE_STEPS; cut++) {
    const startsAlike = !url.isWhole && pattern[cut] !== undefined && pattern[cut] === url.steps[0];
    const fit =
      (startsAlike ? fitOf(pattern.slice(cut), url.steps) : undefined) ??
      (partial ? fitOf(pattern, url.steps.slice(cut)) : undefined);
    if (fit !== undefined && fit >= 2) return { score: 2 * fit, isWhole: false };
  }
  return undefined;
}

/** A route that takes all below a prefix, such as a view set's, serves many URLs that have nothing to do with each other. */
export function takesAllBelow({ path }: Route): boolean {
  return CATCH_ALL.test(stepsOf(path).at(-1) ?? "");
}

/** Whether a request may be for the URL: it has the same verb and last steps, apart from the values in them. */
export function isAlike(request: Url, url: Url): boolean {
  const isValue = (step = ""): boolean => /\*|^\d+$/.test(step);
  const tail = url.steps.slice(-request.steps.length);
  return (
    (request.verb ?? url.verb) === (url.verb ?? request.verb) &&
    request.steps.every(
      (step, at) => step === tail[at] || (at < tail.length && (step === "*" || (isValue(step) && isValue(tail[at])))),
    )
  );
}

/** The routes that fit a URL best. There are several where they differ in their verbs, or fit equally well. */
export function findRoutes(routes: readonly PlacedRoute[], url: Url): PlacedRoute[] {
  const scores = routes.map(({ route }) => scoreRoute(route, url)?.score ?? -1);
  const best = scores.reduce((most, score) => Math.max(most, score), 0);
  return routes.filter((_, at) => scores[at] === best);
}

/** The declaration that a route names as its handler, if one stands out among those of that name. */
export async function findHandler(graph: Graph, { file, route }: PlacedRoute): Promise<Declaration | undefined> {
  const [name, ...qualifiers] = route.handler?.split(".").reverse() ?? [];
  if (!name) return undefined;
  const plain = (text: string): string => text.toLowerCase().replace(/[^a-z\d/]/g, "");
  const imported = graph.edgesFrom(file).flatMap(({ target }) => (target.kind === "package" ? [] : target.path));
  const [qualifier = "", ...modules] = qualifiers.map(plain);
  const found: { declaration: Declaration; score: number }[] = [];
  for (const path of findDeclaring(await graph.corpus(), name)) {
    const isReached = path === file || imported.some((one) => path === one || path.startsWith(`${one}/`));
    const isNamed = qualifier !== "" && plain(stemOf(path) + (path.match(/\.\w+(?=\.)/)?.[0] ?? "")) === qualifier;
    const isBeside = path.startsWith(file.replace(/[^/]*$/, ""));
    if (!isReached && !isNamed && !isBeside) continue;
    for (const symbol of (await graph.facts(path)).symbols) {
      if (symbol.name !== name || !isDefinition(symbol)) continue;
      const isOwned = plain(symbol.owner?.replace(/.*[.:]/, "") ?? "?") === qualifier && symbol.owner !== undefined;
      // A type that the route names, and that lacks the method, is not to be answered with another type's.
      if (/^[A-Z]/.test(qualifiers[0] ?? "") && symbol.owner && !isOwned) continue;
      const inModules = modules.filter((module) => plain(path).includes(`/${module}/`)).length;
      // Nor with a namesake's in a module that the route does not name: `api/v1/` is not the controller above it.
      const hasNearer = ancestorsOf(dirOf(path)).some((dir) => graph.has(`${dir}/${nameOf(path)}`));
      if (isNamed && !isReached && modules.length === 0 && hasNearer) continue;
      const isHere = path === file && (qualifier === "" || isOwned);
      const isAtRoute = isHere && (symbol.start ?? symbol.line) <= route.line && route.line <= symbol.end;
      const signs = [isOwned, isNamed, isReached, isHere, isAtRoute].filter(Boolean).length;
      const depth = path.split("/").length;
      found.push({ declaration: { path, symbol }, score: signs + inModules - (isReached ? 0 : depth / 100) });
    }
  }
  const [best, next] = found.sort((a, b) => b.score - a.score);
  return best && (best.score !== next?.score || best.declaration.path === next.declaration.path)
    ? best.declaration
    : undefined;
}

/** The handler's line, or that of the route where the handler has no declaration of its own. */
export async function placeOfHandler(graph: Graph, placed: PlacedRoute): Promise<{ path: string; line: number }> {
  const handler = await findHandler(graph, placed);
  return handler ? { path: handler.path, line: handler.symbol.line } : { path: placed.file, line: placed.route.line };
}
