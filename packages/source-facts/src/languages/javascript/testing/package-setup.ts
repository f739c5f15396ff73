import { nameOf } from "@project-map/core-model";
import type { SourceFile } from "../../../language.js";
import { type Table, tableAt, textOf } from "../../../manifests/manifest.js";
import { readJsonc } from "../../../manifests/read-jsonc.js";
import { readSteps, type ScriptStep } from "../../../testing/script-steps.js";
import { type Invocation, readInvocation } from "./invocation.js";
import { type Manager, namedManagerOf } from "./package-manager.js";
import { readJest, readMocha } from "./runner-config.js";
import type { Runner, RunnerConfig } from "./selection.js";

/** What a `package.json` or `deno.json` says about its tests. */
export interface PackageSetup {
  readonly manager?: Manager | undefined;
  /** The runners that its scripts start. Those of `test` come first. */
  readonly invocations: readonly Invocation[];
  /** Its `test` script starts a program that we do not know, which may run any of its tests. */
  readonly hasOwnRunner: boolean;
  /** Its `test` script compiles before it starts a runner, which may then be given the compiled files. */
  readonly compilesFirst: boolean;
  /** The configs that it holds itself. */
  readonly configs: readonly RunnerConfig[];
  /** The runners among its dependencies. */
  readonly runners: readonly Runner[];
}

const MAX_SCRIPTS_FOLLOWED = 100;
const RUNNERS: readonly Runner[] = ["vitest", "jest", "mocha", "ava"];
/** Steps that run no test of this package: checks, builds, other languages' runners, and tools that visit other packages. */
const NO_RUNNER =
  /^((npx|bunx|pnpm exec|pnpm|yarn) )?(echo|exit|true|rm|rimraf|mkdir|cp|cd|tsc|vue-tsc|tsd|tsup|rollup|webpack|vite|babel|eslint|oxlint|biome|prettier|stylelint|standard|xo|turbo|nx|lerna|go|cargo|python3?|pytest|php|composer|bundle|dotnet|mvn|playwright|cypress)( |$)|^(npm|pnpm|yarn|bun|vp)\b.* (-r|--recursive|--filter|-F|-C|--dir|--prefix|--cwd|-w|-ws|--workspaces?|workspaces?)([ =]|$)/;
const COMPILES = /\b(tsc(?!.*--noEmit)|babel|gulp|tsup|rollup|esbuild)\b/;
/** Scripts that run the same tests as another one, in a special way. */
const VARIANT = /watch|debug|cov|update|snap|\bui\b|\bci\b|bench|prod/i;

interface Step extends ScriptStep {
  /** It gets the arguments that the outermost script is given. */
  readonly isLast: boolean;
}

/** The steps of a script, with those of the scripts that it starts in their places. */
function expand(name: string, scripts: Table, followed: Set<string>, outer: Step): Step[] {
  if (followed.has(name) || followed.size > MAX_SCRIPTS_FOLLOWED) return [];
  followed.add(name);
  const steps = readSteps(textOf(scripts[name]) ?? "");
  // What follows a `cd` runs in another package.
  const moved = steps.findIndex(({ words }) => words[0] === "cd");
  return steps.slice(0, moved < 0 ? undefined : moved).flatMap((own, at) => {
    const isEnd = at === steps.length - 1;
    const words = isEnd ? [...own.words, ...outer.words] : own.words;
    const step = { env: [...outer.env, ...own.env], words, isLast: outer.isLast && isEnd };
    const [program = "", verb, ...others] = words;
    if (/^(run-[sp]|npm-run-all2?)$/.test(program)) {
      const isNamed = (script: string): boolean =>
        words
          .slice(1)
          .some((word) => (word.endsWith("*") ? script.startsWith(word.replace(/\*+$/, "")) : word === script));
      const inner = Object.keys(scripts).filter(isNamed);
      return inner.flatMap((script) => expand(script, scripts, followed, { ...step, words: [], isLast: false }));
    }
    const [script = "", ...given] = /^(run|run-script|task)$/.test(verb ?? "") ? others : words.slice(1);
    const startsScript = /^(npm|pnpm|yarn)$/.test(program) || (/^(bun|deno)$/.test(program) && verb !== "test");
    if (!startsScript || !Object.hasOwn(scripts, script) || NO_RUNNER.test(`${program} ${given.join(" ")}`))
      return [step];
    // npm keeps for itself the arguments that do not follow `--`.
    const isLast = step.isLast && (program !== "npm" || given.includes("--"));
    return expand(script, scripts, followed, { env: step.env, words: given.filter((word) => word !== "--"), isLast });
  });
}

export async function readPackageSetup({ path, text }: SourceFile): Promise<PackageSetup> {
  const { json } = await readJsonc(text);
  const isDeno = nameOf(path) !== "package.json";
  const scripts = tableAt(isDeno ? json.tasks : json.scripts);
  const stepsOf = (name: string): Step[] => expand(name, scripts, new Set(), { env: [], words: [], isLast: !isDeno });
  const rank = (name: string): number => (name === "test" ? 0 : VARIANT.test(name) ? 2 : 1);
  const names = Object.keys(scripts)
    .filter((name) => /^\w[\w:.-]*$/.test(name))
    .slice(0, 500)
    .sort((a, b) => rank(a) - rank(b));
  const found = names.flatMap((name) =>
    stepsOf(name).flatMap((step) => readInvocation(step, step.isLast ? name : undefined) ?? []),
  );
  const ofTest = stepsOf("test");
  const others = ofTest
    .filter((step) => !readInvocation(step, step.isLast ? "test" : undefined))
    .map(({ words }) => words.join(" "));
  const dependencies = { ...tableAt(json.dependencies), ...tableAt(json.devDependencies) };
  return {
    manager: namedManagerOf(json.packageManager),
    invocations: [...new Map(found.map((invocation) => [JSON.stringify(invocation), invocation])).values()],
    hasOwnRunner: !isDeno && others.some((line) => !NO_RUNNER.test(line)),
    compilesFirst: !isDeno && others.some((line) => COMPILES.test(line)),
    configs: [...(json.jest ? [readJest(json.jest)] : []), ...(json.mocha ? [readMocha(json.mocha)] : [])],
    runners: isDeno ? ["deno"] : RUNNERS.filter((runner) => runner in dependencies),
  };
}
