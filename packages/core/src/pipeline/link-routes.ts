// A route's path depends on files that its own file never names: those that mount it. So routes are linked in two steps.
// First each directory files its mounts in the key index, under the mounted router. Then each directory with routes
// walks up those mounts and notes the keys that it read, so that a changed prefix finds exactly the routes below it.
import { type FileFacts, joinPath, type MountFact, type Route, type RouteFact } from "@project-map/core-model";
import { joinRoutes, linkRouting, type RoutingTree } from "@project-map/source-facts";
import type { Cache } from "../cache/cache.js";
import { NO_ROUTING, type Shard } from "../cache/shard.js";

/** Its providers are the files that may have routes. */
export const ROUTES_KEY = "routes:";

function mountKey(router: string): string {
  return `mounts:${router}`;
}

/** Moves a directory from the seekers of the keys that it no longer asks about to those of the new ones. */
export function replaceSeeks(cache: Cache, dir: string, before: readonly string[], after: ReadonlySet<string>): void {
  const asked = new Set(before);
  for (const key of after) if (!asked.has(key)) cache.keys.at(key).seekers.push(dir);
  for (const key of asked) {
    if (!after.has(key)) cache.keys.at(key).seekers = cache.keys.at(key).seekers.filter((seeker) => seeker !== dir);
  }
}

export class RouteLinker {
  /** Directories whose routes must be joined again. */
  readonly #stale = new Set<string>();

  constructor(private readonly cache: Cache) {}

  /** Replaces a directory's mounts and routes with those of the given files. */
  async link(shard: Shard, files: ReadonlyMap<string, FileFacts>, tree: RoutingTree): Promise<void> {
    const { dir } = shard.listing;
    const { links } = shard;
    const declared: [string, readonly RouteFact[]][] = [];
    const mounts = new Map<string, string>();
    for (const [name, { routing }] of files) {
      if (!routing) continue;
      const linked = await linkRouting(joinPath(dir, name), routing, tree);
      if (linked.routes.length > 0) declared.push([name, linked.routes]);
      for (const mount of linked.mounts) mounts.set(JSON.stringify({ ...mount, dir }), mountKey(mount.router));
    }
    this.#fileMounts(new Map(links.routing.mounts), mounts);
    if (declared.length + links.routing.declared.length > 0) this.#stale.add(dir);
    links.routing = { ...links.routing, declared, mounts: [...mounts] };
  }

  #fileMounts(before: ReadonlyMap<string, string>, mounts: ReadonlyMap<string, string>): void {
    for (const [mount, key] of new Map([...before, ...mounts])) {
      if (before.has(mount) === mounts.has(mount)) continue;
      const entry = this.cache.keys.at(key);
      entry.providers = before.has(mount)
        ? entry.providers.filter((one) => one !== mount)
        : [...entry.providers, mount];
      for (const seeker of entry.seekers) this.#stale.add(seeker);
    }
  }

  /** For a directory that is gone. */
  unlink(shard: Shard): void {
    this.#fileMounts(new Map(shard.links.routing.mounts), new Map());
    replaceSeeks(this.cache, shard.listing.dir, shard.links.routing.sought, new Set());
    shard.links.routing = NO_ROUTING;
  }

  /** Runs once all mounts are filed. Adds the directories whose routes changed to `affected`. */
  join(affected: Set<string>): void {
    const { cache } = this;
    for (const dir of [...this.#stale].filter((stale) => cache.isMapped(stale))) {
      const { links } = cache.edit(dir);
      const read = new Map<string, MountFact[]>();
      const mountsOf = (router: string): MountFact[] => {
        const key = mountKey(router);
        const mounts =
          read.get(key) ??
          cache.keys
            .at(key)
            .providers.toSorted()
            .map((one) => JSON.parse(one) as MountFact);
        read.set(key, mounts);
        return mounts;
      };
      const routes = links.routing.declared.map(([name, own]): [string, Route[]] => [name, joinRoutes(own, mountsOf)]);
      if (JSON.stringify(routes) !== JSON.stringify(links.routing.routes)) affected.add(dir);
      replaceSeeks(cache, dir, links.routing.sought, new Set(read.keys()));
      links.routing = { ...links.routing, routes, sought: [...read.keys()] };
    }
  }
}

export function routesOf({ links }: Shard, name: string): readonly Route[] {
  return links.routing.routes.find(([file]) => file === name)?.[1] ?? [];
}
