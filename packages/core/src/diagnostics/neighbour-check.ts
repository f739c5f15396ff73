import { join, posix } from "node:path";
import { ancestorsOf, indexPathOf, isWithin, joinPath, mapPathOf, pathBelow, ROOT } from "@project-map/core-model";
import { aboutPaths, type Diagnostic } from "../base/diagnostic.js";
import { namePaths } from "../base/wording.js";
import type { CachedFile } from "../cache/shard.js";
import type { Project } from "../discovery/project.js";
import { readIfPresent, statOf } from "../disk/read-file.js";
import { followLinks } from "../disk/real-path.js";
import { CACHE_DIR, NOTES_DIR } from "../disk/state-dir.js";
import type { Survey } from "../pipeline/survey.js";
import { cargo } from "./neighbours/cargo.js";
import { goEmbed } from "./neighbours/go.js";
import type { Exclusion, Neighbour, Place } from "./neighbours/neighbour.js";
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
function placeAt({ project, cache }: Survey, all: readonly string[], at: number, record: CachedFile): Place {
  const { root, config, gitTop } = project;
  const dir = all[at] ?? "";
  const read = (name: string): string | undefined => readIfPresent(followLinks(join(root, dir, name)).real);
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
    isHiddenByGit: gitTop !== undefined && config.gitPolicy !== "commit",
    text: () => (text ??= read(record.name) ?? ""),
    read,
    readUpwards: (name) =>
      [dir, ...ancestorsOf(dir)].flatMap((_, levels) => {
        const file = "../".repeat(levels) + name;
        const found = read(file);
        return found === undefined ? [] : { file, text: found };
      }),
    dirs,
    artifacts: () => dirs().flatMap((other) => [indexPathOf(other), mapPathOf(other)]),
    holds: (other, name) => cache.get(posix.join(dir, other)).files.has(name),
    state: dir === ROOT ? [`${CACHE_DIR}/head`] : [],
    notes:
      dir === ROOT && config.gitPolicy === "commit" && statOf(join(root, NOTES_DIR)) ? [`${NOTES_DIR}/a.json`] : [],
  };
}

/** One tool that, as it is set up in one place, would put something of ours into a package, a program or a site. */
export interface Leak {
  readonly tool: string;
  /** The file that shows it, from the root. */
  readonly path: string;
  /** What ends it, with each `file` counting from the root. */
  readonly exclusions: readonly Exclusion[];
  /** The same in words, with what only a person can change. */
  readonly advice: string;
}

function adviseOn({ file, key, entry }: Exclusion, { dir }: Place): string {
  const where = dir === ROOT ? file : `${file} in that directory`;
  if (!key) return `Add the line \`${entry}\` to the end of ${where}.`;
  return `Add "${entry}" to the end of \`${key.join(".")}\` in ${where}.`;
}

/** The survey must have scanned the whole tree. */
export async function findLeaks(survey: Survey): Promise<Leak[]> {
  const { cache, scans } = survey;
  const dirs = scans.flatMap(({ listings }) => listings.map(({ dir }) => dir));
  const places = dirs.flatMap((dir, at) =>
    [...cache.get(dir).files.values()]
      .filter(({ name }) => ANY_FILE.test(name))
      .map((record) => placeAt(survey, dirs, at, record)),
  );
  const leaks: Leak[] = [];
  for (const { tool, file, findRemedies } of NEIGHBOURS) {
    for (const place of places.filter(({ record }) => file.test(record.name))) {
      const remedies = await findRemedies(place);
      if (remedies.length === 0) continue;
      leaks.push({
        tool,
        path: joinPath(place.dir, place.record.name),
        exclusions: remedies.flatMap((each) =>
          typeof each === "string" ? [] : { ...each, file: posix.join(place.dir, each.file) },
        ),
        advice: [...new Set(remedies.map((each) => (typeof each === "string" ? each : adviseOn(each, place))))].join(
          " ",
        ),
      });
    }
  }
  return leaks;
}

/** One warning for all the places where a tool needs the same remedy. `preface` may put a sentence before that. */
export function warnOfLeaks(leaks: readonly Leak[], preface: (leak: Leak) => string | undefined): Diagnostic[] {
  return NEIGHBOURS.flatMap(({ tool, harm }) => {
    const byRemedy = new Map<string, string[]>();
    for (const leak of leaks.filter((each) => each.tool === tool)) {
      const remedy = [preface(leak), leak.advice].filter(Boolean).join(" ");
      byRemedy.set(remedy, [...(byRemedy.get(remedy) ?? []), leak.path]);
    }
    return [...byRemedy].map(([remedy, paths]) =>
      aboutPaths("maps-published", paths, `${tool} ${harm} with ${namePaths(paths)}. ${remedy}`),
    );
  });
}

/** For a verb that changes no other tool's settings itself. */
export function sendToInit({ config }: Project, leaks: readonly Leak[]): Diagnostic[] {
  return warnOfLeaks(leaks, ({ exclusions }) =>
    config.excludeFromPackages && exclusions.length > 0 ? "Run `project-map init`, or do this yourself:" : undefined,
  );
}

/** What such a warning says without its paths and its remedy. */
export function harmIn(message: string): string {
  return NEIGHBOURS.map(({ tool, harm }) => `${tool} ${harm}`).find((start) => message.startsWith(start)) ?? message;
}
