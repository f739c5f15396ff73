import type { Route } from "@project-map/core-model";
import type { Link } from "../links/link.js";
import type { OutlineSymbol } from "../outline/outline-file.js";
import type { Use } from "../use.js";

export interface RouteReference extends Omit<Route, "path"> {
  readonly url: string;
  /** The file that declares the route. */
  readonly path: string;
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
