import type { Diagnostic } from "../base/diagnostic.js";
import { ProjectMapError } from "../base/errors.js";
import type { CommonOptions } from "../base/options.js";
import { listPlaces, noticeFrom } from "../discovery/joined.js";
import type { Project } from "../discovery/project.js";
import { findNewWorktree } from "../discovery/worktrees.js";

/** Maps a new worktree of a mapped repository, and does nothing anywhere else. The caller goes on even if this fails. */
export async function mapNewWorktree(options: CommonOptions): Promise<Diagnostic[]> {
  const found = findNewWorktree(options.cwd ?? ".");
  if (!found) return [];
  const warn = (cause: string): Diagnostic => ({
    code: "maps-not-refreshed",
    message: `This worktree could not be mapped as ${found.sibling} is: ${cause}`,
  });
  try {
    const { initWorktree } = await import("./init-worktree.js");
    const { failures, diagnostics } = await initWorktree(found.root, found.sibling, options);
    return [...failures.slice(0, 1).map(({ message }) => warn(message)), ...diagnostics];
  } catch (error) {
    if (!(error instanceof ProjectMapError) || error.code === "locked") throw error;
    return [warn(error.message)];
  }
}

/** Likewise for each repository that joins the project. */
export async function mapJoinedWorktrees(project: Project, options: CommonOptions): Promise<Diagnostic[]> {
  const diagnostics: Diagnostic[] = [];
  for (const { dir, project: inner } of listPlaces(project).slice(1).reverse()) {
    const found = inner.initialized ? [] : await mapNewWorktree({ ...options, cwd: inner.root });
    diagnostics.push(...found.map((each) => noticeFrom(dir, each)));
  }
  return diagnostics;
}
