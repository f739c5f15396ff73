// The ways in which a package may run a test, and whether each takes it.
import { ancestorsOf, dirOf, isWithin, joinPath, nameOf, pathBelow, resolvePath } from "@project-map/core-model";
import { setupOf, type TestProject } from "../../../testing/test-run.js";
import type { Invocation } from "./invocation.js";
import type { PackageSetup } from "./package-setup.js";
import {
  judge,
  matches,
  type Pattern,
  type Runner,
  type RunnerConfig,
  type Selection,
  settlePatterns,
  type Verdict,
} from "./selection.js";

export interface Candidate {
  readonly invocation: Invocation;
  /** A script is the project's own word. A config or a dependency only shows that the runner is there. */
  readonly source: "script" | "config" | "dependency";
  readonly verdict: Verdict;
  /** The name of the project that takes the test. */
  readonly project?: string | undefined;
  /** The runner is given only files that a build makes. */
  readonly takesOutput?: boolean;
}

interface Placed<Value> {
  readonly dir: string;
  readonly value: Value;
}

const PROGRAMS: Readonly<Record<Runner, string>> = {
  vitest: "vitest run",
  jest: "jest",
  playwright: "playwright test",
  cypress: "cypress run",
  mocha: "mocha",
  node: "node --test",
  bun: "bun test",
  deno: "deno test",
  ava: "ava",
};
const CONFIG_NAME = /^\.?(vite|jest|playwright|cypress|mocharc).*\.([cm]?[jt]s|jsonc?|ya?ml)$/;
/** The configs that a runner finds without a flag. */
const DEFAULT_CONFIG =
  /^(?:(?:vitest|vite|jest|playwright|cypress)\.config\.\w+|vitest\.(?:workspace|projects)\.\w+|\.mocharc\.\w+)$/;
const VERDICTS: readonly Verdict[] = ["named", "taken", "unsure", "refused"];
const OUTPUT = /^(\.\/)?(build|dist|out|lib)\b/;

function valuesOf({ flags }: Invocation, names: RegExp): string[] {
  return flags.flatMap(({ name, value }) => (names.test(name) ? (value ?? []) : []));
}

function bare(runner: Runner, config?: string): Invocation {
  const name = runner === "cypress" ? "--config-file" : runner === "mocha" ? "--config" : "-c";
  const flags = config ? [{ name, value: config, words: [name, config] }] : [];
  return { runner, env: [], program: PROGRAMS[runner].split(" "), flags, filters: [] };
}

/** The configs in a directory. A workspace file comes before Vitest's config, and that before Vite's. */
async function configsIn(dir: string, project: TestProject): Promise<[path: string, config: RunnerConfig][]> {
  const paths = project
    .namesIn(dir)
    .filter((name) => CONFIG_NAME.test(name))
    .reverse()
    .map((name) => joinPath(dir, name));
  const configs = await Promise.all(paths.map((path) => setupOf<RunnerConfig>(path, project)));
  return paths.flatMap((path, at) => (configs[at] ? [[path, configs[at]] as [string, RunnerConfig]] : []));
}

async function defaultConfigIn(dir: string, runner: Runner, project: TestProject): Promise<RunnerConfig | undefined> {
  const own = (await configsIn(dir, project)).find(
    ([path, config]) => config.runner === runner && DEFAULT_CONFIG.test(nameOf(path)),
  );
  const inPackage = await setupOf<PackageSetup>(joinPath(dir, "package.json"), project);
  return own?.[1] ?? inPackage?.configs.find((config) => config.runner === runner);
}

/** A config's own selections, and those of the projects above the test that it names by path. */
async function listSelections(
  test: string,
  { dir, value: config }: Placed<RunnerConfig>,
  project: TestProject,
): Promise<Placed<Selection>[]> {
  const found = config.selections.map((value) => ({ dir, value }));
  const globs = (config.projects ?? []).map((glob) => glob.replace(/\/$/, ""));
  // `matches` also takes what lies below a match, so the parent must not match too.
  const isNamed = (path: string): boolean =>
    globs.some((glob) => {
      const isMatch = (each: string): boolean => each !== dir && matches({ glob }, pathBelow(each, dir), each) === true;
      return !glob.startsWith("!") && isMatch(path) && !isMatch(dirOf(path));
    });
  for (const inner of globs.length > 0 ? ancestorsOf(test).filter((each) => isWithin(each, dir)) : []) {
    const named = (await configsIn(inner, project)).flatMap(([path, own]) => (isNamed(path) ? own : []));
    const usual = isNamed(inner) ? [(await defaultConfigIn(inner, config.runner, project))?.selections ?? [{}]] : [];
    found.push(
      ...[...named.map(({ selections }) => selections), ...usual].flat().map((value) => ({ dir: inner, value })),
    );
  }
  return found;
}

async function findConfig(
  invocation: Invocation,
  dir: string,
  project: TestProject,
): Promise<Placed<RunnerConfig> | undefined> {
  const { runner } = invocation;
  const flag = runner === "cypress" ? /^(-C|--config-file)$/ : runner === "mocha" ? /^--config$/ : /^(-c|--config)$/;
  const [named] = /^(node|bun|deno|ava)$/.test(runner) ? [] : valuesOf(invocation, flag);
  const path = named === undefined ? undefined : resolvePath(dir, named);
  // Vitest's root is where it is started. The other runners start from their config.
  const home = runner === "vitest" || runner === "mocha" || path === undefined ? dir : dirOf(path);
  if (named !== undefined) {
    const value = path === undefined ? undefined : await setupOf<RunnerConfig>(path, project);
    return value && { dir: home, value };
  }
  const root = resolvePath(dir, (runner === "vitest" && valuesOf(invocation, /^(-r|--root)$/)[0]) || ".") ?? dir;
  return { dir: root, value: (await defaultConfigIn(root, runner, project)) ?? { runner, selections: [{}] } };
}

/** Vitest and Bun look for a filter in the path, Jest and Playwright take it for a regex, and the others for a glob. */
function filterOf(runner: Runner, filter: string): Pattern {
  const plain = filter.replace(/^\.\//, "");
  if (runner === "jest" || runner === "playwright") return { regex: plain };
  const isPart = (runner === "vitest" || runner === "bun") && !plain.includes("*");
  return isPart ? { regex: plain.replace(/[^\w/]/g, "\\$&") } : { glob: plain === "." ? "**" : plain };
}

/** Applies the flags that take the place of a config's settings. */
function override(selection: Selection, invocation: Invocation): Selection {
  const { runner, filters } = invocation;
  const globs = (names: RegExp): Pattern[] => valuesOf(invocation, names).map((glob) => ({ glob }));
  const regexes = (names: RegExp): Pattern[] => valuesOf(invocation, names).map((regex) => ({ regex }));
  const include = [...globs(/^--testMatch$/), ...regexes(/^--testRegex$/)];
  // A script that is run as it is sets variables that are not known here.
  const settle = (patterns: Selection["include"]): Selection["include"] =>
    invocation.script ? patterns : settlePatterns(patterns, invocation.env);
  const ignored = regexes(/^--testPathIgnorePatterns$/);
  // These runners take whatever file they are given, so the script's paths are all that says which are theirs.
  const isOpen = filters.length > 0 && /^(mocha|node|ava)$/.test(runner);
  return {
    ...selection,
    root: valuesOf(invocation, /^--(dir|rootDir)$/)[0] ?? selection.root,
    include: isOpen ? [{ glob: "**" }] : include.length > 0 ? include : settle(selection.include),
    exclude: [...(ignored.length > 0 ? ignored : (settle(selection.exclude) ?? [])), ...globs(/^--(exclude|ignore)$/)],
  };
}

async function weigh(
  test: string,
  dir: string,
  invocation: Invocation,
  source: Candidate["source"],
  project: TestProject,
): Promise<Candidate> {
  const { runner, filters } = invocation;
  const config = await findConfig(invocation, dir, project);
  const below = pathBelow(test, dir);
  const written = [
    ...filters,
    ...(config?.value.selections ?? []).flatMap(({ include = [], root }) => [root, ...include.map(({ glob }) => glob)]),
  ].filter((path) => typeof path === "string");
  const takesOutput = written.length > 0 && written.every((path) => OUTPUT.test(path));
  const isFiltered = filters.length > 0 && !filters.some((filter) => matches(filterOf(runner, filter), below, below));
  if (isFiltered || !config) return { invocation, source, takesOutput, verdict: isFiltered ? "refused" : "unsure" };
  const chosen = valuesOf(invocation, runner === "mocha" ? /^$/ : /^--(project|selectProjects)$/);
  if (runner === "cypress" && source === "script")
    chosen.push(invocation.flags.some(({ name }) => name === "--component") ? "component" : "e2e");
  const verdicts = (await listSelections(test, config, project))
    .filter(({ value }) => chosen.length === 0 || chosen.includes(value.name ?? ""))
    .map(({ dir: home, value }) => ({
      verdict: judge(test, runner, override(value, invocation), home),
      project: value.name,
    }))
    .sort((a, b) => VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict));
  const best = verdicts[0] ?? { verdict: "refused" };
  const isNamed = best.verdict === "taken" && (filters.length > 0 || (config.value.projects ?? []).length > 0);
  return { invocation, source, takesOutput, ...best, verdict: isNamed ? "named" : best.verdict };
}

/** In the order of trust: scripts, the default configs, other configs down to the test, and dependencies. */
export async function listCandidates(
  test: string,
  { dir, value: setup }: Placed<PackageSetup>,
  imported: Runner | undefined,
  project: TestProject,
): Promise<Candidate[]> {
  const dirs = ancestorsOf(test).filter((each) => isWithin(each, dir));
  const configs = (await Promise.all(dirs.map((each) => configsIn(each, project)))).flat();
  const isDefault = ([path]: [string, RunnerConfig]): boolean =>
    dirOf(path) === dir && DEFAULT_CONFIG.test(nameOf(path));
  const usual = [...configs.filter(isDefault).map(([, config]) => config), ...setup.configs].map(({ runner }) =>
    bare(runner),
  );
  // A config that others extend takes every test by default, so one that no script names has to name the test.
  const isTelling = ([path, { selections }]: [string, RunnerConfig]): boolean =>
    dirOf(path) !== dir || selections.some(({ include, root, folders }) => include ?? root ?? folders);
  const others = configs
    .filter((config) => !isDefault(config) && isTelling(config))
    .map(([path, { runner }]): Invocation => {
      const invocation = bare(runner, pathBelow(path, dir));
      const root = pathBelow(dirOf(path), dir);
      const isOwnRoot = runner === "vitest" && dirOf(path) !== dir && DEFAULT_CONFIG.test(nameOf(path));
      return isOwnRoot
        ? { ...invocation, flags: [{ name: "--root", value: root, words: ["--root", root] }] }
        : invocation;
    });
  const builtIn = imported === "node" || imported === "bun" ? [imported] : [];
  const listed = [
    ...setup.invocations.map((invocation) => [invocation, "script"] as const),
    ...[...usual, ...others].map((invocation) => [invocation, "config"] as const),
    ...[...setup.runners, ...builtIn].map((runner) => [bare(runner), "dependency"] as const),
  ];
  return Promise.all(listed.map(([invocation, source]) => weigh(test, dir, invocation, source, project)));
}
