// Files that past commits changed together with the changed ones, or changed lately.
import { remember } from "@project-map/code-graph";
import { dirOf, ROOT } from "@project-map/core-model";
import { isTest } from "@project-map/source-facts";
import type { History } from "../../search/history.js";
import type { Change } from "../read-change.js";
import type { Candidates } from "./candidates.js";

/** A file was in `shared` of the `commits` that changed `path`, or some other file in it. */
export interface Habit {
  readonly path: string;
  readonly isDirectory: boolean;
  readonly shared: number;
  readonly commits: number;
}

/** In commits. */
const HALF_LIFE = { recent: 5, together: 600, alike: 1000 };
const RECENT_COMMITS = 40;
/** One shared commit is not yet a habit. */
const DOUBT = 0.3;

interface Count {
  commits: number;
  weight: number;
}

/** The commits of a changed file or its directory, and the other files in them. */
interface Company extends Count {
  readonly others: Map<number, Count>;
}

const decay = (age: number, halfLife: number): number => 0.5 ** (age / halfLife);

function count(counted: Count, weight: number): void {
  counted.commits++;
  counted.weight += weight;
}

function addCommit(companies: Map<string, Company>, key: string, files: readonly number[], weight: number): void {
  const company = remember(companies, key, () => ({ commits: 0, weight: 0, others: new Map<number, Count>() }));
  count(company, weight);
  for (const file of files)
    count(
      remember(company.others, file, () => ({ commits: 0, weight: 0 })),
      weight,
    );
}

/** Returns, for each file that has one, the changed file or directory that it follows most often. */
export function scoreHistory(
  candidates: Candidates,
  changes: readonly Change[],
  { header }: History,
): Map<string, Habit> {
  const { paths, touched } = header;
  const changed = new Set(changes.map(({ path }) => path));
  const dirs = new Set([...changed].map(dirOf));
  const dirAt = paths.map((path) => (dirs.has(dirOf(path)) ? dirOf(path) : undefined));
  const pathAt = (file: number): string => paths[file] as string;
  const [ofFiles, ofDirs] = [new Map<string, Company>(), new Map<string, Company>()];
  for (const [age, files] of touched.entries()) {
    const share = 1 / Math.sqrt(files.length);
    if (age < RECENT_COMMITS)
      for (const file of files) candidates.add(pathAt(file), "recent", share * decay(age, HALF_LIFE.recent));
    const near = files.filter((file) => dirAt[file] !== undefined);
    if (near.length === 0) continue;
    for (const dir of new Set(near.map((file) => dirAt[file] as string))) {
      const [only, second] = near.filter((file) => dirAt[file] === dir);
      const others = second === undefined ? files.filter((file) => file !== only) : files;
      addCommit(ofDirs, dir, others, share * decay(age, HALF_LIFE.alike));
    }
    const shared = near.map(pathAt).filter((path) => changed.has(path));
    if (shared.length === 0) continue;
    for (const path of shared) addCommit(ofFiles, path, files, share * decay(age, HALF_LIFE.together));
    const overlap = shared.length / (files.length - 1 + changed.size - shared.length);
    for (const file of files) candidates.raise(pathAt(file), "likeCommit", overlap ** 2 * decay(age, HALF_LIFE.alike));
  }
  const habits = new Map<string, Habit>();
  const note = (other: string, habit: Habit): void => {
    if (habit.shared > 1 && strengthOf(habit) > strengthOf(habits.get(other))) habits.set(other, habit);
  };
  // A new file has no commits, so those of its directory speak for it.
  const newDirs = new Set([...changed].filter((path) => !ofFiles.has(path) && !isTest(path)).map(dirOf));
  newDirs.delete(ROOT);
  const chances = new Map<string, number>();
  for (const [path, company] of ofFiles) {
    for (const [file, { commits, weight }] of company.others) {
      const [other, chance] = [pathAt(file), weight / (company.weight + DOUBT)];
      candidates.raise(other, "together", chance ** 2);
      chances.set(other, (chances.get(other) ?? 0) + chance);
      if (!isTest(path)) note(other, { path, isDirectory: false, shared: commits, commits: company.commits });
    }
  }
  for (const [path, sum] of chances) candidates.add(path, "withAll", (sum / changed.size) ** 2);
  for (const [path, company] of ofDirs) {
    for (const [file, { commits, weight }] of company.others) {
      candidates.raise(pathAt(file), "withDirectory", (weight / (company.weight + DOUBT)) ** 2);
      if (newDirs.has(path)) note(pathAt(file), { path, isDirectory: true, shared: commits, commits: company.commits });
    }
  }
  return habits;
}

/** Near the share of the commits where there are many, and far below it where there are few. */
export function strengthOf(habit: Habit | undefined): number {
  return habit ? (habit.shared - 0.5) / (habit.commits + 2) : 0;
}
