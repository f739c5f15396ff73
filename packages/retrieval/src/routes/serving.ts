// From a URL to the routes that serve it.

import type { Graph, PlacedRoute } from "../graph.js";
import { bestOf, type Match, matchRead, matchRoutes } from "./match-routes.js";
import { standInsOf } from "./stand-ins.js";
import type { Url } from "./url.js";

/**
 * The best of the matches, and after them the operations of an OpenAPI file where there is no match, or where they
 * spell out more of the URL than a match that is not exact does.
 */
export async function withStandIns(graph: Graph, url: Url, matches: readonly Match[]): Promise<Match[]> {
  const best = bestOf(matches);
  const [first] = best;
  if (first && !first.takesRest && first.guessed === 0 && first.spelt > 0) return best;
  const described = bestOf(matchRoutes(await standInsOf(graph), url));
  return [...best, ...described.filter(({ spelt }) => !first || spelt > first.spelt)];
}

export function matchServing(graph: Graph, url: Url, routes = graph.routes()): Promise<Match[]> {
  return withStandIns(graph, url, matchRead(routes, url));
}

/** The routes that fit a URL best. There are several where they differ in their verbs, or fit equally well. */
export async function findServing(graph: Graph, url: Url): Promise<PlacedRoute[]> {
  return (await matchServing(graph, url)).map(({ placed }) => placed);
}
