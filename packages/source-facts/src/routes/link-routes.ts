import { type MountFact, ROOT_ROUTER, type RouteFact, type RoutingFacts, UNKNOWN_PART } from "@project-map/core-model";
import { loadResolver } from "../extraction/load-reader.js";
import { findDefinition, type RoutingTree } from "./find-definition.js";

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
    text.replace(/«([^«»]*)»/g, (_, name: string) => {
      const found = depth < MAX_NESTED_CONSTANTS && findDefinition("constant", name, from, tree, resolve);
      return found ? fill(found.value, found.path, depth + 1) : UNKNOWN_PART;
    });

  const routes = (routing.routes ?? []).flatMap(({ unsure, unless, ...route }) => {
    if (unless && routerOf(unless)) return [];
    const on = routerOf(route.on);
    return on || !unsure ? [{ ...route, on: on ?? LOST_ROUTER, path: fill(route.path) }] : [];
  });
  const mounts = (routing.mounts ?? []).flatMap(({ unsure, ...mount }) => {
    const router = routerOf(mount.router);
    const on = router && mount.on && routerOf(mount.on);
    if (!router || (unsure && !on)) return [];
    return [{ ...mount, router, on: mount.on && (on ?? LOST_ROUTER), prefix: fill(mount.prefix) }];
  });
  return { routes, mounts };
}
