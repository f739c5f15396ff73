import type { ContextFile } from "@project-map/core";

/** A run of lines that a patch changes, numbered as before it. An insertion is the line that it comes before. */
export interface Hunk {
  readonly path: string;
  readonly start: number;
  readonly end: number;
}

function readRuns(path: string, firstLine: number, body: string): Hunk[] {
  const marks = body
    .replace(/^\\.*\n?/gm, "")
    .split("\n")
    .map((line) => line[0] ?? " ")
    .join("");
  return [...marks.matchAll(/[-+]+/g)].map(({ 0: run, index }) => {
    const start = firstLine + marks.slice(0, index).replaceAll("+", "").length;
    return { path, start, end: start + Math.max(0, run.replaceAll("+", "").length - 1) };
  });
}

/** The hunks of a git patch. A file that it creates has none. */
export function readHunks(patch: string): Hunk[] {
  return patch.split(/^diff --git .*\n/m).flatMap((section) => {
    const [header = "", ...parts] = section.split(/^@@ -(\d+).*\n/m);
    const path = /^--- a\/(.*?)\s*$/m.exec(header)?.[1];
    if (path === undefined) return [];
    return parts.flatMap((part, at) => (at % 2 === 0 ? readRuns(path, Number(part), parts[at + 1] ?? "") : []));
  });
}

/** Lines just above a change count, since an insertion may come after them. */
export function touches(hunk: Hunk, { start, end }: { readonly start: number; readonly end: number }): boolean {
  return start <= hunk.end && hunk.start <= end + 1;
}

export function isShown(hunk: Hunk, files: readonly ContextFile[]): boolean {
  return files.some(
    ({ path, excerpts = [] }) => path === hunk.path && excerpts.some((excerpt) => touches(hunk, excerpt)),
  );
}
