import {
  ancestorsOf,
  type FileFacts,
  joinPath,
  type ManifestFacts,
  pathBelow,
  quoteForShell,
} from "@project-map/core-model";

/** One repository, as the rules for test commands see it. Paths are relative to its top. */
export interface TestProject {
  /** The sorted names of the files directly in a directory. */
  namesIn(dir: string): readonly string[];
  has(path: string): boolean;
  facts(path: string): Promise<FileFacts>;
  /** Empty for a config file, whose `testSetup` is all that is known of it. The maps see no text at all. */
  text(path: string): string;
  /** In Node's words, such as `linux` and `x64`. The maps have none, since they are the same on every machine. */
  readonly platform?: { readonly os: string; readonly arch: string } | undefined;
}

/** How one test file is run. Files whose runs differ only in their `targets` share a command. */
export interface TestRun {
  /** Where the command runs. */
  readonly dir: string;
  /** The command up to its targets, with the space or `=` before them. */
  readonly start: string;
  /** Quoted for a shell. Absent for a package's whole command, which gives way to the team's own `testCommand`. */
  readonly targets?: readonly string[];
  /** What stands between two targets, if not a space. */
  readonly separator?: string;
  readonly end?: string;
  /** The one target for all the tests in the file's directory, if the runner has such a thing. */
  readonly directory?: string;
}

export interface NoRun {
  /** Why no command is sure to run the file. It completes "No command for this test: …". */
  readonly reason: string;
}

/** Undefined where the rule does not know the project's tools, which leaves the test to a command for all tests. */
export type FindRun = (test: string, project: TestProject) => Promise<TestRun | NoRun | undefined>;

/** Quoted only where a shell would read it otherwise. */
export function wordOf(word: string): string {
  return /^[\w./@+:,=%-]+$/.test(word) ? word : quoteForShell(word);
}

/** A relative path, which no program takes for a flag. */
export function pathWordOf(path: string): string {
  return wordOf(path.startsWith("-") ? `./${path}` : path);
}

/** `NAME=value`, with the value quoted if it has to be. */
export function variableOf(assignment: string): string {
  const at = assignment.indexOf("=") + 1;
  return assignment.slice(0, at) + wordOf(assignment.slice(at));
}

/** The nearest directory above the path that holds a file of such a name. */
export function findAbove(path: string, name: RegExp, project: TestProject): string | undefined {
  return ancestorsOf(path).find((dir) => project.namesIn(dir).some((each) => name.test(each)));
}

export async function setupOf<Setup>(path: string, project: TestProject): Promise<Setup | undefined> {
  return project.has(path) ? ((await project.facts(path)).testSetup as Setup | undefined) : undefined;
}

export async function manifestAt(dir: string, name: string, project: TestProject): Promise<ManifestFacts | undefined> {
  const path = joinPath(dir, name);
  return project.has(path) ? (await project.facts(path)).manifest : undefined;
}

/** The file's top-level classes. Runners filter by these, and a file need not be named for them. */
export async function classesOf(test: string, project: TestProject): Promise<string[]> {
  const { symbols } = await project.facts(test);
  const classes = symbols.filter(({ kind, owner }) => kind === "class" && !owner).map(({ name }) => name);
  const stem = test.replace(/^.*\/|\..*$/g, "");
  return [...new Set(classes.length > 0 ? classes : [stem])].filter((name) => /^[\p{L}\p{N}_]+$/u.test(name));
}

/** The run of a tool that takes a test's path. */
export function runByPath(test: string, dir: string, start: string): TestRun {
  return { dir, start: `${start} `, targets: [pathWordOf(pathBelow(test, dir))] };
}

/** The run of a tool that takes one path only, so that each file needs a command of its own. */
export function runAlone(test: string, dir: string, start: string): TestRun {
  return { dir, start: `${start} ${pathWordOf(pathBelow(test, dir))}`, targets: [] };
}
