import type { Diagnostic } from "../../base/diagnostic.js";
import type { Environment, Program } from "./command.js";
import type { TrackedFile } from "./list-tracked.js";

/** A file's text, or undefined if the file does not exist. */
export type Text = string | undefined;

/** One thing that we keep in one file. `add` and `remove` can each be repeated, and undo each other. */
export interface Part {
  /** Absolute. */
  readonly path: string;
  /** For the user, such as `hooks`. */
  readonly label: string;
  /** How the file runs project-map now, if it does. */
  findProgram?(text: Text): Program | undefined;
  add(text: Text, warn: (diagnostic: Diagnostic) => void): Text;
  remove(text: string): Text;
}

/** Thrown by a part for a file that it cannot work on. The message has the cause and the remedy, but not the file. */
export class UnusableFileError extends Error {}

/** The settings files, with this run's unsaved changes applied. Links are followed. */
export interface Files {
  /** Undefined also for what cannot be read as text. */
  read(path: string): Text;
  /** Reads something from a file. If the file is unusable, the error names it. */
  inspect<T>(path: string, read: (text: Text) => T): T;
  exists(path: string): boolean;
  /** The first of the files that exists, or else the first. */
  pick(dir: string, ...names: readonly [string, ...string[]]): string;
  isSame(a: string, b: string): boolean;
  /** The path leads out of the project. */
  isOutside(path: string): boolean;
}

export interface Target {
  readonly host: string;
  /** The project, unless the user's own settings are meant. */
  readonly root: string | undefined;
  /** The host's folder of settings, in the project or the user's own. */
  readonly dir: string;
  readonly home: string;
  readonly env: Environment;
  readonly files: Files;
  /** The command that a new entry uses to run project-map. */
  readonly command: Program;
  /** The command for an existing entry, given the one that it has now. */
  renew(program: Program): Program;
  /** Whether a word of a command names project-map. */
  isOurs(word: string): boolean;
}

/** The project whose instructions files are edited. */
export interface Place extends Pick<Target, "home" | "env" | "files"> {
  readonly root: string;
  readonly tracked: readonly TrackedFile[];
}

/** The files of instructions that a host reads, or would. */
export interface InstructionsFiles {
  /** Where our lines belong. */
  readonly home: string;
  /** What `home` imports through our bridge. If that has our lines, `home` does not repeat them. */
  readonly imported?: string;
  /** The user's uncommitted file, to which the lines may have been moved. */
  readonly local?: string;
  /** Other files that an earlier `install` may have chosen as `home`. */
  readonly former?: readonly string[];
}

/**
 * When a host reads a project's AGENTS.md. Hosts get their instructions in this order, because one that creates the file
 * changes which file the later ones read.
 */
export const AGENTS_FILE_USES = ["always", "by-default", "if-present", "by-import"] as const;

/** What a host's `setup.ts` tells `install`. */
export interface SetupRules {
  readonly title: string;
  readonly readsAgentsFile: (typeof AGENTS_FILE_USES)[number];
  /** The instructions files that it may read without being set to, from the root. `uninstall` looks for our lines in each. */
  readonly usualFiles: readonly string[];
  userDir(home: string, env: Environment): string;
  parts(target: Target): Part[];
  instructions(place: Place): InstructionsFiles;
  /** The lines that a file which we make at `path` needs, for the host to go on reading what it read without that file. */
  bridge?(path: string, place: Place): string[];
  /** What the user must do before the host uses it all. */
  nextSteps(target: Target): string[];
}

export interface Setup extends SetupRules {
  /** One of `HOST_NAMES`. */
  readonly name: string;
}

export interface Host {
  readonly setup: Setup;
  readonly target: Target;
}
