import { ancestorsOf, dirOf, type FileFacts, joinPath, pathBelow } from "@project-map/core-model";
import {
  type FindRun,
  type NoRun,
  pathWordOf,
  setupOf,
  type TestProject,
  type TestRun,
  variableOf,
  wordOf,
} from "../../../testing/test-run.js";
import type { Flag } from "./invocation.js";
import { type Candidate, listCandidates } from "./list-candidates.js";
import { EXEC, lockedManagerOf, type Manager, scriptCommandOf } from "./package-manager.js";
import type { PackageSetup } from "./package-setup.js";
import type { Runner } from "./selection.js";

const IMPORTS: readonly (readonly [RegExp, Runner])[] = [
  [/^@playwright\/(test|experimental-ct-\w+)$|^playwright\/test$/, "playwright"],
  [/^(vitest|vite-plus\/test)$/, "vitest"],
  [/^@jest\/globals$/, "jest"],
  [/^node:test$/, "node"],
  [/^bun:test$/, "bun"],
  [/^ava$/, "ava"],
  [/^mocha$/, "mocha"],
];
const ASKS_FOR_PAGE = /\basync \(\{[^{}]{0,500}\b(\w*[pP]age|request|browser)\b/;
const CYPRESS_FILE = /(^|\/)cypress\/|\.cy\.\w+$/;
/** These come with their own program, and not from the package's dependencies. */
const INSTALLED = /^(node|bun|deno)$/;
/** These read flags only before the paths. The others get them after, where a flag that takes a list cannot swallow a path. */
const FLAGS_FIRST = /^(node|bun|deno|cypress)$/;
const CONFIG_FLAG = /^(-c|--config|--root|--dir)$/;

interface TestFile {
  readonly path: string;
  /** The runner that it imports. */
  readonly imported: Runner | undefined;
  /** It takes `test` from a module of the project's, as Playwright's tests do from their fixtures. */
  readonly hasFixtures: boolean;
}

function describeFile(path: string, { imports }: FileFacts): TestFile {
  const givesTest = imports.filter(({ names = [], bindings = [] }) =>
    [...names, ...bindings.map(({ name, as }) => as ?? name)].some((name) => /^(test|it)$|[a-z]Test$/.test(name)),
  );
  const runnerOf = (list: FileFacts["imports"]): Runner | undefined =>
    IMPORTS.find(([pattern]) => list.some(({ specifier }) => pattern.test(specifier)))?.[1];
  // A test of another runner may take only `expect` from Playwright.
  const imported = runnerOf(givesTest) ?? runnerOf(imports);
  return { path, imported, hasFixtures: givesTest.length > 0 };
}

/** Whether the file is written for the runner, whatever the config says. */
function suits({ path, imported, hasFixtures }: TestFile, runner: Runner): boolean {
  // Bun and Deno stand in for other runners' modules.
  if (runner === "bun") return imported === undefined || /^(bun|jest|vitest|node)$/.test(imported);
  if (runner === "deno") return imported === undefined || imported === "node";
  if (imported) return runner === imported;
  if (runner === "playwright") return hasFixtures;
  return runner === "cypress" || !CYPRESS_FILE.test(path);
}

/** `text` is empty for the maps. */
function keepSuited(candidates: readonly Candidate[], file: TestFile, text: string): Candidate[] {
  const suited = candidates.filter(({ invocation }) => suits(file, invocation.runner));
  const isPlaywright = ({ invocation }: Candidate): boolean => invocation.runner === "playwright";
  // Where Playwright's config names no folder, only a test's body tells its fixtures from Vitest's.
  if (!file.imported && suited.some((one) => isPlaywright(one) && one.verdict === "taken"))
    return text === "" ? [] : suited.filter((one) => isPlaywright(one) === ASKS_FOR_PAGE.test(text));
  // A runner that is merely installed does not get what the package's own runner leaves out.
  const inUse = suited.flatMap(({ source, invocation }) => (source === "dependency" ? [] : invocation.runner));
  return suited.filter(({ invocation }) => inUse.length === 0 || inUse.includes(invocation.runner));
}

/** The narrowest claim wins: `test:e2e` with its own folder and variables, before a `test` that would take anything. */
function choose(candidates: readonly Candidate[]): Candidate | undefined {
  const rank = ({ invocation: { runner, filters }, source, verdict }: Candidate): number => {
    if (runner === "cypress" || (runner === "playwright" && verdict === "named")) return 0;
    if (source === "script") return filters.length > 0 ? 1 : 2;
    return source === "config" ? 3 : 4;
  };
  return candidates
    .filter(({ verdict }) => verdict === "named" || verdict === "taken")
    .sort((a, b) => rank(a) - rank(b))[0];
}

function targetOf(runner: Runner, path: string): string {
  // A path such as `app/[id]/(shop)/a.test.ts` would be read as a regex.
  if (runner === "jest" || runner === "playwright") return pathWordOf(path.replace(/[[\]()+*?^$|{}\\]/g, "\\$&"));
  if (runner === "bun") return wordOf(`./${path}`);
  return pathWordOf(/^(mocha|cypress|ava)$/.test(runner) ? path.replace(/[[\]()*?]/g, "[$&]") : path);
}

function runOf(test: string, dir: string, { invocation, project }: Candidate, manager: Manager): TestRun {
  const { runner, env, program, flags, script } = invocation;
  const below = pathBelow(test, dir);
  const takesDirectory = /^(vitest|jest|playwright|bun|deno)$/.test(runner) && below.includes("/");
  const targets = {
    targets: [targetOf(runner, below)],
    directory: takesDirectory ? targetOf(runner, dirOf(below)) : undefined,
  };
  if (script) {
    const start = `${scriptCommandOf(manager, script)}${manager === "npm" ? " --" : ""}${runner === "vitest" ? " --run" : ""} `;
    return { dir, start, ...targets };
  }
  const isFirst = ({ name }: Flag): boolean => FLAGS_FIRST.test(runner) || CONFIG_FLAG.test(name);
  const wordsOf = (list: readonly Flag[]): string[] => list.flatMap(({ words }) => words.map(wordOf));
  const isComponent =
    project === "component" && runner === "cypress" && !flags.some(({ name }) => name === "--component");
  const start = [
    ...env.map(variableOf),
    ...(INSTALLED.test(program[0] ?? "") ? [] : [EXEC[manager]]),
    ...program.map(wordOf),
    ...wordsOf(flags.filter(isFirst)),
    ...(isComponent ? ["--component"] : []),
    ...(runner === "cypress" ? ["--spec"] : []),
  ];
  const end = wordsOf(flags.filter((flag) => !isFirst(flag))).map((word) => ` ${word}`);
  return {
    dir,
    start: `${start.join(" ")} `,
    ...targets,
    separator: runner === "cypress" ? "," : " ",
    end: end.join(""),
  };
}

function explain(candidates: readonly Candidate[], { imported }: TestFile): NoRun | undefined {
  const unsure = candidates.find(({ verdict }) => verdict === "unsure");
  if (unsure)
    return { reason: `only running the config of ${unsure.invocation.runner} would tell whether it takes this file` };
  const runners = [...new Set(candidates.map(({ invocation }) => invocation.runner))];
  if (runners.length > 0) return { reason: `no script or config of ${runners.join(" or ")} takes it` };
  return imported && { reason: `it is written for ${imported}, which its package does not set up` };
}

async function listPackages(test: string, project: TestProject): Promise<{ dir: string; value: PackageSetup }[]> {
  const packages = [];
  for (const dir of ancestorsOf(test)) {
    for (const name of ["package.json", "deno.json", "deno.jsonc"]) {
      const value = await setupOf<PackageSetup>(joinPath(dir, name), project);
      if (value) packages.push({ dir, value });
    }
  }
  return packages;
}

export const findRun: FindRun = async (test, project) => {
  const file = describeFile(test, await project.facts(test));
  const packages = await listPackages(test, project);
  const tried: Candidate[] = [];
  let bareRun: TestRun | undefined;
  for (const [at, home] of packages.entries()) {
    const { dir, value: setup } = home;
    const named = packages.slice(at).find(({ value }) => value.manager)?.value.manager;
    const manager = setup.manager ?? lockedManagerOf(dir, project) ?? named ?? "npm";
    const all = await listCandidates(test, home, file.imported, project);
    const suited = keepSuited(all, file, project.text(test));
    // What a nearer package's runner has refused, one further up takes only by naming it.
    const chosen = choose(suited.filter(({ verdict }) => tried.length === 0 || verdict === "named"));
    const isForBrowser = file.imported === "playwright" || CYPRESS_FILE.test(test);
    // A script of the project's own may set up what a bare runner would lack.
    const isLeftToScript = setup.hasOwnRunner && at === 0 && !isForBrowser;
    const isOutput = setup.compilesFirst && suited.some(({ takesOutput }) => takesOutput);
    const whole = { dir, start: scriptCommandOf(manager, "test") };
    const isOwn = chosen && (chosen.source === "script" || /^(playwright|cypress)$/.test(chosen.invocation.runner));
    if (chosen && (isOwn || !isLeftToScript)) {
      if (chosen.source !== "dependency") return runOf(test, dir, chosen, manager);
      // A script or config further up that names the test knows more than a bare runner.
      bareRun ??= runOf(test, dir, chosen, manager);
    }
    const isRefused = !chosen && suited.some(({ source }) => source === "config");
    if ((isLeftToScript && !isRefused) || isOutput) return whole;
    tried.push(...suited);
  }
  return bareRun ?? (packages.length > 0 ? explain(tried, file) : undefined);
};
