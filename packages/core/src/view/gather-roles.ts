// The roles that `init` would write, for a project that has no maps.
import { fromAbove, isWithin, pathBelow, ROOT } from "@project-map/core-model";
import { parseArtifact } from "@project-map/renderer";
import type { CommonOptions } from "../base/options.js";
import { createPacer } from "../base/pacer.js";
import { listPlaces } from "../discovery/joined.js";
import { listFiles } from "../discovery/list-files.js";
import type { Placed, Project } from "../discovery/project.js";
import { Renderer } from "../pipeline/render.js";
import { analyse } from "../queries/analyse.js";
import type { Pair } from "./data.js";
import type { Id } from "./entry-data.js";
import { idsOf, type Listed } from "./list-entries.js";

type Pairs = readonly (readonly [Id, Pair])[];

async function renderRoles({ dir: top, project }: Placed, listed: Listed, options: CommonOptions): Promise<Pairs> {
  const pace = createPacer(options);
  const list = await listFiles(project, ROOT, pace);
  const { cache } = await analyse(project, list, { rebuild: false, maySave: false }, options);
  const dirs = [...listed.ids]
    .filter(([path, id]) => listed.entries[id]?.[2] === "directory" && isWithin(path, top))
    .map(([path]) => pathBelow(path, top))
    .filter((dir) => cache.isMapped(dir));
  const renderer = new Renderer(project, cache, new Map(), {
    parseInProcess: options.parseInProcess,
    signal: options.signal,
  });
  await renderer.renderUpwards(new Set(dirs), pace);
  return [...renderer.renderings].reverse().flatMap(([dir, { pair }]) => {
    const parsed = parseArtifact(pair.map, "map");
    const role = parsed.status === "ok" ? parsed.artifact.sections.role?.[0] : undefined;
    return idsOf(listed, [fromAbove(top, dir)]).map((id) => [id, { role }] as const);
  });
}

/** Call it within a query, which has read the facts already and holds the lock. It writes nothing. */
export async function addRoles(pairs: Pairs, project: Project, listed: Listed, options: CommonOptions): Promise<Pairs> {
  const all = [...pairs];
  const known = new Set(pairs.map(([id]) => id));
  for (const placed of listPlaces(project)) {
    // A repository that the query left out has no entries.
    if (placed.project.initialized || !listed.ids.has(placed.dir)) continue;
    for (const each of await renderRoles(placed, listed, options)) if (!known.has(each[0])) all.push(each);
  }
  return all;
}
