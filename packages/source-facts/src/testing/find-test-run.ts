import { ancestorsOf, ROOT } from "@project-map/core-model";
import type { Language } from "../language.js";
import { findLanguage, LANGUAGES } from "../registry.js";
import { manifestsIn } from "./test-command.js";
import type { NoRun, TestProject, TestRun } from "./test-run.js";
import { findTestTask } from "./test-task.js";

/** A command that starts no runner known to us may run anything. One that starts only other languages' does not. */
function mayRun(command: string, own: Language | undefined): boolean {
  const named = LANGUAGES.filter(({ tests }) => tests?.programs?.test(command));
  return named.length === 0 || own?.tests?.programs?.test(command) === true;
}

/** The whole test command of the nearest package in the test's own ecosystem, or else of the nearest test target. */
async function findWholeRun(test: string, project: TestProject): Promise<TestRun | undefined> {
  const own = findLanguage(test)?.descriptor;
  for (const dir of ancestorsOf(test)) {
    // A language with a rule of its own has already judged its manifests.
    const manifests = own?.tests?.run ? [] : await manifestsIn(dir, project);
    const found = manifests.find((manifest) => manifest.ecosystem === own?.tests?.runner && manifest.test)?.test;
    if (found) return { dir, start: found.command };
    const task = await findTestTask(dir, project);
    const recipe = task?.steps.map(({ words }) => words.join(" ")).join("\n") ?? "";
    const takes = own?.tests?.programs ? own.tests.programs.test(recipe) : mayRun(recipe, own);
    if (task && takes) return { dir, start: task.command };
  }
  return undefined;
}

/** `testCommand` is the team's own. It runs a test that no rule knows a narrower command for. */
export async function findTestRun(test: string, project: TestProject, testCommand?: string): Promise<TestRun | NoRun> {
  const own = findLanguage(test)?.descriptor;
  const run = /\p{C}|\s\s|[^\S ]/u.test(test)
    ? { reason: "its path cannot be written on one line" }
    : await (await own?.tests?.run?.())?.(test, project);
  if (run && ("reason" in run || run.targets)) return run;
  if (testCommand && mayRun(testCommand, own)) return { dir: ROOT, start: testCommand };
  return (
    run ?? (await findWholeRun(test, project)) ?? { reason: "no manifest, config or test target is known to run it" }
  );
}
