// The routes of the whole project, and those that serve a URL.
import type { ViewRoute } from "@project-map/core/view";
import { chooseServing, matchRead, type PlacedRoute, type Url } from "@project-map/retrieval/lookup";
import type { Node, Tree } from "./tree.js";

export interface RouteIn extends PlacedRoute {
  readonly node: Node;
  readonly route: ViewRoute;
}

export function listRoutes({ nodes, data }: Tree): RouteIn[] {
  return nodes.flatMap((node) => (data.routes[node.id] ?? []).map((route) => ({ file: node.path, node, route })));
}

/** What `refs` answers. A route is not exact if it, or the URL, is taken to lack a prefix. */
export function findServing(routes: readonly RouteIn[], url: Url): (RouteIn & { readonly isExact: boolean })[] {
  const read = routes.filter(({ route }) => !route.isOperation);
  const standIns = routes.filter(({ route }) => route.isOperation);
  return chooseServing(url, matchRead(read, url), standIns).map(({ placed, lacking, swallowed }) => ({
    ...(placed as RouteIn),
    isExact: lacking + swallowed === 0,
  }));
}

/** The routes that other files declare, and that this one handles. */
export function findHandledIn(tree: Tree, file: Node): RouteIn[] {
  return listRoutes(tree).filter(({ node, route }) => node !== file && route.handledAt?.[0] === file.id);
}

/** One line may declare many routes, as that of a resource does. */
export function idOfRoute({ verb = "", path }: ViewRoute): string {
  return `route ${verb} ${path}`;
}
