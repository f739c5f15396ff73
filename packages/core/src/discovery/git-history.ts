// Commits and their content, in clones that may lack some of them.
import { quotePath } from "@project-map/renderer";
import { messageOf, ProjectMapError } from "../base/errors.js";
import { gitFailure, OFFLINE, runGit } from "./git.js";

const VERIFY = ["rev-parse", "--quiet", "--verify", "--end-of-options"];
/** For these revisions git stops with an error, where for a plain unknown name it finds nothing. */
const NO_SUCH_REVISION = /no upstream|no such branch|not point to a branch|only has \d+ entries|expected commit type/;

async function ask(root: string, ...args: string[]): Promise<string> {
  const output = await runGit(root, [...OFFLINE, ...args]);
  if (output !== undefined) return output.trim();
  const remedy = "Add it, or name the files and give no base";
  throw new ProjectMapError("io", `Git is not on the PATH, so the changes in ${root} are not known. ${remedy}.`);
}

/** Undefined before the first commit. */
async function findHead(root: string): Promise<string | undefined> {
  const head = await ask(root, ...VERIFY, "HEAD");
  if (head) return head;
  if (await ask(root, "symbolic-ref", "--quiet", "HEAD")) return undefined;
  throw gitFailure(root, "rev-parse", "HEAD names neither a commit nor a new branch.");
}

async function isShallow(root: string): Promise<boolean> {
  return (await ask(root, "rev-parse", "--is-shallow-repository")) === "true";
}

/** Where the working tree's history left `base`, or without one HEAD, if there is a commit yet. */
export async function findBaseCommit(root: string, base: string | undefined): Promise<string | undefined> {
  const head = await findHead(root);
  if (base === undefined) return head;
  const commit = await ask(root, ...VERIFY, `${base}^{commit}`).catch((error: unknown) => {
    if (!NO_SUCH_REVISION.test(messageOf(error))) throw error;
  });
  const shared = commit && head && (await ask(root, "merge-base", commit, head));
  if (shared) return shared;
  const name = quotePath(base);
  const shallow = await isShallow(root);
  if (!commit) {
    const remedy = shallow
      ? "This clone is shallow: `git fetch --unshallow origin '+refs/heads/*:refs/remotes/origin/*'` gets its other commits and branches"
      : "Give a branch, tag or commit that `git log` accepts, and fetch it first if it is only on a remote";
    throw new ProjectMapError("usage", `The base ${name} is no commit of this repository. ${remedy}.`);
  }
  const message = shallow
    ? `This clone is shallow, and lacks the commit at which HEAD left ${name}. Run \`git fetch --unshallow\`, then run the command again.`
    : `HEAD and the base ${name} have no commit in common. Give a base that this branch started from.`;
  throw new ProjectMapError("usage", message);
}

async function isPartial(root: string): Promise<boolean> {
  return (await ask(root, "config", "--get-regexp", "^(remote\\..*\\.promisor|extensions\\.partialclone)$")) !== "";
}

/** Standard output of a command that reads the trees or files of `commit`. Nothing is fetched, so a partial clone may lack them. */
async function readCommit(root: string, commit: string, read: () => Promise<string>): Promise<string> {
  try {
    return await read();
  } catch (cause) {
    const isLacking = /promisor|lazy fetch|missing|unable to read|bad (tree )?object/.test(messageOf(cause));
    if (!isLacking || !(await isPartial(root))) throw cause;
    const id = commit.slice(0, 12);
    const problem = `This is a partial clone (made with --filter) that lacks the files of commit ${id}, and project-map never fetches`;
    const remedy = `Run \`git diff --shortstat ${id}\`, which fetches them, then run the command again`;
    throw new ProjectMapError("io", `${problem}. ${remedy}.`, { cause });
  }
}

const DIFF = "diff --raw -z --no-abbrev --no-renames --no-ext-diff --relative --ignore-submodules".split(" ");

export interface Difference {
  readonly path: string;
  /** Git's letter, such as `A` or `D`. */
  readonly status: string;
  /** The file's mode and the id of its content in the commit. The mode is all zeros where the commit lacks it. */
  readonly mode: string;
  readonly id: string;
}

/** How the tracked files differ from the commit. */
export async function diffWithCommit(root: string, commit: string): Promise<Difference[]> {
  const raw = await readCommit(
    root,
    commit,
    async () => (await runGit(root, [...OFFLINE, ...DIFF, commit, "--"])) ?? "",
  );
  const entries = [...raw.matchAll(/:(\d+) \d+ (\w+) \w+ (\w+)\0([^\0]*)\0/g)];
  return entries.map(([, mode = "", id = "", status = "", path = ""]) => ({ path, status, mode, id }));
}

/** The content of some of the commit's files, by their ids. Those over `maxBytes` are not read, and `onLost` is told of each that no fetch would bring. */
export async function readBlobs(
  root: string,
  commit: string,
  ids: readonly string[],
  maxBytes: number,
  onLost?: (id: string) => void,
): Promise<Map<string, Buffer>> {
  const catFile = async (mode: string, asked: readonly string[]): Promise<string> =>
    (asked.length > 0 && (await runGit(root, [...OFFLINE, "cat-file", mode], asked.join("\n"), "latin1"))) || "";
  const listed = await readCommit(root, commit, async () => {
    const output = await catFile("--batch-check", ids);
    const lost = [...output.matchAll(/^(\w+) missing$/gm)].map(([, id]) => id as string);
    const excused = onLost && lost.length > 0 && !(await isPartial(root)) ? lost : [];
    for (const id of excused) onLost?.(id);
    if ((output.match(/ blob \d+\n/g)?.length ?? 0) + excused.length === ids.length) return output;
    throw gitFailure(root, "cat-file", `a file of commit ${commit} is missing.`);
  });
  const blobs = [...listed.matchAll(/(\w+) blob (\d+)\n/g)]
    .map(([header, id = "", size]) => ({ header, id, size: Number(size) }))
    .filter(({ size }) => size <= maxBytes);
  const batch = await catFile(
    "--batch",
    blobs.map(({ id }) => id),
  );
  const contents = new Map<string, Buffer>();
  let at = 0;
  for (const { header, id, size } of blobs) {
    const end = at + header.length + size;
    if (!batch.startsWith(header, at) || end >= batch.length)
      throw gitFailure(root, "cat-file", "its output was cut short.");
    contents.set(id, Buffer.from(batch.slice(end - size, end), "latin1"));
    at = end + 1;
  }
  return contents;
}
