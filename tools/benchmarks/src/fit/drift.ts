import { type Hunk, readHunks } from "../issues/hunks.js";
import { git } from "../support/git.js";

/** Where a line was before a diff of its file. Undefined if the diff wrote it. */
function traceBack(line: number, diff: string): number | undefined {
  let shift = 0;
  for (const [, removed = 1, at, added = 1] of diff.matchAll(/^@@ -\d+(?:,(\d+))? \+(\d+)(?:,(\d+))?/gm)) {
    if (line < Number(at) + (Number(added) === 0 ? 1 : 0)) break;
    if (line < Number(at) + Number(added)) return undefined;
    shift += Number(removed) - Number(added);
  }
  return line + shift;
}

/** What a commit changed in a file, numbered as in an earlier commit. Changes to lines written since are left out. */
export function findHunksAt(repo: string, base: string, commit: string, path: string): Hunk[] {
  const drift = git(repo, "diff", "--unified=0", base, `${commit}^`, "--", path);
  return readHunks(git(repo, "diff", `${commit}^`, commit, "--", path)).flatMap((hunk) => {
    const [start, end] = [traceBack(hunk.start, drift), traceBack(hunk.end, drift)];
    return start && end ? [{ path, start, end }] : [];
  });
}
