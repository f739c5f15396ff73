// How the working tree differs from a commit.
import { compareText, isArtifactPath } from "@project-map/core-model";
import { quotePath } from "@project-map/renderer";
import type { ChangedFile } from "@project-map/retrieval";
import { decodeText, kindOf, redactFile } from "@project-map/source-facts";
import { ProjectMapError } from "../base/errors.js";
import type { CommonOptions } from "../base/options.js";
import { OFFLINE, runGit, splitOnNul } from "../discovery/git.js";
import type { Project } from "../discovery/project.js";
import { extractContent, MAX_FILE_BYTES } from "../parser/read-facts.js";

export interface Comparison {
  /** Sorted: every file that differs, untracked and deleted ones included. */
  readonly paths: readonly string[];
  readonly deleted: ReadonlySet<string>;
  /** The id of each one's old content, where it had any. */
  readonly blobs: ReadonlyMap<string, string>;
}

const DIFF = "diff --raw -z --no-abbrev --no-renames --no-ext-diff --relative --ignore-submodules".split(" ");

async function findCommit({ root }: Project, base: string | undefined): Promise<string | undefined> {
  const resolve = async (...args: string[]): Promise<string | undefined> =>
    (await runGit(root, [...OFFLINE, ...args]).catch(() => undefined))?.trim() || undefined;
  const commit = await resolve("rev-parse", "--quiet", "--verify", "--end-of-options", `${base ?? "HEAD"}^{commit}`);
  if (base === undefined) return commit;
  if (commit) return (await resolve("merge-base", commit, "HEAD")) ?? commit;
  const remedy = "Give a branch, tag or commit that `git log` accepts, and fetch it first if it is only on a remote";
  throw new ProjectMapError("usage", `The base ${quotePath(base)} is no commit of this repository. ${remedy}.`);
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
  const commit = await findCommit(project, base);
  const [diff, added] = await Promise.all([
    commit && runGit(root, [...OFFLINE, ...DIFF, commit, "--"]),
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
  return { ...comparison, paths: [...paths].sort(compareText) };
}

/** Only source is read, so no old value of a config or key file is. */
export async function readOldFiles(
  { root }: Project,
  { blobs }: Comparison,
  paths: readonly string[],
  options: CommonOptions,
): Promise<ChangedFile[]> {
  const ids = paths.flatMap((path) => (kindOf(path) === "source" && blobs.get(path)) || []);
  const batch =
    ids.length > 0
      ? await runGit(root, [...OFFLINE, "cat-file", "--batch"], ids.join("\n"), "latin1").catch(() => "")
      : "";
  const contents = new Map<string, Buffer>();
  const header = /(\w+) (?:blob (\d+)|missing)\n/y;
  for (let found = header.exec(batch ?? ""); found; found = header.exec(batch ?? "")) {
    const [, id = "", size] = found;
    if (size === undefined) continue;
    const end = header.lastIndex + Number(size);
    if (Number(size) <= MAX_FILE_BYTES)
      contents.set(id, Buffer.from(found.input.slice(header.lastIndex, end), "latin1"));
    header.lastIndex = end + 1;
  }
  return paths.map((path) => {
    const hash = blobs.get(path) ?? "";
    const bytes = kindOf(path) === "source" ? contents.get(hash) : undefined;
    const text = bytes && decodeText(bytes);
    if (!bytes || text === undefined) return { path };
    const facts = async () => (await extractContent(path, { hash, bytes }, options)).facts;
    return { path, before: { text: redactFile(path, text), facts } };
  });
}
