import { type MountFact, ROOT_ROUTER, type Route, type RouteFact, UNKNOWN_PART } from "@project-map/core-model";
import { segment } from "./paths.js";

/** Mounts multiply. Past this many ways to one route, the rest are said as one partial path. */
const MAX_WAYS = 16;
const MAX_DEPTH = 32;
const MAX_COPIES = 4;

/** A route, with the prefixes of the mounts that have been climbed so far. */
interface Way extends Pick<RouteFact, "verb" | "path" | "fill"> {
  readonly isAbsolute?: boolean;
  readonly isWhole?: boolean;
}

type MountsOf = (router: string) => readonly MountFact[];

function isExcepted({ except = [] }: MountFact, way: Way): boolean {
  return except.some(({ path, verb }) => {
    const pattern = path.replace(/[^\w/]/g, (sign) => ({ "*": ".*", ":": "[^/]+" })[sign] ?? `\\${sign}`);
    return (
      (verb ?? way.verb) === way.verb && new RegExp(`^${pattern}$`).test(segment(way.path.replace(/‹[^›]*›/g, "")))
    );
  });
}

function climb(way: Way, mount: MountFact): Way {
  const { mode, index, closes } = mount;
  const prefix = (way.isAbsolute && mode !== "strip") || isExcepted(mount, way) ? "" : mount.prefix;
  const tail = index !== undefined && /^\/?$/.test(way.path) ? index : way.path;
  return {
    ...way,
    path: prefix + tail + (closes && !/\.\w+$/.test(tail) ? "/" : ""),
    fill: mount.fill ? { ...mount.fill, ...way.fill } : way.fill,
    isAbsolute: way.isAbsolute || mode === "absolute",
  };
}

/** A copy has the prefix of its original, and lies where that one does unless something mounts it. */
function withCopied(router: string, mountsOf: MountsOf, depth = 0): MountFact[] {
  return mountsOf(router).flatMap((mount) => {
    if (mount.mode !== "copy") return mount;
    const copied = depth < MAX_COPIES ? withCopied(mount.on ?? "", mountsOf, depth + 1) : [];
    return copied.flatMap((one): MountFact[] => {
      if (one.mode === "override") return [];
      return [one.on ? { ...one, mode: "fallback" } : one];
    });
  });
}

function* waysTo(router: string, way: Way, mountsOf: MountsOf, below: readonly string[]): Generator<Way> {
  if (router === ROOT_ROUTER) return yield { ...way, isWhole: true };
  const all = below.length < MAX_DEPTH && !below.includes(router) ? withCopied(router, mountsOf) : [];
  const own = all.filter(({ on }) => !on).reduce(climb, way);
  const stated = all.filter(({ on, mode }) => on && mode !== "fallback");
  const mounts = stated.length > 0 ? stated : all.filter(({ on }) => on);
  if (mounts.length === 0) return yield own;
  for (const mount of mounts) {
    yield* waysTo(mount.on ?? "", climb(mount.mode === "override" ? way : own, mount), mountsOf, [...below, router]);
  }
}

function tidy({ path, fill }: Way): string {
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
    for (const way of waysTo(on, { verb: route.verb, path: own, fill }, mountsOf, [])) {
      if (ways.push(ways.length < MAX_WAYS ? way : { path: UNKNOWN_PART + own, fill }) > MAX_WAYS) break;
    }
    for (const way of ways) {
      // Where an unread router's own mount is not known, neither is its prefix.
      const prefix = route.unread && tidy(way.isWhole ? way : { ...way, path: UNKNOWN_PART + way.path });
      const path = prefix ? `${prefix.replace(/\/$/, "")}/${UNKNOWN_PART}` : tidy(way);
      const isWhole = way.isWhole && !path.includes(UNKNOWN_PART);
      const key = `${route.unread ? route.handler : route.verb} ${path}`;
      const isNew = !joined.has(key) || (isWhole && joined.get(key)?.partial);
      if (isNew && !/^…\/?$/.test(path)) joined.set(key, { ...route, path, ...(!isWhole && { partial: true }) });
    }
  }
  // A base path that a setting may add is not said beside the URL without it.
  return [...joined].flatMap(([key, route]) => {
    const bare = key.includes(` ${UNKNOWN_PART}/`) ? joined.get(key.replace(` ${UNKNOWN_PART}/`, " /")) : undefined;
    return bare?.line === route.line && (route.unread || !bare.partial) ? [] : route;
  });
}
