// The command in a directory's map. It and `impact` ask each language the same questions.
// A map sees only the configs in its own directory and above it.
import { ancestorsOf, groupBy, joinPath, type ManifestFacts, pathBelow, ROOT } from "@project-map/core-model";
import { findLanguage, LANGUAGES } from "../registry.js";
import { hasTestName, mayHoldManifest, mayHoldTestSetup } from "../traits/file-traits.js";
import type { TestProject, TestRun } from "./test-run.js";
import { findTestTask } from "./test-task.js";

function runIn(dir: string, command: string): string {
  return dir === ROOT ? command : `cd ${dir} && ${command}`;
}

/** Whether a file of this name can change the test command of the directories below its own. */
export function bearsOnTests(name: string): boolean {
  if (LANGUAGES.some(({ tests }) => tests?.signs?.test(name))) return true;
  return mayHoldManifest(name) || (mayHoldTestSetup(name) && !hasTestName(name));
}

/** Corrects a manifest's commands by the files beside and above it, as when a lock file shows the package manager. */
export function settleManifest(manifest: ManifestFacts, dir: string, project: TestProject): ManifestFacts {
  return LANGUAGES.reduce((settled, language) => language.settleManifest?.(settled, dir, project) ?? settled, manifest);
}

export async function manifestsIn(dir: string, project: TestProject): Promise<ManifestFacts[]> {
  const names = project.namesIn(dir).filter(mayHoldManifest);
  const facts = await Promise.all(names.map((name) => project.facts(joinPath(dir, name))));
  return facts.flatMap(({ manifest }) => (manifest ? settleManifest(manifest, dir, project) : []));
}

/**
 * The project's own target wins, and then a framework's command: the `package.json` of a Rails or Django app tests only
 * its JavaScript.
 */
async function ownCommand(
  dir: string,
  project: TestProject,
  directories: readonly string[],
): Promise<string | undefined> {
  const files = project.namesIn(dir);
  if (!files.some(bearsOnTests)) return undefined;
  const task = await findTestTask(dir, project);
  if (task) return task.command;
  const manifests = await manifestsIn(dir, project);
  for (const { tests } of LANGUAGES) {
    const joint = await tests?.runAll?.({ dir, files, directories, manifests }, project);
    if (joint) return joint;
  }
  return manifests.find(({ test }) => test)?.test?.command;
}

/** Where a directory's tests need several commands, it is the one that runs the most of them. */
async function narrowedCommand(tests: readonly string[], project: TestProject): Promise<string | undefined> {
  const runs: TestRun[] = [];
  for (const test of tests) {
    const rules = findLanguage(test)?.descriptor.tests;
    const run = rules?.narrowsToDirectory ? await (await rules.run?.())?.(test, project) : undefined;
    if (run && "start" in run && run.directory) runs.push(run);
  }
  const commands = groupBy(runs, (run) => runIn(run.dir, `${run.start}${run.directory}${run.end ?? ""}`));
  return [...commands].sort(([, a], [, b]) => b.length - a.length)[0]?.[0];
}

async function scopedCommand(dir: string, test: string, project: TestProject): Promise<string | undefined> {
  const ecosystem = findLanguage(test)?.descriptor.tests?.runner;
  if (!ecosystem) return undefined;
  for (const home of ancestorsOf(dir)) {
    const found = (await manifestsIn(home, project)).find((one) => one.ecosystem === ecosystem && one.test)?.test;
    if (found) return found.scoped && runIn(home, found.scoped.replace("{dir}", pathBelow(dir, home)));
  }
  return undefined;
}

/** A package's own test command or, for a directory that holds tests, its package's command narrowed to it. */
export async function testCommandOf(
  dir: string,
  project: TestProject,
  directories: readonly string[] = [],
): Promise<string | undefined> {
  // An agent may paste the command into a shell, so a directory whose name would need quoting gets none.
  if (!/^[\w./@+-]+$/.test(dir) || dir.startsWith("-")) return undefined;
  const own = await ownCommand(dir, project, directories);
  if (own) return runIn(dir, own);
  const tests = project.namesIn(dir).flatMap((name) => (hasTestName(name) ? joinPath(dir, name) : []));
  const [first] = tests;
  return first && ((await narrowedCommand(tests, project)) ?? (await scopedCommand(dir, first, project)));
}
