import { type Declaration, keyOf } from "@project-map/code-graph";
import type { Graph, PlacedRoute } from "../graph.js";
import { describeSymbol } from "../outline/outline-file.js";
import { checkQuotes } from "../quoting.js";
import { findHandler, findRoutes, type Url } from "../routes/find-route.js";
import { findRequestsTo } from "../routes/requests.js";
import type { References, RouteReference } from "./types.js";

function toReference({ file, route: { path, ...route } }: PlacedRoute): RouteReference {
  return { ...route, url: path, path: file };
}

/** The routes that serve a URL, their handlers and the requests to them. `/api/*` only lists the routes below `/api`. */
export async function findRouteReferences(
  graph: Graph,
  name: string,
  url: Url,
  isWanted: (path: string) => boolean,
): Promise<References> {
  const all = graph.routes().filter(({ file }) => isWanted(file));
  const empty = { name, definitions: [], uses: [], nearest: [], unsearched: 0 };
  if (name.endsWith("/*")) {
    const prefix = `/${url.steps.slice(0, -1).join("/")}/`.replace("//", "/");
    const below = all.filter(
      ({ route: { verb, path } }) =>
        (prefix === "/" || `${path.toLowerCase()}/`.startsWith(prefix)) && (verb ?? url.verb) === (url.verb ?? verb),
    );
    return { ...empty, routes: below.map(toReference) };
  }
  const routes = findRoutes(all, url);
  const handlers = new Map<string, Declaration>();
  for (const route of routes) {
    const handler = await findHandler(graph, route);
    if (handler) handlers.set(keyOf(handler), handler);
  }
  return {
    ...empty,
    routes: routes.map(toReference),
    definitions: [...handlers.values()].map(({ path, symbol }) => ({ path, ...describeSymbol(symbol) })),
    uses: checkQuotes(graph, await findRequestsTo(graph, routes, url)),
  };
}
