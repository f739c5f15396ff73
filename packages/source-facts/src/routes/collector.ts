import {
  type MountFact,
  ROOT_ROUTER,
  type RouteFact,
  type RoutingFacts,
  type ShapeFact,
} from "@project-map/core-model";
import { VERBS } from "./paths.js";

/** Gathers what the frameworks find in one file. */
export class RouteCollector {
  readonly routes: RouteFact[] = [];
  readonly mounts: MountFact[] = [];
  readonly names = new Map<string, string>();
  readonly constants = new Map<string, string>();
  readonly shapes = new Map<string, ShapeFact>();
  isRouteFile = false;
  #routers = 0;

  /** A new router, with a prefix of its own. */
  router(prefix = ""): string {
    const router = `#${this.#routers++}`;
    if (prefix) this.mount({ router, prefix });
    return router;
  }

  /** A new router that is served as it is, unless something mounts it. */
  application(prefix = ""): string {
    const router = this.router();
    this.mount({ router, on: ROOT_ROUTER, prefix, mode: "fallback" });
    return router;
  }

  /** A new router below another. */
  group(on: string, prefix: string): string {
    const router = this.router();
    this.mount({ router, on, prefix });
    return router;
  }

  mount(mount: MountFact): void {
    if (mount.router !== mount.on) this.mounts.push(mount);
  }

  /** A route for each verb. A word that is no verb, such as `any`, or no word at all stands for every verb. */
  route(verbs: readonly string[], route: Omit<RouteFact, "verb">): void {
    const known = verbs.filter((verb) => VERBS.includes(verb.toLowerCase()));
    if (known.length === 0) this.routes.push(route);
    for (const verb of known) this.routes.push({ verb: verb.toUpperCase(), ...route });
  }

  /** Says that something which cannot be read may serve URLs below the path. */
  unread(route: Omit<RouteFact, "verb" | "unread">): void {
    this.routes.push({ ...route, unread: true });
  }

  /** Mounts a router, which is said to be unread if it is defined elsewhere and not found. */
  include(mount: MountFact & { readonly on: string }, handler: string | undefined, line: number): void {
    const { router, on, prefix: path } = mount;
    this.mount(mount);
    if (!/^#\d+$/.test(router)) this.unread({ on, path, handler, line, unless: [router], unsure: true });
  }

  /** A new object with a shape. Other files find it as they find a router. */
  shaped(shape: ShapeFact): string {
    const name = this.router();
    this.shapes.set(name, shape);
    return name;
  }

  result(): RoutingFacts | undefined {
    const { routes, mounts, names, constants, shapes, isRouteFile } = this;
    if (routes.length + mounts.length + names.size + constants.size + shapes.size === 0 && !isRouteFile)
      return undefined;
    return {
      ...(isRouteFile && { isRouteFile }),
      ...(routes.length > 0 && { routes: routes.toSorted((a, b) => a.line - b.line) }),
      ...(mounts.length > 0 && { mounts }),
      ...(names.size > 0 && { names: Object.fromEntries(names) }),
      ...(constants.size > 0 && { constants: Object.fromEntries(constants) }),
      ...(shapes.size > 0 && { shapes: Object.fromEntries(shapes) }),
    };
  }
}
