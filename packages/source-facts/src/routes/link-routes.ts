import { type MountFact, ROOT_ROUTER, type RouteFact, type RoutingFacts, UNKNOWN_PART } from "@project-map/core-model";
import { loadResolver } from "../extraction/load-reader.js";
import { expandRoute } from "./expand-route.js";
import { findDefinition, type RoutingTree } from "./find-definition.js";
import { findLineage, type Lineage } from "./lineage.js";

/** Routers have names that hold throughout the tree, and paths have their constants filled in. */
export interface LinkedRouting {
  readonly routes: readonly RouteFact[];
  readonly mounts: readonly MountFact[];
}

/** Stands for a router whose definition was not found. Nothing mounts it, so its routes are partial. */
const LOST_ROUTER = "?";
const MAX_NESTED_CONSTANTS = 4;

export async function linkRouting(path: string, routing: RoutingFacts, tree: RoutingTree): Promise<LinkedRouting> {
  const resolve = await loadResolver(path);
  const routers = new Map<string, string | undefined>([[ROOT_ROUTER, ROOT_ROUTER]]);
  const routerOf = (reference: string): string | undefined => {
    if (!routers.has(reference)) {
      const found = findDefinition("router", reference, path, tree, resolve);
      routers.set(reference, found && found.path + found.value);
    }
    return routers.get(reference);
  };
  const fill = (text: string, from = path, depth = 0): string =>
    text.replace(/«([^«»|]*)(?:\|([^«»]*))?»/g, (_, name: string, otherwise = UNKNOWN_PART) => {
      const found = depth < MAX_NESTED_CONSTANTS && findDefinition("constant", name, from, tree, resolve);
      return found ? fill(found.value, found.path, depth + 1) : otherwise;
    });
  const lineageOf = (name: string): Lineage => findLineage(name, path, tree, resolve);

  const routes = (routing.routes ?? []).flatMap(({ unsure, unless, ...route }) => {
    if (unless?.some(routerOf)) return [];
    const on = routerOf(route.on);
    if (!on && unsure) return [];
    return expandRoute(route, lineageOf).map(({ definedIn, ...one }) => ({
      ...one,
      on: on ?? LOST_ROUTER,
      path: fill(one.path, definedIn),
    }));
  });
  const mounts = (routing.mounts ?? []).flatMap(({ unsure, or = [], ...mount }) => {
    // Constants may spell the path of the file that is mounted.
    const reference = fill(mount.router);
    const router = reference.includes(UNKNOWN_PART) ? undefined : routerOf(reference);
    const found = router && mount.on && [mount.on, ...or].find(routerOf);
    const on = found ? routerOf(found) : undefined;
    if (!router || (unsure && !on)) return [];
    return [{ ...mount, router, on: mount.on && (on ?? LOST_ROUTER), prefix: fill(mount.prefix) }];
  });
  return { routes, mounts };
}
