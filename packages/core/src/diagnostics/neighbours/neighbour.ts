import { areaOfDirectory, type GitPolicy } from "@project-map/core-model";
import type { CachedFile } from "../../cache/shard.js";

/** One file of a tool's settings, and what lies around it. Paths count from its directory. */
export interface Place {
  /** From the root. */
  readonly dir: string;
  readonly record: CachedFile;
  readonly gitPolicy: GitPolicy;
  /** A tool that asks git what is ignored leaves the maps out. */
  readonly isHiddenByGit: boolean;
  readonly text: () => string;
  /** A file beside it. */
  readonly read: (name: string) => string | undefined;
  /** The files of that name beside it and in each directory above it, nearest first. */
  readonly readUpwards: (name: string) => { readonly file: string; readonly text: string }[];
  /** The directories at and below it that get a pair. */
  readonly dirs: () => string[];
  readonly artifacts: () => string[];
  /** Whether one of those directories lists a file of that name. */
  readonly holds: (dir: string, name: string) => boolean;
  /** A sample of what our state directory holds, if it lies here. */
  readonly state: readonly string[];
  /** A sample of the part of it that git does not ignore: the enrichment notes, where they are committed. */
  readonly notes: readonly string[];
}

/** One more line at the end of a file or, with `key`, one more string at the end of a list in its JSON or TOML. */
export interface Exclusion {
  /** From the place's directory. */
  readonly file: string;
  readonly key?: readonly string[];
  readonly entry: string;
}

/** A string is advice on what only a person can change. */
export type Remedy = Exclusion | string;

/** A tool that takes in artifacts unless it is told not to. */
export interface Neighbour {
  readonly tool: string;
  /** Follows the tool's name at the start of the warning. */
  readonly harm: string;
  /** Tried on a file's name. */
  readonly file: RegExp;
  /** What to change, so that the tool as it is set up there takes in nothing of ours. */
  readonly findRemedies: (place: Place) => Promise<Remedy[]> | Remedy[];
}

/** A manifest among tests or examples is never published. What lies in `packages/` is, whatever its name. */
export function isProductPackage({ dir }: Place): boolean {
  return areaOfDirectory(dir.replace(/(^|\/)packages\/[^/]+/g, "$1packages")) === "product";
}

/** Settings that name the artifacts outside a comment are taken to leave them out. */
export function namesArtifacts(text: string | undefined): boolean {
  return (text ?? "").split("\n").some((line) => line.includes("pi-map") && !/^\s*(#|\/\/)/.test(line));
}
