// A route and its handler define a URL, and clients request it.
import { describeRoute } from "@project-map/core-model";
import { count } from "../../fit-text.js";
import type { PlacedRoute } from "../../graph.js";
import {
  findHandler,
  findRequestsIn,
  findRoutesOf,
  findServing,
  parseUrl,
  searchRequests,
} from "../../routes/index.js";
import type { End, Key, LinkKind } from "../link.js";

interface RouteKey extends Key {
  readonly placed: PlacedRoute;
  /** Once its requests have been looked for: how many files that may have one were not read. */
  unsearched?: number;
}

const toKey = (placed: PlacedRoute): RouteKey => ({ name: describeRoute(placed.route), placed });

export default {
  name: "route",
  order: 1,
  roles: {
    route: { heading: "Declared at" },
    handler: { heading: "Handled by" },
    request: { heading: "Requested by" },
  },
  leadsTo: "handler",
  signal: /(fetch|axios|http|request|api|client|ajax)\w{0,20}(\.\w+){0,3}[(<]|\b(action|href|hx-\w+)=|\burl:/i,

  async keysOf(graph, { text = "", declarations }) {
    const url = parseUrl(text);
    const routes = url ? await findServing(graph, url) : [];
    for (const declaration of declarations) routes.push(...(await findRoutesOf(graph, declaration)));
    return [...new Set(routes)].map(toKey);
  },

  async keysOn(graph, path, range) {
    const declared = graph
      .routes()
      .filter(
        ({ file, route }) => file === path && !route.unread && range.start <= route.line && route.line <= range.end,
      );
    const all = graph.routes().length > 0 ? await findRequestsIn(graph, path, range) : [];
    const requests = all.filter(({ line }) => declared.every(({ route }) => route.line !== line));
    return [
      ...declared.map((placed) => ({ key: toKey(placed), defines: true })),
      ...requests.flatMap(({ routes: [placed], written, certain }) =>
        placed ? { key: toKey(placed), defines: false, written, certain } : [],
      ),
    ];
  },

  async findDefinitions(graph, { placed }) {
    const handler = await findHandler(graph, placed);
    const route: End = { path: placed.file, line: placed.route.line, role: "route", certain: true };
    // The route's own lines are its handler, or else say which one it has.
    if (!handler) return [{ ...route, role: "handler" }];
    return [{ path: handler.path, line: handler.symbol.line, role: "handler", certain: true }, route];
  },

  async findUses(graph, key) {
    const { uses, unsearched } = await searchRequests(graph, [key.placed]);
    key.unsearched = unsearched;
    return uses.map(({ path, line, certain }) => ({ path, line, certain, role: "request" }));
  },

  notesOn: ({ unsearched }, ends) => [
    ...(ends.some(({ role }) => role === "request") ? [] : ["No request to it was found."]),
    ...(unsearched ? [`Not searched for requests: ${count(unsearched, "more file")}.`] : []),
  ],
} satisfies LinkKind<RouteKey>;
