import { type Declaration, keyOf } from "@project-map/code-graph";
import type { Graph, PlacedRoute } from "../graph.js";
import { describeSymbol } from "../outline/outline-file.js";
import { findHandler } from "../routes/handlers.js";
import { findNearRoutes } from "../routes/near-routes.js";
import { searchRequests } from "../routes/requests/requests-to.js";
import { matchServing } from "../routes/serving.js";
import { standInsOf } from "../routes/stand-ins.js";
import type { Url } from "../routes/url.js";
import type { NearRoutes, References, RouteReference } from "./types.js";

function toReference({ file, route: { path, ...route }, operation }: PlacedRoute): RouteReference {
  const described = operation && { openApi: true as const, ...(operation.id && { operationId: operation.id }) };
  return { ...route, url: path, path: file, ...described };
}

async function describeNear(graph: Graph, url: Url): Promise<NearRoutes> {
  const { under, unread, otherVerbs, tails } = await findNearRoutes(graph, url);
  return {
    under: under.map(toReference),
    unread: unread.map(toReference),
    otherVerbs: otherVerbs.map(toReference),
    tails: tails.map(toReference),
  };
}

function listBelow(routes: readonly PlacedRoute[], url: Url): PlacedRoute[] {
  const prefix = `/${url.steps.slice(0, -1).join("/")}/`.replace("//", "/");
  return routes.filter(
    ({ route: { verb, path } }) =>
      (prefix === "/" || `${path.toLowerCase()}/`.startsWith(prefix)) && (verb ?? url.verb) === (url.verb ?? verb),
  );
}

/** The routes that serve a URL, their handlers and the requests to them. `/api/*` only lists the routes below `/api`. */
export async function findRouteReferences(
  graph: Graph,
  name: string,
  url: Url,
  isWanted: (path: string) => boolean,
): Promise<References> {
  const empty = { name, definitions: [], uses: [], nearest: [], unsearched: 0 };
  const isKept = ({ file }: PlacedRoute): boolean => isWanted(file);
  if (name.endsWith("/*")) {
    const list = (routes: readonly PlacedRoute[]) => listBelow(routes, url).filter(isKept).map(toReference);
    const operations = list(await standInsOf(graph));
    return { ...empty, routes: list(graph.routes()), ...(operations.length > 0 && { operations }) };
  }
  const matches = (await matchServing(graph, url, graph.routes().filter(isKept))).filter(({ placed }) =>
    isKept(placed),
  );
  if (matches.length === 0) return { ...empty, routes: [], nearRoutes: await describeNear(graph, url) };
  const handlers = new Map<string, Declaration>();
  for (const { placed } of matches) {
    const handler = await findHandler(graph, placed);
    if (handler) handlers.set(`${keyOf(handler)} ${handler.symbol.line}`, handler);
  }
  const { uses, unsearched } = await searchRequests(
    graph,
    matches.map(({ placed }) => placed),
    url,
  );
  return {
    ...empty,
    routes: matches.map(({ placed, lacking, swallowed }) => ({
      ...toReference(placed),
      ...(lacking + swallowed > 0 && { inexact: true as const }),
    })),
    definitions: [...handlers.values()].map(({ path, symbol }) => ({ path, ...describeSymbol(symbol) })),
    uses,
    ...(unsearched > 0 && { unsearchedForRequests: unsearched }),
  };
}
