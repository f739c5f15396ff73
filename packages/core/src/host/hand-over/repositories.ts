// What git knows of the files that an agent edits, in a project and the repositories that join it.
import { createHash } from "node:crypto";
import { fromAbove, groupBy, isWithin, pathBelow, ROOT } from "@project-map/core-model";
import { createPacer } from "../../base/pacer.js";
import { findIgnored, OFFLINE, runGit, splitOnNul } from "../../discovery/git.js";
import { diffWithCommit, findBaseCommit } from "../../discovery/git-history.js";
import { listPlaces } from "../../discovery/joined.js";
import { listFiles } from "../../discovery/list-files.js";
import type { Placed, Project } from "../../discovery/project.js";
import type { Version } from "./edit-log.js";

/** To ask for a content by both names costs less than to ask which one a repository uses. */
const OBJECT_FORMATS = ["sha1", "sha256"];

/** The paths of each repository. A path belongs to the innermost one that holds it. */
export function groupByPlace(project: Project, paths: readonly string[]): Map<Placed, string[]> {
  const places = listPlaces(project);
  return groupBy(paths, (path) => places.findLast(({ dir }) => isWithin(path, dir)) as Placed);
}

export async function findHead({ root, gitTop }: Project): Promise<string | null> {
  return (gitTop && (await findBaseCommit(root, undefined))) || null;
}

/** The files that differ from the commit, with their versions in it. Without a commit, that is every file. */
export async function listDiffering({ dir, project }: Placed, commit: string | null): Promise<Map<string, Version>> {
  const { root } = project;
  const [diff, added] = await Promise.all([
    commit ? diffWithCommit(root, commit) : [],
    commit
      ? runGit(root, ["ls-files", "-z", "--others", "--exclude-standard"]).then((output) => splitOnNul(output ?? ""))
      : listFiles(project, ROOT, createPacer({})).then(({ files }) => files.map(({ path }) => path)),
  ]);
  const versions = new Map<string, Version>(added.map((path) => [fromAbove(dir, path), { kind: "absent" }]));
  for (const { path, mode, id } of diff) {
    const other = mode === "000000" ? "absent" : "unread";
    versions.set(fromAbove(dir, path), mode.startsWith("100") ? { kind: "blob", id } : { kind: other });
  }
  return versions;
}

/** The versions that need no copy: git holds the content, or ignores the file. `contents` is by path from the root. */
export async function askGit(project: Project, contents: ReadonlyMap<string, Buffer>): Promise<Map<string, Version>> {
  const versions = new Map<string, Version>();
  for (const [{ dir, project: each }, paths] of groupByPlace(project, [...contents.keys()])) {
    if (!each.gitTop) continue;
    const ids = paths.flatMap((path) => {
      const bytes = contents.get(path) as Buffer;
      const idBy = (hash: string): string =>
        createHash(hash).update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
      return OBJECT_FORMATS.map((hash) => ({ path, id: idBy(hash) }));
    });
    const asked = ids.map(({ id }) => id).join("\n");
    // A partial clone fails on an object that it lacks.
    const held = await runGit(each.root, [...OFFLINE, "cat-file", "--batch-check"], asked).catch(() => "");
    for (const { path, id } of ids) if (held?.includes(`${id} blob `)) versions.set(path, { kind: "blob", id });
    const others = paths.filter((path) => !versions.has(path)).map((path) => pathBelow(path, dir));
    for (const path of await findIgnored(each.root, others)) versions.set(fromAbove(dir, path), { kind: "unread" });
  }
  return versions;
}
