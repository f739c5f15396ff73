// The agent's own edits are what changes between the start and the end of one of its calls that edits.
import { isArtifactPath } from "@project-map/core-model";
import type { ShellEdits } from "@project-map/injection-policy";
import { exposureOf, isNotebook } from "@project-map/source-facts";
import { hashOf } from "../../base/hash.js";
import { compileConfigGlobs } from "../../discovery/globs.js";
import { listPlaces } from "../../discovery/joined.js";
import { openProject } from "../../discovery/open-project.js";
import type { Project } from "../../discovery/project.js";
import { type EditLog, type FileState, type FileStates, listEdited, type Snapshot, type Version } from "./edit-log.js";
import { ABSENT, lookAt, type Seen } from "./fingerprint.js";
import { askGit, findHead, listDiffering } from "./repositories.js";

/** Checking a file for secrets takes some milliseconds. Of further files only the existence is noted. */
const MAX_COPIES = 100;
/** With more uncommitted files, as in a large project without git, a command that does not name its own is not watched. */
const MAX_FILES = 2000;
/** During a longer command that does not name its files, the user may well have saved one. */
const MAX_UNNAMED_MS = 30_000;

export interface EditingCall {
  /** The same before and after the call. */
  readonly key: string;
  /** The paths of an edit from the root, or what a shell command may change. */
  readonly reach: { readonly paths: readonly string[] } | ShellEdits;
}

function isInReach({ names }: ShellEdits, path: string): boolean {
  return !isArtifactPath(path) && (!names || path.split("/").some((name) => names.includes(name)));
}

/** A notebook's outputs may hold anything. */
function mayCopy(path: string): boolean {
  return exposureOf(path) === "text" && !isNotebook(path);
}

/** Makes sure that what the files now hold can be read again later. */
async function keepVersions(
  project: Project,
  log: EditLog,
  files: readonly (readonly [string, Seen])[],
): Promise<FileStates> {
  const { isKept } = await compileConfigGlobs(project.config);
  const contents = new Map(files.flatMap(([path, { content }]) => (content && isKept(path) ? [[path, content]] : [])));
  const versions = await askGit(project, new Map([...contents].map(([path, { bytes }]) => [path, bytes])));
  const copied = [...contents].filter(([path]) => !versions.has(path) && mayCopy(path));
  for (const [path, { bytes, text }] of copied.slice(0, MAX_COPIES)) {
    const id = hashOf(bytes);
    if (log.readCopy(id) === undefined) log.saveCopy(id, (await import("./copies.js")).toCopy(path, text));
    versions.set(path, { kind: "copy", id });
  }
  return files.map(([path, { fingerprint }]) => {
    const earlier: Version = versions.get(path) ?? { kind: fingerprint === ABSENT ? "absent" : "unread" };
    return [path, { earlier, fingerprint }];
  });
}

export async function watchCall(root: string, log: EditLog, { key, reach }: EditingCall): Promise<void> {
  const project = await openProject(root);
  const edited = listEdited(log.read());
  const heads: [string, string | null][] = [];
  let paths = "paths" in reach ? reach.paths : [...edited.keys()];
  if (!("paths" in reach)) {
    for (const placed of listPlaces(project)) {
      const head = await findHead(placed.project);
      heads.push([placed.dir, head]);
      paths = [...paths, ...(await listDiffering(placed, head)).keys()];
    }
    paths = [...new Set(paths)].filter((path) => isInReach(reach, path));
    if (paths.length > MAX_FILES) return;
  }
  const seen = paths.map((path) => [path, lookAt(root, path)] as const);
  // A file that someone else has changed since the agent's last edit starts anew, with their work in its earlier version.
  const isOwn = ([path, { fingerprint }]: (typeof seen)[number]): boolean =>
    edited.get(path)?.fingerprint === fingerprint;
  const own = seen.filter(isOwn).map(([path]) => [path, edited.get(path) as FileState] as const);
  const others = seen.filter((file) => !isOwn(file));
  const files = [...own, ...(await keepVersions(project, log, others))];
  log.append({ kind: "before", call: key, at: Date.now(), heads, files });
}

/** The files that were as committed before the command. Undefined if something but a commit of its own has moved HEAD. */
async function listNewlyChanged(root: string, before: Snapshot, reach: ShellEdits): Promise<FileStates | undefined> {
  const [heads, listed] = [new Map(before.heads), new Map(before.files)];
  const files: [string, FileState][] = [];
  for (const placed of listPlaces(await openProject(root))) {
    const head = heads.get(placed.dir);
    if (head === undefined) continue;
    if (!reach.commits && head !== (await findHead(placed.project))) return undefined;
    for (const [path, earlier] of await listDiffering(placed, head)) {
      if (isInReach(reach, path) && !listed.has(path))
        files.push([path, { earlier, fingerprint: lookAt(root, path).fingerprint }]);
    }
  }
  return files.length > MAX_FILES ? undefined : files;
}

/** Notes what the call changed. Returns false if that is not known, as when the host did not tell of the call's start. */
export async function settleCall(root: string, log: EditLog, { key, reach }: EditingCall): Promise<boolean> {
  const before = log.read().findLast((record) => record.kind !== "told" && record.call === key);
  if (before?.kind !== "before") return false;
  if (!("paths" in reach) && !reach.names && Date.now() - before.at > MAX_UNNAMED_MS) return true;
  const changed = before.files.flatMap(([path, state]) => {
    const { fingerprint } = lookAt(root, path);
    return fingerprint === state.fingerprint ? [] : [[path, { ...state, fingerprint }] as const];
  });
  const others = "paths" in reach ? [] : await listNewlyChanged(root, before, reach);
  log.append({ kind: "after", call: key, files: others ? [...changed, ...others] : [] });
  return true;
}
