import { areaOfDirectory, type GitPolicy } from "@project-map/core-model";
import type { CachedFile } from "../../cache/shard.js";

/** One file of a tool's settings, and what lies around it. Paths count from its directory. */
export interface Place {
  /** From the root. */
  readonly dir: string;
  readonly record: CachedFile;
  readonly gitPolicy: GitPolicy;
  readonly text: () => string;
  /** A file beside it. */
  readonly read: (name: string) => string | undefined;
  /** The files of that name beside it and in each directory above it, nearest first. */
  readonly readUpwards: (name: string) => string[];
  /** The directories at and below it that get a pair. */
  readonly dirs: () => string[];
  readonly artifacts: () => string[];
}

/** A tool that takes in artifacts unless it is told not to. */
export interface Neighbour {
  /** Starts the warning. */
  readonly harm: string;
  /** Tried on a file's name. */
  readonly file: RegExp;
  /** What to change, if the tool as it is set up there takes in any. */
  readonly findRemedy: (place: Place) => Promise<string | undefined> | string | undefined;
}

/** A manifest among tests or examples is never published. What lies in `packages/` is, whatever its name. */
export function isProductPackage({ dir }: Place): boolean {
  return areaOfDirectory(dir.replace(/(^|\/)packages\/[^/]+/g, "$1packages")) === "product";
}

/** Settings that name the artifacts are taken to leave them out. */
export function namesArtifacts(text: string | undefined): boolean {
  return text?.includes("pi-map") === true;
}
