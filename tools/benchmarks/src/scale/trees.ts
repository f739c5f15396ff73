import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { extensionOf, stemOf } from "@project-map/core-model";
import { listSources } from "../support/edits.js";
import { cloneAt, commitOf, git, listWithGit } from "../support/git.js";

export interface Shape {
  readonly unit: string;
  /** A size, and ten times that. */
  readonly sizes: readonly [number, number];
  /** Makes a repository at `root` from the clone `origin`. Returns the path there of the copy of `file`. */
  build(origin: string, root: string, size: number, file: string): string;
}

const FILES_PER_LEVEL = 5;

/** Otherwise `impact` would take every file for changed. */
function commitAll(root: string): void {
  const settings = ["user.name=benchmark", "user.email=benchmark@example.invalid", "commit.gpgSign=false", "gc.auto=0"];
  git(
    root,
    ...settings.flatMap((setting) => ["-c", setting]),
    "commit",
    "--quiet",
    "--no-verify",
    "-m",
    "Build the tree",
  );
}

function buildCopies(origin: string, root: string, files: number, file: string): string {
  const commit = commitOf(origin);
  const copies = Math.max(1, Math.round(files / listWithGit(origin, "ls-files").length));
  cloneAt(origin, commit, root);
  git(root, "rm", "-rq", ".");
  for (let copy = 1; copy <= copies; copy++) git(root, "read-tree", "-u", `--prefix=copy-${copy}/`, commit);
  commitAll(root);
  return `copy-1/${file}`;
}

/** Fills each directory with sources, taken evenly from the origin, and puts `file` in the last. */
function fill(origin: string, root: string, dirs: readonly string[], count: number, file: string): string {
  const sources = listSources(origin);
  const total = dirs.length * count;
  let path = "";
  for (let at = 0; at < total; at++) {
    const pick = total < sources.length ? Math.floor((at * sources.length) / total) : at % sources.length;
    const source = at === total - 1 ? file : (sources[pick] ?? file);
    const dir = dirs[Math.floor(at / count)] ?? "";
    path = `${dir}/${stemOf(source)}-${at.toString(36)}.${extensionOf(source)}`;
    mkdirSync(join(root, dir), { recursive: true });
    copyFileSync(join(origin, source), join(root, path));
  }
  git(root, "init", "--quiet");
  git(root, "add", ".");
  commitAll(root);
  return path;
}

function buildDeep(origin: string, root: string, levels: number, file: string): string {
  const dirs = ["src"];
  while (dirs.length < levels) dirs.push(`${dirs.at(-1)}/level${dirs.length + 1}`);
  return fill(origin, root, dirs, FILES_PER_LEVEL, file);
}

export const SHAPES: Readonly<Record<string, Shape>> = {
  copies: { unit: "files", sizes: [5000, 50_000], build: buildCopies },
  flat: {
    unit: "files",
    sizes: [1000, 10_000],
    build: (origin, root, files, file) => fill(origin, root, ["src"], files, file),
  },
  deep: { unit: "levels", sizes: [10, 100], build: buildDeep },
};
