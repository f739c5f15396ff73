import type { Diagnostic } from "../../base/diagnostic.js";

/** A file's text. Undefined stands for no file. */
export type Text = string | undefined;

/** One thing that we keep in one file. `add` and `remove` can each be repeated, and undo each other. */
export interface Part {
  /** Absolute. */
  readonly path: string;
  /** For the user, such as `hooks`. */
  readonly label: string;
  add(text: Text, warn: (diagnostic: Diagnostic) => void): Text;
  remove(text: string): Text;
}

/** Thrown by a part for a file that it cannot work on. The message has the cause and the remedy, but not the file. */
export class UnusableFileError extends Error {}

/** The files as this run has left them so far, through any link. */
export interface Files {
  /** Undefined also for what cannot be read as text. */
  read(path: string): Text;
  isSame(a: string, b: string): boolean;
  /** The path leads out of the project. */
  isOutside(path: string): boolean;
}

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Target {
  /** The project, unless the user's own settings are meant. */
  readonly root: string | undefined;
  /** The host's folder of settings, in the project or the user's own. */
  readonly dir: string;
  readonly home: string;
  readonly env: Environment;
  /** What runs `project-map`: a program and any arguments. */
  readonly command: readonly string[];
}

/** All that `install` knows of one host. */
export interface Setup {
  /** As the commands take it. The host also has a program of this name, and a folder `.<name>` in a project. */
  readonly name: string;
  readonly title: string;
  userDir(home: string, env: Environment): string;
  parts(target: Target): Part[];
  /** The project's file of instructions that the host reads, or would. */
  instructionsFile(root: string): string;
  /** What the user must do before the host uses it all. */
  nextSteps(target: Target): string[];
}
