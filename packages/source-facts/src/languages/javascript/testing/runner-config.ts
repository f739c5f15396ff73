// Reads from a runner's config which files it takes, and nothing else.
import { extensionOf, nameOf } from "@project-map/core-model";
import type { SourceFile } from "../../../language.js";
import { listOf, type Table, tableAt, textOf } from "../../../manifests/manifest.js";
import { readJsonc } from "../../../manifests/read-jsonc.js";
import { Either, readExportedValue } from "./config-value.js";
import type { Pattern, Runner, RunnerConfig, Selection } from "./selection.js";

type ToPattern = (text: string) => Pattern;

const asGlob: ToPattern = (glob) => ({ glob });
const asRegex: ToPattern = (regex) => ({ regex });
/** Playwright matches a glob at any depth. */
const asTail: ToPattern = (glob) => ({ glob: glob.startsWith("**/") ? glob : `**/${glob.replace(/^\.\//, "")}` });

function patternsOf(value: unknown, toPattern: ToPattern): Pattern[] | undefined {
  if (value === undefined) return undefined;
  if (typeof value === "string") return [toPattern(value)];
  if (Array.isArray(value)) return value.flatMap((each) => patternsOf(each, toPattern) ?? []);
  if (value instanceof Either) {
    const { branches, test } = value;
    return branches.flatMap((branch, at) =>
      (patternsOf(branch, toPattern) ?? []).map((pattern): Pattern => {
        const when = test && !pattern.isUnsure ? { ...test, holdsUnset: test.holdsUnset === (at === 0) } : undefined;
        return { ...pattern, isUnsure: true, when };
      }),
    );
  }
  const regex = textOf(tableAt(value).regex);
  return [regex ? { regex } : { isUnsure: true }];
}

function rootOf(...values: unknown[]): Selection["root"] {
  const given = values.filter((value) => value !== undefined);
  if (given.length === 0) return undefined;
  return given.every((value) => typeof value === "string") ? given.join("/").replaceAll("<rootDir>", ".") : null;
}

/** A config with projects runs only those. Each is written in place, or is a path to another config. */
function withProjects(
  runner: Runner,
  projects: unknown,
  own: Selection,
  select: (project: Table) => Selection,
): RunnerConfig {
  if (projects === undefined) return { runner, selections: [own] };
  const entries = Array.isArray(projects) ? projects : [projects];
  const selections = entries.flatMap((entry) => {
    if (typeof entry === "string") return [];
    return typeof entry === "object" && !(entry instanceof Either) ? select(tableAt(entry)) : { root: null };
  });
  return { runner, selections, projects: entries.filter((entry) => typeof entry === "string") };
}

function readVitest(value: unknown): RunnerConfig {
  const select = (config: Table, base: Table = {}): Selection => {
    const test = tableAt(config, "test");
    const joined = (key: string): unknown =>
      base[key] && test[key] ? [base[key], test[key]] : (test[key] ?? base[key]);
    const inSource = patternsOf(test.includeSource, asGlob) ?? [];
    return {
      name: textOf(test.name),
      root: rootOf(test.root ?? config.root, test.dir),
      include: patternsOf(joined("include"), asGlob)?.concat(inSource),
      exclude: patternsOf(joined("exclude"), asGlob),
    };
  };
  const test = tableAt(value, "test");
  const projects = Array.isArray(value)
    ? value
    : (test.projects ?? (Array.isArray(test.workspace) ? test.workspace : undefined));
  return withProjects("vitest", projects, select(tableAt(value)), (one) =>
    select(one, one.extends === true ? test : {}),
  );
}

export function readJest(value: unknown): RunnerConfig {
  const select = (config: Table): Selection => ({
    name: textOf(config.displayName),
    root: rootOf(config.rootDir),
    folders: patternsOf(config.roots, asGlob),
    include: patternsOf(config.testMatch, asGlob) ?? patternsOf(config.testRegex, asRegex),
    exclude: patternsOf([config.testPathIgnorePatterns, config.modulePathIgnorePatterns], asRegex),
  });
  return withProjects("jest", tableAt(value).projects, select(tableAt(value)), select);
}

function readPlaywright(value: unknown): RunnerConfig {
  const select = (project: Table): Selection => {
    const { name, testDir, testMatch, testIgnore } = { ...tableAt(value), ...project };
    const [include, exclude] = [patternsOf(testMatch, asTail), patternsOf(testIgnore, asTail)];
    return { name: textOf(name), root: rootOf(testDir), include, exclude };
  };
  // Projects are mostly the same tests in several browsers, so computed ones are taken to be like the config.
  const projects = listOf(tableAt(value).projects).map((project) => select(tableAt(project)));
  return { runner: "playwright", selections: projects.length > 0 ? projects : [select({})] };
}

function readCypress(value: unknown): RunnerConfig {
  const selections = ["e2e", "component"].flatMap((name) => {
    const { specPattern, excludeSpecPattern } = tableAt(value, name);
    if (name === "component" && !(name in tableAt(value))) return [];
    const include = patternsOf(specPattern ?? (name === "e2e" ? undefined : "**/*.cy.{js,jsx,ts,tsx}"), asGlob);
    return { name, include, exclude: patternsOf(excludeSpecPattern, asGlob) };
  });
  return { runner: "cypress", selections };
}

export function readMocha(value: unknown): RunnerConfig {
  const { spec, ignore, exclude } = tableAt(value);
  return {
    runner: "mocha",
    selections: [{ include: patternsOf(spec, asGlob), exclude: patternsOf([ignore, exclude], asGlob) }],
  };
}

async function readValue(file: SourceFile): Promise<unknown> {
  const extension = extensionOf(file.path);
  if (/^ya?ml$/.test(extension)) return (await import("yaml")).default.parse(file.text, { logLevel: "error" });
  if (extension.startsWith("json")) return tableAt((await readJsonc(`{"value":${file.text}\n}`)).json).value;
  const { openFile } = await import("../syntax/script.js");
  return readExportedValue(openFile(file).script.statements);
}

export async function readRunnerConfig(file: SourceFile): Promise<RunnerConfig | undefined> {
  const tool = /[a-z]+/.exec(nameOf(file.path))?.[0];
  const value = await readValue(file);
  if (tool === "vite") return "test" in tableAt(value) ? readVitest(value) : undefined;
  const readers = { vitest: readVitest, playwright: readPlaywright, cypress: readCypress, mocharc: readMocha };
  return (Object.entries(readers).find(([name]) => name === tool)?.[1] ?? readJest)(value);
}
