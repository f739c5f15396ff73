import { runGit, splitOnNul } from "../../discovery/git.js";
import { findGitTop } from "../../discovery/project.js";

export interface TrackedFile {
  /** From the root, with forward slashes. */
  readonly path: string;
  /** As git has recorded it, whatever the checkout made of it. */
  readonly isLink: boolean;
}

const LINK_MODE = "120000 ";

/** The files below the root that git tracks. Outside a repository there are none. */
export async function listTracked(root: string): Promise<TrackedFile[]> {
  const listing = findGitTop(root) ? await runGit(root, ["ls-files", "--stage", "-z"]) : "";
  return splitOnNul(listing ?? "").map((entry) => ({
    path: entry.slice(entry.indexOf("\t") + 1),
    isLink: entry.startsWith(LINK_MODE),
  }));
}
