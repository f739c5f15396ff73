import type { Route } from "@project-map/core-model";
import type { Link } from "../links/link.js";
import type { OutlineSymbol } from "../outline/outline-file.js";
import type { Use } from "../use.js";

export interface RouteReference extends Omit<Route, "path"> {
  readonly url: string;
  /** The file that declares the route. */
  readonly path: string;
  /** That file is an OpenAPI description, whose operation stands in for a route that was not read. */
  readonly openApi?: true;
  readonly operationId?: string;
  /** The URL matches only if a prefix is added to it, or taken from it. */
  readonly inexact?: true;
}

/** What is known of a URL that no route serves. */
export interface NearRoutes {
  /** Routers that were not read, and whose prefix fits the URL. */
  readonly under: readonly RouteReference[];
  /** The other routers that were not read. */
  readonly unread: readonly RouteReference[];
  readonly otherVerbs: readonly RouteReference[];
  /** Routes that end as the URL does. */
  readonly tails: readonly RouteReference[];
}

export interface Definition extends OutlineSymbol {
  readonly path: string;
  /** Code can run it without its name, as it does an operator, so some uses may be missing. */
  readonly runsUnnamed?: true;
}

export interface References {
  readonly name: string;
  /** Only for a URL: the routes that serve it. The definitions are then their handlers, and the uses are requests. */
  readonly routes?: readonly RouteReference[];
  /** Only for a list of routes: the operations of OpenAPI files that none of them serves. */
  readonly operations?: readonly RouteReference[];
  /** Only for a URL that no route serves. */
  readonly nearRoutes?: NearRoutes;
  /** Only for a URL: how many files may hold a request, but were past the limits of the search. */
  readonly unsearchedForRequests?: number;
  readonly definitions: readonly Definition[];
  /** Certain ones first, and the places of the links among them. */
  readonly uses: readonly Use[];
  /** Present if the name is a key, or its definition is one end of a link. */
  readonly links?: readonly Link[];
  /** Without a definition: declared names that are like the one asked for, nearest first. */
  readonly nearest: readonly string[];
  /** How many source files may hold a use, but are too large, minified or unreadable. */
  readonly unsearched: number;
}
