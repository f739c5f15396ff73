import { join, resolve } from "node:path";
import { isArtifactPath } from "@project-map/core-model";
import { readShellCommand, type ToolFact, versionOf } from "@project-map/injection-policy";
import { findInProject, type ProjectPath } from "../discovery/project-files.js";
import type { Surroundings } from "../discovery/surroundings.js";
import { findExcerpted, showsFile, showsMatch } from "./shown.js";

/** A host's tool call, in the terms that matter here. Paths are absolute or relative to the agent's directory. */
export type ToolCall = {
  readonly id: string;
  /** What the model got back, if the host knows. A read or a search then counts only if it showed something. */
  readonly output?: string | undefined;
} /** The tool reads the first of `fallbacks` that exists, if `path` does not. */ & (
  | { readonly kind: "read"; readonly path: string; readonly fallbacks?: readonly string[] }
  /** `otherPaths` is for a tool that changes several files at once. */
  | { readonly kind: "edit"; readonly path: string; readonly otherPaths?: readonly string[] }
  | { readonly kind: "shell"; readonly command: string }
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

/** The files of the project that the call says it will change. */
export function targetsOf(place: Place, call: ToolCall): ProjectPath[] {
  if (call.kind !== "edit") return [];
  return [call.path, ...(call.otherPaths ?? [])].flatMap((path) => findInProject(place, path) ?? []);
}

function factsOfRead(place: Place, spellings: readonly string[], output: string | undefined): ToolFact[] {
  const file = spellings.map((path) => findInProject(place, path)).find((found) => found?.exists);
  if (!file || (output !== undefined && !showsFile(output, join(place.root, file.path)))) return [];
  const text = isArtifactPath(file.path) ? place.read(file.path) : undefined;
  return [{ kind: "read", path: file.path, ...(text !== undefined && { version: versionOf(text) }) }];
}

/** What the model knows after the call succeeded. */
export function toolFactsOf(place: Place, call: ToolCall): ToolFact[] {
  const { output } = call;
  const search = (command?: string): ToolFact[] =>
    output === undefined || showsMatch(output, command) ? [{ kind: "search" }] : [];
  switch (call.kind) {
    case "read":
      return factsOfRead(place, [call.path, ...(call.fallbacks ?? [])], output);
    case "edit":
      return targetsOf(place, call).map(({ path }) => ({ kind: "edit", path }));
    case "shell": {
      const { printed, searches } = readShellCommand(call.command);
      const reads = printed.flatMap((path) => factsOfRead(place, [path], output));
      return searches ? [...reads, ...search(call.command)] : reads;
    }
    case "search":
      return search();
    case "maps":
      return findExcerpted(output ?? "").flatMap((path) => factsOfRead(place, [resolve(place.root, path)], undefined));
    case "bypass":
      if (!call.paths?.length) return [{ kind: "bypass" }];
      return [{ kind: "bypass", paths: call.paths.flatMap((path) => findInProject(place, path)?.path ?? []) }];
    default:
      return [];
  }
}
