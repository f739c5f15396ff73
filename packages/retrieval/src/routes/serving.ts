// From a URL to the routes that serve it.

import type { Graph, PlacedRoute } from "../graph.js";
import { bestOf, chooseServing, isExact, type Match, matchRead } from "./match-routes.js";
import { standInsOf } from "./stand-ins.js";
import type { Url } from "./url.js";

/** The OpenAPI files are read only if they may add something. */
export async function withStandIns(graph: Graph, url: Url, matches: readonly Match[]): Promise<Match[]> {
  return isExact(matches[0]) ? bestOf(matches) : chooseServing(url, matches, await standInsOf(graph));
}

export function matchServing(graph: Graph, url: Url, routes = graph.routes()): Promise<Match[]> {
  return withStandIns(graph, url, matchRead(routes, url));
}

/** The routes that fit a URL best. There are several where they differ in their verbs, or fit equally well. */
export async function findServing(graph: Graph, url: Url): Promise<PlacedRoute[]> {
  return (await matchServing(graph, url)).map(({ placed }) => placed);
}
