// A project's own target for its tests, in a Makefile, a justfile, a Taskfile or a magefile.
import { ancestorsOf, joinPath, type SymbolFact } from "@project-map/core-model";
import { isLiteral, type ScriptStep } from "./script-steps.js";
import { setupOf, type TestProject, variableOf } from "./test-run.js";

const TASK_FILE = /(make|just|task)file(\.ya?ml)?$/i;

export interface TestTask {
  readonly command: string;
  /** What it starts, and the targets that it depends on, as far as that is written out. */
  readonly steps: readonly ScriptStep[];
}

/** Mage's targets are exported functions, and the methods of a namespace. */
function mageTaskOf(symbols: readonly SymbolFact[]): TestTask | undefined {
  const isTarget = (name: string, owner?: string): boolean =>
    symbols.some((symbol) => symbol.name === name && symbol.owner === owner && symbol.kind !== "type");
  const method = ["All", "Unit"].find((name) => isTarget(name, "Test"));
  const target = isTarget("Test") ? "test" : method && `test:${method.toLowerCase()}`;
  return target ? { command: `mage ${target}`, steps: [{ env: [], words: ["go", "test"] }] } : undefined;
}

/** Those of the Makefile and its like. A magefile is source, so only its own directory's map may read it. */
async function findWrittenTask(dir: string, project: TestProject): Promise<TestTask | undefined> {
  for (const name of project.namesIn(dir).filter((each) => TASK_FILE.test(each))) {
    const task = await setupOf<TestTask>(joinPath(dir, name), project);
    if (task) return task;
  }
  return undefined;
}

export async function findTestTask(dir: string, project: TestProject): Promise<TestTask | undefined> {
  const magefile = joinPath(dir, "magefile.go");
  const written = await findWrittenTask(dir, project);
  return written ?? (project.has(magefile) ? mageTaskOf((await project.facts(magefile)).symbols) : undefined);
}

export interface TaskStep {
  /** The step's variables, ready to stand before a command. */
  readonly env: string;
  readonly words: readonly string[];
}

/** How the nearest test target above a test starts a runner, so that a narrower command can keep its settings. */
export async function findTaskStep(test: string, runner: RegExp, project: TestProject): Promise<TaskStep> {
  for (const dir of ancestorsOf(test)) {
    const step = (await findWrittenTask(dir, project))?.steps.find(({ words }) => runner.test(words.join(" ")));
    if (!step) continue;
    const env = step.env.map((variable) => `${variableOf(variable)} `);
    return { env: env.join(""), words: step.words.map((word) => (isLiteral(word) ? word : "-")) };
  }
  return { env: "", words: [] };
}
