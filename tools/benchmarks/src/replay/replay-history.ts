import { readFileSync } from "node:fs";
import { join } from "node:path";
import { init, patch, validate } from "@project-map/core";
import { INDEX_NAME, MAP_NAME } from "@project-map/core-model";
import { readArtifacts } from "../support/artifacts.js";
import { checkOut, cloneAt, commitOf, git, listWithGit, removeUntracked } from "../support/git.js";

export interface ReplayOptions {
  readonly repo: string;
  readonly head: string;
  readonly commits: number;
  readonly verify: boolean;
}

export interface Step {
  readonly commit: string;
  readonly subject: string;
  readonly named: boolean;
  readonly patchMode: string;
  readonly written: number;
  /** The root pair's lines that went (`-`) and came (`+`). */
  readonly rootLines: readonly string[];
  readonly problems: readonly string[];
}

type RootPair = Readonly<Record<"index" | "map", string>>;

function readRootPair(root: string): RootPair {
  return { index: readFileSync(join(root, INDEX_NAME), "utf8"), map: readFileSync(join(root, MAP_NAME), "utf8") };
}

function diffRootPair(before: RootPair, after: RootPair): string[] {
  return (["index", "map"] as const).flatMap((view) => {
    const [was, is] = [before[view].split("\n"), after[view].split("\n")];
    const lines = [
      ...was.filter((line) => !is.includes(line)).map((line) => `${view} - ${line}`),
      ...is.filter((line) => !was.includes(line)).map((line) => `${view} + ${line}`),
    ];
    return lines.length === 0 && before[view] !== after[view] ? [`${view}: lines changed places`] : lines;
  });
}

/** Compares the patched tree with an `init` of the same commit in a tree that has no cache and no artifacts. */
async function findProblems(patched: string, fresh: string, commit: string): Promise<string[]> {
  checkOut(fresh, commit);
  removeUntracked(fresh);
  await init({ cwd: fresh });
  const [found, expected] = [readArtifacts(patched), readArtifacts(fresh)];
  const differing = [...new Set([...found.keys(), ...expected.keys()])].filter(
    (path) => found.get(path) !== expected.get(path),
  );
  const { findings } = await validate({ cwd: patched });
  return [
    ...differing.map((path) => `${path}: differs from a fresh init`),
    ...findings.map(({ kind, path, message }) => `[${kind}] ${path}: ${message}`),
  ];
}

/** Patches through the last first-parent commits, naming the changed files on every second one. */
export async function* replayHistory(options: ReplayOptions, scratch: string): AsyncGenerator<Step> {
  const { repo, head, commits, verify } = options;
  const log = git(repo, "log", "--first-parent", `-${commits + 1}`, "--format=%H %s", commitOf(repo, head));
  const [first, ...rest] = log
    .trimEnd()
    .split("\n")
    .reverse()
    .map((line) => ({ commit: line.split(" ", 1).join(""), subject: line.slice(line.indexOf(" ") + 1) }));
  if (!first || rest.length === 0) throw new Error(`${repo} has no history to replay. Name a full clone.`);
  const cwd = cloneAt(repo, first.commit, join(scratch, "patched"));
  const fresh = verify ? cloneAt(repo, first.commit, join(scratch, "fresh")) : undefined;
  await init({ cwd });
  for (const [at, { commit, subject }] of rest.entries()) {
    const named = at % 2 === 0;
    const files = named ? listWithGit(cwd, "diff", "--name-only", "--no-renames", "HEAD", commit) : [];
    const before = readRootPair(cwd);
    checkOut(cwd, commit);
    const { patchMode, written, failures } = await patch({ cwd, files });
    const rootLines = diffRootPair(before, readRootPair(cwd));
    const problems = [
      ...failures.map(({ message }) => message),
      ...(fresh ? await findProblems(cwd, fresh, commit) : []),
    ];
    yield { commit, subject, named, patchMode, written: written.length, rootLines, problems };
  }
}
