// How the working tree differs from a commit.
import { compareText, isArtifactPath } from "@project-map/core-model";
import type { ChangedFile } from "@project-map/retrieval";
import { catalogOf, decodeText, exposureOf, isNotebook, kindOf, withoutOutputs } from "@project-map/source-facts";
import { ProjectMapError } from "../base/errors.js";
import type { CommonOptions } from "../base/options.js";
import { runGit, splitOnNul } from "../discovery/git.js";
import { diffWithCommit, findBaseCommit, readBlobs } from "../discovery/git-history.js";
import type { Project } from "../discovery/project.js";
import { extractContent, maxBytesOf } from "../parser/read-facts.js";

export interface Comparison {
  /** What the working tree was compared with, if there is a commit. */
  readonly commit?: string | undefined;
  /** Sorted: every file that differs, untracked and deleted ones included. */
  readonly paths: readonly string[];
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
  const comparison = { deleted: new Set<string>(), blobs: new Map<string, string>() };
  if (gitTop === undefined) {
    if (mayLackGit && base === undefined) return { ...comparison, paths: [] };
    const remedy = "Name the files instead, and give no base";
    throw new ProjectMapError("usage", `${root} is not in a git repository, so its changes are not known. ${remedy}.`);
  }
  if (mayLackGit && base === undefined && (await runGit(root, ["version"])) === undefined)
    return { ...comparison, paths: [] };
  const commit = await findBaseCommit(root, base);
  const [diff, added] = await Promise.all([
    commit && diffWithCommit(root, commit),
    runGit(root, ["ls-files", "-z", "--others", "--exclude-standard", ...(commit ? [] : ["--cached"])]),
  ]);
  const paths = new Set(splitOnNul(added ?? ""));
  for (const [, mode, blob = "", status, path = ""] of (diff ?? "").matchAll(
    /:(\d+) \d+ (\w+) \w+ (\w+)\0([^\0]*)\0/g,
  )) {
    if (isArtifactPath(path)) continue;
    paths.add(path);
    if (status === "D") comparison.deleted.add(path);
    if (mode?.startsWith("100")) comparison.blobs.set(path, blob);
  }
  return { ...comparison, commit, paths: [...paths].sort(compareText) };
}

/** No old value of a config or key file is read. */
const isCompared = (path: string): boolean =>
  kindOf(path) === "source" || (catalogOf(path) !== undefined && exposureOf(path) === "text");

export async function readOldFiles(
  { root }: Project,
  { commit, blobs }: Comparison,
  paths: readonly string[],
  options: CommonOptions,
): Promise<ChangedFile[]> {
  const ids = paths.flatMap((path) => (isCompared(path) && blobs.get(path)) || []);
  const maxBytes = paths.reduce((most, path) => Math.max(most, maxBytesOf(path)), 0);
  const contents = commit ? await readBlobs(root, commit, ids, maxBytes) : undefined;
  return paths.map((path) => {
    const hash = blobs.get(path) ?? "";
    const bytes = isCompared(path) ? contents?.get(hash) : undefined;
    const text = bytes && decodeText(bytes);
    if (!bytes || bytes.length > maxBytesOf(path) || text === undefined) return { path };
    const facts = async () => (await extractContent(path, { hash, bytes }, options)).facts;
    return { path, before: { text: isNotebook(path) ? withoutOutputs(text).text : text, facts } };
  });
}
