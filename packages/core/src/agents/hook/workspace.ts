// An editor may have several projects open in one conversation. Each has its own maps, config and journal.
import { readShellCommand } from "@project-map/injection-policy";
import { findRoot, isInitialized } from "../../discovery/project.js";
import { findNewWorktree } from "../../discovery/worktrees.js";
import { statOf } from "../../disk/read-file.js";
import { followLinks, pathInside } from "../../disk/real-path.js";
import { resolveGiven } from "../../disk/spelling.js";
import { isFarFetched, type ToolCall } from "../../host/tool-call.js";
import type { HookEvent } from "../adapter.js";

function isMapped(dir: string): boolean {
  return isInitialized(findRoot(dir)) || findNewWorktree(dir) !== undefined;
}

/** The real paths of those that exist. */
function findDirectories(paths: readonly string[]): string[] {
  const real = paths.filter(Boolean).map((path) => followLinks(resolveGiven(".", path)).real);
  return real.filter((path) => statOf(path)?.isDirectory());
}

/** The innermost of the folders that holds the path. */
function findHolder(folders: readonly string[], path: string): string | undefined {
  if (isFarFetched(path)) return undefined;
  const { real } = followLinks(path);
  return folders.toSorted((a, b) => b.length - a.length).find((folder) => pathInside(folder, real) !== undefined);
}

/** The call with paths that mean the same in every folder, and the place that it is about. */
function anchor(call: ToolCall, cwd: string): { readonly call: ToolCall; readonly place: string } {
  if (call.kind === "read" || call.kind === "edit") {
    const path = resolveGiven(cwd, call.path);
    return { call: { ...call, path }, place: path };
  }
  if (call.kind !== "shell") return { call, place: cwd };
  return {
    call: { ...call, startDirs: [cwd] },
    place: resolveGiven(cwd, readShellCommand(call.command).endDir ?? "."),
  };
}

/**
 * The event as each project that it concerns is to see it. Only the first may answer, so a project's block waits until
 * the agent works there.
 */
export function spreadOverFolders(given: HookEvent): [HookEvent, ...HookEvent[]] {
  if (!given.folders) return [given];
  const folders = findDirectories(given.folders);
  const dirs = [...findDirectories([given.cwd]), ...folders];
  // One directory stands for each project: the agent's own, if it lies there.
  const projects = new Map<string, string>();
  for (const dir of dirs) {
    const root = findRoot(dir);
    if (!projects.has(root)) projects.set(root, dir);
  }
  const mapped = [...projects.values()].filter(isMapped);

  const anchored = "call" in given ? anchor(given.call, given.cwd) : undefined;
  const holder = anchored && findHolder(folders, anchored.place);
  const cwd = (holder && projects.get(findRoot(holder))) ?? mapped[0] ?? dirs[0] ?? given.cwd;
  const event = { ...given, ...(anchored && { call: anchored.call }), cwd };
  const concernsOne = event.kind === "start" || anchored?.call.kind === "read" || anchored?.call.kind === "edit";
  const others = concernsOne ? [] : mapped.filter((dir) => dir !== cwd);
  return [event, ...others.map((dir) => ({ ...event, cwd: dir, isMute: true }))];
}

/** Among several folders, a text with relative paths has to say which one it means. */
export function withFolder(text: string, { folders, cwd }: HookEvent): string {
  return folders ? `${text}\nThis is about the folder ${JSON.stringify(cwd)}.` : text;
}
