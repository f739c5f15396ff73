// With `core.symlinks=false`, the default on Windows, git checks a link out as a small file that holds its target.
// Text added to that file would be committed as a link that leads nowhere.
import { dirname, join, resolve, sep } from "node:path";
import { readIfPresent } from "../../disk/read-file.js";
import { followLinks } from "../../disk/real-path.js";
import type { TrackedFile } from "./list-tracked.js";

/** Each stand-in's target. All paths are absolute. */
export type StandIns = ReadonlyMap<string, string>;

export function findStandIns(root: string, tracked: readonly TrackedFile[]): StandIns {
  const links = tracked.filter(({ isLink }) => isLink).map(({ path }) => join(root, path));
  return new Map(
    links.flatMap((path) => {
      const target = readIfPresent(path);
      return target && !target.includes("\n") ? [[path, resolve(dirname(path), target)] as const] : [];
    }),
  );
}

/** Where the path leads in a checkout that has real links. Undefined if they form a loop. */
export function followStandIns(path: string, standIns: StandIns, hopsLeft = 40): string | undefined {
  const { real } = followLinks(path);
  const [link, target] = [...standIns].find(([from]) => (real + sep).startsWith(from + sep)) ?? [];
  if (link === undefined) return real;
  return hopsLeft > 0 ? followStandIns(target + real.slice(link.length), standIns, hopsLeft - 1) : undefined;
}
