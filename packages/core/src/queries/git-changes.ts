// How the working tree differs from a commit.
import { compareText, isArtifactPath } from "@project-map/core-model";
import { ProjectMapError } from "../base/errors.js";
import { runGit, splitOnNul } from "../discovery/git.js";
import { diffWithCommit, findBaseCommit, readBlobs } from "../discovery/git-history.js";
import type { Project } from "../discovery/project.js";
import { maxBytesOf } from "../parser/read-facts.js";
import { type EarlierFiles, isReadAsItWas } from "./earlier-files.js";

export interface Comparison {
  /** What the working tree was compared with, if there is a commit. */
  readonly commit?: string | undefined;
  /** Sorted: every file that differs, untracked and deleted ones included. */
  readonly paths: readonly string[];
  readonly added: ReadonlySet<string>;
  readonly deleted: ReadonlySet<string>;
  /** The id of each one's old content, where it had any. */
  readonly blobs: ReadonlyMap<string, string>;
}

/** `mayLackGit` is for named files, which can be taken whole. */
export async function compareWithBase(project: Project, base: unknown, mayLackGit: boolean): Promise<Comparison> {
  const { root, gitTop } = project;
  if (base !== undefined && (typeof base !== "string" || base.trim() === "")) {
    throw new ProjectMapError("usage", 'The base is empty. Give a branch, tag or commit, such as "main".');
  }
  const comparison = { added: new Set<string>(), deleted: new Set<string>(), blobs: new Map<string, string>() };
  if (gitTop === undefined) {
    if (mayLackGit && base === undefined) return { ...comparison, paths: [] };
    const remedy = "Name the files instead, and give no base";
    throw new ProjectMapError("usage", `${root} is not in a git repository, so its changes are not known. ${remedy}.`);
  }
  if (mayLackGit && base === undefined && (await runGit(root, ["version"])) === undefined)
    return { ...comparison, paths: [] };
  const commit = await findBaseCommit(root, base);
  const [diff, untracked] = await Promise.all([
    commit ? diffWithCommit(root, commit) : [],
    runGit(root, ["ls-files", "-z", "--others", "--exclude-standard", ...(commit ? [] : ["--cached"])]),
  ]);
  const paths = new Set(splitOnNul(untracked ?? ""));
  for (const path of paths) comparison.added.add(path);
  for (const { path, status, mode, id } of diff) {
    if (isArtifactPath(path)) continue;
    paths.add(path);
    if (status === "A") comparison.added.add(path);
    if (status === "D") comparison.deleted.add(path);
    if (mode.startsWith("100")) comparison.blobs.set(path, id);
  }
  return { ...comparison, commit, paths: [...paths].sort(compareText) };
}

/** Of the given paths, those that have changed. A deleted file whose content is not read counts as having been empty. */
export async function readOldFiles(
  { root }: Project,
  { commit, blobs, added, deleted }: Comparison,
  paths: readonly string[],
  onLost?: (path: string) => void,
): Promise<EarlierFiles> {
  const ids = paths.flatMap((path) => (isReadAsItWas(path) && blobs.get(path)) || []);
  const maxBytes = paths.reduce((most, path) => Math.max(most, maxBytesOf(path)), 0);
  const lost = new Set<string | undefined>();
  const contents = commit ? await readBlobs(root, commit, ids, maxBytes, (id) => lost.add(id)) : undefined;
  const earlier = new Map<string, Buffer | undefined>();
  for (const path of paths) {
    if (lost.has(blobs.get(path))) {
      onLost?.(path);
      continue;
    }
    const bytes = isReadAsItWas(path) ? contents?.get(blobs.get(path) ?? "") : undefined;
    if (bytes || deleted.has(path)) earlier.set(path, bytes ?? Buffer.alloc(0));
    else if (added.has(path)) earlier.set(path, undefined);
  }
  return earlier;
}
