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
 * `register(0)` (its first parameter). In a path, `«name»` or `«name|default»` is a constant, and
 * `‹key|default›` is filled in by the route or by a mount above it.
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
  /** By the name of a class, or the number of an object. */
  readonly shapes?: Readonly<Record<string, ShapeFact>>;
}

/** A class or an object that decides which routes another file's declaration stands for. */
export interface ShapeFact {
  /** What a class extends, or what an object is an instance of. */
  readonly bases?: readonly string[];
  readonly methods?: readonly string[];
  /** Attributes and options, each as a list of texts. */
  readonly values?: Readonly<Record<string, readonly string[]>>;
  /** The methods of a view set that have a route of their own. */
  readonly actions?: readonly ActionFact[];
}

export interface ActionFact {
  readonly method: string;
  readonly verbs: readonly string[];
  readonly path: string;
  /** It lies below one item, and not below the list. */
  readonly isDetail: boolean;
}

/** The path of an `unread` route is only its prefix here. */
export interface RouteFact extends Omit<Route, "partial"> {
  readonly on: string;
  /** It is no route unless `on` turns out to be a router. */
  readonly unsure?: true;
  /** It is no route if one of these turns out to be a router. */
  readonly unless?: readonly string[];
  readonly fill?: Readonly<Record<string, string>>;
  /** The shape that gives a `method` its handler, a `view` its verbs too, an `operation` its path, or a `view set` its routes. */
  readonly shape?: { readonly kind: "method" | "view" | "view set" | "operation"; readonly name: string };
}

export interface MountFact {
  readonly router: string;
  /** Absent where the prefix is the router's own, wherever it is mounted. */
  readonly on?: string;
  /** The first of these that is a router stands in for an `on` that is none. */
  readonly or?: readonly string[];
  readonly prefix: string;
  /** It is no mount unless `on` turns out to be a router. */
  readonly unsure?: true;
  /**
   * - `fallback`: it holds only for a router with no other mount.
   * - `override`: its prefix replaces the router's own.
   * - `copy`: the router is one instance of `on`, which a function makes. It has that one's prefix and place.
   * - `absolute`: the router sees the request's whole path, so above it only the prefix of a `strip` counts.
   */
  readonly mode?: "fallback" | "override" | "copy" | "absolute" | "strip";
  /** Routes that do not get the prefix. In a path, `:` stands for one step and `*` for any text. */
  readonly except?: readonly { readonly path: string; readonly verb?: string }[];
  /** What follows the prefix in the place of a path that is empty or a lone slash. */
  readonly index?: string;
  /** Every path below it ends with a slash, unless it ends with a file's extension. */
  readonly closes?: true;
  readonly fill?: RouteFact["fill"];
}

/** `GET /parcels/{id}`. A path that is not whole says so. */
export function describeRoute({ verb, path, partial, unread }: Route): string {
  if (unread) return `${path} (not read)`;
  return `${verb ? `${verb} ` : ""}${path}${partial && !path.includes(UNKNOWN_PART) ? " (partial)" : ""}`;
}
