import { type MountFact, ROOT_ROUTER, type Route, type RouteFact, UNKNOWN_PART } from "@project-map/core-model";
import { segment } from "./paths.js";

/** Mounts multiply. Past this many ways to one route, the rest are said as one partial path. */
const MAX_WAYS = 16;
const MAX_DEPTH = 32;

interface Way {
  readonly path: string;
  readonly isWhole: boolean;
}

type MountsOf = (router: string) => readonly MountFact[];

function prefixed({ prefix, except }: MountFact, path: string): string {
  return except?.includes(segment(path.replace(/‹[^›]*›/g, ""))) ? path : prefix + path;
}

function* waysTo(router: string, path: string, mountsOf: MountsOf, below: readonly string[]): Generator<Way> {
  if (router === ROOT_ROUTER) return yield { path, isWhole: true };
  const all = below.length < MAX_DEPTH && !below.includes(router) ? mountsOf(router) : [];
  const ownPath = all.filter(({ on }) => !on).reduce((tail, mount) => prefixed(mount, tail), path);
  const stated = all.filter(({ on, mode }) => on && mode !== "fallback");
  const mounts = stated.length > 0 ? stated : all.filter(({ on }) => on);
  if (mounts.length === 0) return yield { path: ownPath, isWhole: false };
  for (const mount of mounts) {
    const tail = prefixed(mount, mount.mode === "override" ? path : ownPath);
    yield* waysTo(mount.on ?? "", tail, mountsOf, [...below, router]);
  }
}

function tidy(path: string, fill: RouteFact["fill"]): string {
  return `/${path}`
    .replace(/‹(\w+)(?:\|([^›]*))?›/g, (_, key: string, fallback = UNKNOWN_PART) => fill?.[key] ?? fallback)
    .replace(/\/{2,}/g, "/")
    .replace(/…(\/?…)+/g, UNKNOWN_PART)
    .replace(/^\/…/, UNKNOWN_PART);
}

/** The URLs of a file's linked routes, one for each chain of mounts that leads to a route. */
export function joinRoutes(routes: readonly RouteFact[], mountsOf: MountsOf): Route[] {
  const joined = new Map<string, Route>();
  for (const { on, fill, path: own, ...route } of routes) {
    const ways: Way[] = [];
    for (const way of waysTo(on, own, mountsOf, [])) {
      if (ways.push(ways.length < MAX_WAYS ? way : { path: UNKNOWN_PART + own, isWhole: false }) > MAX_WAYS) break;
    }
    for (const way of ways) {
      const path = tidy(way.path, fill);
      const isWhole = way.isWhole && !path.includes(UNKNOWN_PART);
      const key = `${route.verb} ${path}`;
      const isNew = !joined.has(key) || (isWhole && joined.get(key)?.partial);
      if (isNew && !/^…\/?$/.test(path)) joined.set(key, { ...route, path, ...(!isWhole && { partial: true }) });
    }
  }
  return [...joined.values()];
}
