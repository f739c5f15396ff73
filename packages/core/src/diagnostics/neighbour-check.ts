import { join } from "node:path";
import { ancestorsOf, indexPathOf, isWithin, joinPath, mapPathOf, pathBelow } from "@project-map/core-model";
import { aboutPaths, type Diagnostic } from "../base/diagnostic.js";
import { namePaths } from "../base/wording.js";
import type { CachedFile } from "../cache/shard.js";
import type { Project } from "../discovery/project.js";
import { readIfPresent } from "../disk/read-file.js";
import type { Survey } from "../pipeline/survey.js";
import { cargo } from "./neighbours/cargo.js";
import { goEmbed } from "./neighbours/go.js";
import type { Neighbour, Place } from "./neighbours/neighbour.js";
import { npm } from "./neighbours/npm.js";
import { flit, hatch, pdm, poetry, setuptools, uv } from "./neighbours/python.js";
import { eleventy, sphinx } from "./neighbours/sites.js";

const NEIGHBOURS: readonly Neighbour[] = [
  npm,
  cargo,
  goEmbed,
  hatch,
  flit,
  pdm,
  uv,
  poetry,
  setuptools,
  eleventy,
  sphinx,
];
const ANY_FILE = new RegExp(NEIGHBOURS.map(({ file }) => file.source).join("|"));

/** `all` is in depth-first order, so the directories below one follow it. */
function placeAt({ root, config }: Project, all: readonly string[], at: number, record: CachedFile): Place {
  const dir = all[at] ?? "";
  const read = (name: string, from = dir): string | undefined => readIfPresent(join(root, from, name));
  const dirs = (): string[] => {
    let end = at + 1;
    while (end < all.length && isWithin(all[end] ?? "", dir)) end++;
    return all.slice(at, end).map((other) => pathBelow(other, dir));
  };
  let text: string | undefined;
  return {
    dir,
    record,
    gitPolicy: config.gitPolicy,
    text: () => (text ??= read(record.name) ?? ""),
    read,
    readUpwards: (name) => [dir, ...ancestorsOf(dir)].flatMap((from) => read(name, from) ?? []),
    dirs,
    artifacts: () => dirs().flatMap((other) => [indexPathOf(other), mapPathOf(other)]),
  };
}

/** Warns of the other tools that would put artifacts into a package, a program or a site. */
export async function warnOfNeighbours({ project, cache, scans }: Survey): Promise<Diagnostic[]> {
  const dirs = scans.flatMap(({ listings }) => listings.map(({ dir }) => dir));
  const places = dirs.flatMap((dir, at) =>
    [...cache.get(dir).files.values()]
      .filter(({ name }) => ANY_FILE.test(name))
      .map((record) => placeAt(project, dirs, at, record)),
  );
  const diagnostics: Diagnostic[] = [];
  for (const { harm, file, findRemedy } of NEIGHBOURS) {
    const byRemedy = new Map<string, string[]>();
    for (const place of places.filter(({ record }) => file.test(record.name))) {
      const remedy = await findRemedy(place);
      if (remedy) byRemedy.set(remedy, [...(byRemedy.get(remedy) ?? []), joinPath(place.dir, place.record.name)]);
    }
    for (const [remedy, paths] of byRemedy)
      diagnostics.push(aboutPaths("maps-published", paths, `${harm} with ${namePaths(paths)}. ${remedy}`));
  }
  return diagnostics;
}

/** What such a warning says without its paths and its remedy. */
export function harmIn(message: string): string {
  return NEIGHBOURS.find(({ harm }) => message.startsWith(harm))?.harm ?? message;
}
