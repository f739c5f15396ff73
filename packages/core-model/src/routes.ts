/** Stands in a route's path for a part that is only known when the program runs. */
export const UNKNOWN_PART = "…";
/** The router that receives the application's requests. */
export const ROOT_ROUTER = "/";

/** A URL that the application serves, with the prefixes of all its mounts. */
export interface Route {
  /** In capitals. Absent where the handler takes every verb. */
  readonly verb?: string;
  /** Parameters are spelt as the framework spells them. */
  readonly path: string;
  /** The path holds an `UNKNOWN_PART`, or may lack a prefix because nothing was found that mounts its router. */
  readonly partial?: true;
  /** It stands for a router that could not be read. The path is that router's prefix and `/…`, and the handler its name. */
  readonly unread?: true;
  /** As written, with dots between its parts: `views.ping`, `UsersController.show`. Absent for a function without a name. */
  readonly handler?: string;
  /** Where the route is declared. */
  readonly line: number;
}

/**
 * What one file says about routes. A router is referred to as `#3` (made in this file), `users.router` (a name),
 * `<./users>.router` (a name in a module), `*name` (a name that any file may define), `make()` (what a function returns) or
 * `register(0)` (its first parameter). In a path, `«name»` is a constant and `‹key|default›` is filled in by the route.
 */
export interface RoutingFacts {
  /** It is where to look for routes even if it shows none, like a controller that implements a generated interface. */
  readonly isRouteFile?: true;
  readonly routes?: readonly RouteFact[];
  readonly mounts?: readonly MountFact[];
  /** The router that each of the file's names stands for. */
  readonly names?: Readonly<Record<string, string>>;
  /** Constants whose value is a URL's path. */
  readonly constants?: Readonly<Record<string, string>>;
}

export interface RouteFact extends Omit<Route, "partial"> {
  readonly on: string;
  /** It is no route unless `on` turns out to be a router. */
  readonly unsure?: true;
  /** It is no route if this turns out to be a router. */
  readonly unless?: string;
  readonly fill?: Readonly<Record<string, string>>;
}

export interface MountFact {
  readonly router: string;
  /** Absent where the prefix is the router's own, wherever it is mounted. */
  readonly on?: string;
  readonly prefix: string;
  /** It is no mount unless `on` turns out to be a router. */
  readonly unsure?: true;
  /** A `fallback` holds only for a router with no other mount. An `override` replaces the router's own prefix. */
  readonly mode?: "fallback" | "override";
  /** Paths that do not get the prefix. */
  readonly except?: readonly string[];
}

/** `GET /parcels/{id}`. A path that is not whole says so. */
export function describeRoute({ verb, path, partial }: Route): string {
  return `${verb ? `${verb} ` : ""}${path}${partial && !path.includes(UNKNOWN_PART) ? " (partial)" : ""}`;
}
