import { join, resolve, sep } from "node:path";
import { isArtifactPath } from "@project-map/core-model";
import { readShellCommand, type ToolFact, versionOf } from "@project-map/injection-policy";
import { findInProject, type ProjectPath } from "../discovery/project-files.js";
import type { Surroundings } from "../discovery/surroundings.js";
import { statOf } from "../disk/read-file.js";
import { resolveGiven } from "../disk/spelling.js";
import { compareWithOutput, findExcerpted, showsMatch } from "./shown.js";

/** The cost of placing a path that does not exist grows with the square of its depth. */
const MAX_MISSING_DEPTH = 100;

/** A host's tool call, in the terms that matter here. Paths are absolute or relative to the agent's directory. */
export type ToolCall = {
  readonly id: string;
  /** What the model got back, if the host knows. A read or a search then counts only if it showed something. */
  readonly output?: string | undefined;
} /** The tool takes the first of `fallbacks` that exists, if `path` does not. */ & (
  | { readonly kind: "read"; readonly path: string; readonly fallbacks?: readonly string[] }
  /** `otherPaths` is for a tool that changes several files at once. */
  | {
      readonly kind: "edit";
      readonly path: string;
      readonly fallbacks?: readonly string[];
      readonly otherPaths?: readonly string[];
    }
  /** `startDirs` are where the command may have started, the likeliest first, if not in the agent's directory. */
  | { readonly kind: "shell"; readonly command: string; readonly startDirs?: readonly string[] }
  | { readonly kind: "bypass"; readonly reason?: string; readonly paths?: readonly string[] }
  /** `maps` is one of our own tools; `unknown` is any tool that might change files. */
  | { readonly kind: "search" | "list" | "maps" | "unknown" }
);

type Place = Pick<Surroundings, "root" | "cwd" | "read">;

export function opensArtifact(call: ToolCall): boolean {
  if (call.kind === "shell") return call.command.includes(".pi-map");
  return call.kind === "read" && call.path.includes(".pi-map");
}

/** Whether the call may change files that it does not name. */
export function mayWriteAnywhere(call: ToolCall): boolean {
  return call.kind === "unknown" || (call.kind === "shell" && readShellCommand(call.command).mayWrite);
}

/** An absolute path that leads nowhere, and is deeper than any that an agent would create. */
export function isFarFetched(path: string): boolean {
  return path.split(sep, MAX_MISSING_DEPTH + 1).length > MAX_MISSING_DEPTH && statOf(path) === undefined;
}

function locate(place: Place, path: string): ProjectPath | undefined {
  return isFarFetched(resolve(place.cwd, path)) ? undefined : findInProject(place, path);
}

/** Far cheaper than `locate` for a path that leads nowhere, as most words of a command do. */
function exists(place: Place, path: string): boolean {
  return statOf(resolveGiven(place.cwd, path)) !== undefined;
}

function spellingUsed(place: Place, { path, fallbacks = [] }: { path: string; fallbacks?: readonly string[] }): string {
  return [path, ...fallbacks].find((spelling) => exists(place, spelling)) ?? path;
}

/** The files of the project that the call says it will change. */
export function targetsOf(place: Place, call: ToolCall): ProjectPath[] {
  if (call.kind !== "edit") return [];
  return [spellingUsed(place, call), ...(call.otherPaths ?? [])].flatMap((path) => locate(place, path) ?? []);
}

/** Each item of `files` lists the paths that one file may have. The first that the output shows is the one read. */
function factsOfReads(place: Place, files: readonly (readonly string[])[], output?: string): ToolFact[] {
  if (files.length === 0) return [];
  const shows = output === undefined ? () => true : compareWithOutput(output);
  const verdicts = new Map<string, boolean>();
  const isRead = (spelling: string): boolean => {
    const file = exists(place, spelling) ? locate(place, spelling) : undefined;
    if (!file?.exists) return false;
    if (!verdicts.has(file.path)) verdicts.set(file.path, shows(join(place.root, file.path)));
    return verdicts.get(file.path) === true;
  };
  for (const paths of files) paths.some(isRead);
  return [...verdicts].flatMap(([path, isShown]) => {
    const text = isShown && isArtifactPath(path) ? place.read(path) : undefined;
    return isShown ? { kind: "read", path, ...(text !== undefined && { version: versionOf(text) }) } : [];
  });
}

/** What the model knows after the call succeeded. */
export function toolFactsOf(place: Place, call: ToolCall): ToolFact[] {
  const { output } = call;
  const search = (command?: string): ToolFact[] =>
    output === undefined || showsMatch(output, command) ? [{ kind: "search" }] : [];
  switch (call.kind) {
    case "read":
      return factsOfReads(place, [[spellingUsed(place, call)]], output);
    case "edit":
      return targetsOf(place, call).map(({ path }) => ({ kind: "edit", path }));
    case "shell": {
      const { printed, searches } = readShellCommand(call.command);
      const { startDirs = [place.cwd] } = call;
      const files = printed.map((path) => startDirs.map((dir) => resolveGiven(dir, path)));
      const reads = factsOfReads(place, files, output);
      return searches ? [...reads, ...search(call.command)] : reads;
    }
    case "search":
      return search();
    case "maps":
      return factsOfReads(
        place,
        findExcerpted(output ?? "").map((path) => [resolve(place.root, path)]),
      );
    case "bypass":
      if (!call.paths?.length) return [{ kind: "bypass" }];
      return [{ kind: "bypass", paths: call.paths.flatMap((path) => locate(place, path)?.path ?? []) }];
    default:
      return [];
  }
}
