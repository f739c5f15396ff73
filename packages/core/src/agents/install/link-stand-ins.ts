// With `core.symlinks=false`, the default on Windows, git checks a link out as a small file that holds its target.
// Text added to that file would be committed as a link that leads nowhere.
import { dirname, join, resolve, sep } from "node:path";
import { runGit, splitOnNul } from "../../discovery/git.js";
import { findGitTop } from "../../discovery/project.js";
import { readIfPresent } from "../../disk/read-file.js";
import { followLinks } from "../../disk/real-path.js";

/** Each stand-in's target. All paths are absolute. */
export type StandIns = ReadonlyMap<string, string>;

const LINK_MODE = "120000 ";

export async function findStandIns(root: string): Promise<StandIns> {
  const listing = findGitTop(root) ? await runGit(root, ["ls-files", "--stage", "-z"]) : "";
  const links = splitOnNul(listing ?? "").filter((entry) => entry.startsWith(LINK_MODE));
  return new Map(
    links.flatMap((entry) => {
      const path = join(root, entry.slice(entry.indexOf("\t") + 1));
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
