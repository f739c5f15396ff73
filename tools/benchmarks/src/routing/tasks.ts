import { git, listWithGit } from "../support/git.js";

export interface Task {
  readonly commit: string;
  /** The commit's subject. */
  readonly request: string;
  /** The product sources that it modified. */
  readonly answers: readonly string[];
}

const HISTORY = "4000";
const MAX_ANSWERS = 3;
const MIN_WORDS = 4;
const EXTENSIONS = "[cm]?[jt]sx? py go rs java kt cs rb php swift c cc cpp h hpp";
const SIDE_DIRECTORIES = String.raw`tests? __tests__ testdata fixtures? examples? playground docs? bench\w*`;
const CHORE_OPENERS = String.raw`chore docs? ci build style tests? release revert merge bump v?\d`;

const anyOf = (words: string): string => `(?:${words.replaceAll(" ", "|")})`;
// The benchmark has its own idea of product code, so that a change to the product's cannot move the tasks.
const SOURCE_FILE = new RegExp(`\\.${anyOf(EXTENSIONS)}$`);
const SIDE_FILE = new RegExp(`(?:^|/)(?:${anyOf(SIDE_DIRECTORIES)}/|test_)|[._-](?:test|spec)\\.`);
const CHORE = new RegExp(`^${anyOf(CHORE_OPENERS)}\\b|${anyOf("typo lint clippy deps")}`, "i");

export function isSource(path: string): boolean {
  return SOURCE_FILE.test(path);
}

export function isSideFile(path: string): boolean {
  return SIDE_FILE.test(path);
}

function toTask(record: string): Task | undefined {
  const [commit = "", subject = "", ...paths] = record.split("\n");
  const request = subject.replace(/\s*\(#\d+\)/g, "");
  const answers = paths.filter((path) => isSource(path) && !isSideFile(path));
  if (answers.length === 0 || answers.length > MAX_ANSWERS) return undefined;
  return request.split(/\s+/).length < MIN_WORDS || CHORE.test(request) ? undefined : { commit, request, answers };
}

function readTasks(repo: string, range: string): Task[] {
  const flags = ["--no-merges", "--no-renames", "--diff-filter=M", "--name-only", "--format=%x1e%H%n%s"];
  const log = git(repo, "-c", "core.quotePath=false", "log", ...flags, "-n", HISTORY, range);
  return log.split("\x1e").flatMap((record) => toTask(record) ?? []);
}

/** The newest tasks up to `head`, and a commit from before all of them that holds their files. */
export function drawTasks(repo: string, head: string, count: number): { base: string; tasks: Task[] } {
  const first = readTasks(repo, head).slice(0, count).pop();
  if (!first) throw new Error(`No commit of ${repo} reads as a request to change its source.`);
  const base = git(repo, "rev-parse", `${first.commit}^`).trim();
  const files = new Set(listWithGit(repo, "ls-tree", "-r", "--name-only", base));
  const answerable = readTasks(repo, `${base}..${head}`).filter(({ answers }) =>
    answers.every((path) => files.has(path)),
  );
  return { base, tasks: answerable.slice(0, count) };
}
