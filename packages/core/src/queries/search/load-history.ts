import { type Commit, encodeHistory, encodeSegment, type History, termsOfSubject } from "@project-map/retrieval";
import { OFFLINE, runGit } from "../../discovery/git.js";
import type { Project } from "../../discovery/project.js";
import type { SegmentStore } from "./segment-store.js";

const PREFIX = "history-";
const COMMITS = "commits";
const MAX_COMMITS = 3000;
/** Renames are not followed, so a moved file starts without history. */
const LOG = "log --no-walk=unsorted --stdin -z --name-only --no-renames --relative --root --no-show-signature".split(
  " ",
);

/** Names the history: HEAD, and whether the clone is shallow. Undefined without git or a commit. */
async function identifyHistory({ root, gitTop }: Project): Promise<string | undefined> {
  if (gitTop === undefined) return undefined;
  const args = ["rev-parse", "--is-shallow-repository", "--quiet", "--verify", "HEAD"];
  const [shallow, head] = (await runGit(root, args).catch(() => undefined))?.split("\n") ?? [];
  return head ? `${head}${shallow === "true" ? "-shallow" : ""}` : undefined;
}

async function describeCommits(root: string, ids: readonly string[]): Promise<Commit[]> {
  if (ids.length === 0) return [];
  const log = await runGit(root, [...OFFLINE, ...LOG, "--encoding=UTF-8", "--format=%x00%H %s"], ids.join("\n"));
  return (log ?? "").split("\0\0").map((entry) => {
    const [head = "", ...paths] = entry.split("\0").filter(Boolean);
    const space = head.indexOf(" ");
    return {
      id: head.slice(0, space),
      terms: termsOfSubject(head.slice(space + 1)),
      paths: paths.map((path, at) => (at === 0 ? path.replace(/^\n/, "") : path)),
    };
  });
}

/** Git is asked only about the commits that are not known, so a new commit or a branch switch costs little. */
async function readCommits(root: string, head: string, known: readonly Commit[]): Promise<Commit[]> {
  const listed = await runGit(root, [...OFFLINE, "rev-list", "--no-merges", `--max-count=${MAX_COMMITS}`, head, "--"]);
  const ids = listed?.split("\n").filter(Boolean) ?? [];
  const commits = new Map(known.map((commit) => [commit.id, commit]));
  const unknown = ids.filter((id) => !commits.has(id));
  for (const commit of await describeCommits(root, unknown)) commits.set(commit.id, commit);
  return ids.flatMap((id) => commits.get(id) ?? []);
}

/** Undefined where git cannot read the history, as in a clone without trees: ranking then does without. */
export async function loadHistory(project: Project, store: SegmentStore): Promise<History | undefined> {
  const identity = await identifyHistory(project);
  if (identity === undefined) return undefined;
  const name = PREFIX + identity;
  const cached: History | undefined = store.open(name);
  if (cached) return cached;
  const [head = "", shallow] = identity.split("-");
  const known = store.open<readonly Commit[]>(COMMITS)?.header ?? [];
  const commits = await readCommits(project.root, head, known).catch(() => undefined);
  if (!commits) return undefined;
  for (const other of store.names) if (other.startsWith(PREFIX)) store.remove(other);
  // The oldest commit of a shallow clone seems to add every file, which stops being true when it is deepened.
  if (!shallow) store.save(COMMITS, encodeSegment(commits, []));
  return store.save(name, encodeHistory(commits));
}
