import { ancestorsOf, dirOf, joinPath, nameOf, pathBelow } from "@project-map/core-model";
import { valuesOf } from "../../../testing/script-steps.js";
import {
  type FindRun,
  findAbove,
  manifestAt,
  type NoRun,
  runByPath,
  setupOf,
  type TestProject,
  type TestRun,
  wordOf,
} from "../../../testing/test-run.js";
import { findTaskStep } from "../../../testing/test-task.js";
import type { PytestSetup } from "./pytest-config.js";

/** The files that pytest looks for, in its own order. */
const PYTEST_CONFIGS = [
  "pytest.toml",
  ".pytest.toml",
  "pytest.ini",
  ".pytest.ini",
  "pyproject.toml",
  "tox.ini",
  "setup.cfg",
];

/** What starts a program in the environment of each tool, by its lock file. */
const ENVIRONMENTS: Readonly<Record<string, string>> = {
  "uv.lock": "uv run ",
  "poetry.lock": "poetry run ",
  "pdm.lock": "pdm run ",
  "Pipfile.lock": "pipenv run ",
};

const PROJECT_FILE = /^(pyproject\.toml|setup\.(py|cfg)|manage\.py|tox\.ini|\.?pytest\.(ini|toml)|Pipfile)$/;
const REQUIREMENTS = /^(pyproject\.toml|setup\.(py|cfg)|.*requirements.*\.(txt|in))$/;

interface Config extends PytestSetup {
  readonly dir: string;
}

/** `python -m` puts the directory on the path, so that a project which is not installed can be imported. */
function pythonIn(dir: string, project: TestProject): string {
  const locks = [dir, ...ancestorsOf(dir)].flatMap((each) =>
    Object.entries(ENVIRONMENTS).filter(([lock]) => project.has(joinPath(each, lock))),
  );
  return `${locks[0]?.[1] ?? ""}python`;
}

async function findConfig(dirs: readonly string[], project: TestProject): Promise<Config | undefined> {
  for (const dir of dirs) {
    for (const name of PYTEST_CONFIGS) {
      const setup = await setupOf<PytestSetup>(joinPath(dir, name), project);
      if (setup) return { ...setup, dir };
    }
  }
  return undefined;
}

/** The command of a directory's map. */
export async function findWholeCommand(dir: string, project: TestProject): Promise<string | undefined> {
  const python = pythonIn(dir, project);
  if (await findConfig([dir], project)) return `${python} -m pytest`;
  if ((await manifestAt(dir, "manage.py", project))?.ecosystem !== "django") return undefined;
  if (project.has(joinPath(dir, "conftest.py"))) return `${python} -m pytest`;
  // An application in `src/` is tested from the top of its project.
  return (await findConfig([dirOf(dir)], project)) ? undefined : `${python} manage.py test`;
}

function conftestsOf(test: string, project: TestProject): string[] {
  return ancestorsOf(test).flatMap((dir) => [joinPath(dir, "conftest.py")].filter((path) => project.has(path)));
}

/** Whether `-m` in `addopts` may deselect some of the file's tests. A conftest can mark them too. */
function mayDeselect(markers: string, test: string, project: TestProject): boolean {
  const onlyLeavesOut = /^not \w+( and not \w+)*$|^not \(\w+( or \w+)*\)$/.test(markers.trim());
  const names = (markers.match(/\w+/g) ?? []).filter((word) => !/^(not|and|or)$/.test(word));
  const mark = new RegExp(`(\\bmark\\.|add_marker\\(["'])(${names.join("|")})\\b`);
  return !onlyLeavesOut || [test, ...conftestsOf(test, project)].some((path) => mark.test(project.text(path)));
}

async function runPytest(test: string, dir: string, project: TestProject, config?: Config): Promise<TestRun | NoRun> {
  if (config?.deselected.some((id) => !id.includes("::") && pathBelow(test, config.dir).startsWith(id)))
    return { reason: "pytest's addopts deselect it" };
  const { env, words } = await findTaskStep(test, /\bpytest\b/, project);
  const flags = [
    ...valuesOf(words, "--ds").map((settings) => ` --ds=${wordOf(settings)}`),
    config?.markers && mayDeselect(config.markers, test, project) ? ' -m ""' : "",
    config?.hasKeywords ? ' -k ""' : "",
    config?.needsCoverage ? " --no-cov" : "",
  ];
  return runByPath(test, dir, `${env}${pythonIn(dir, project)} -m pytest${flags.join("")}`);
}

async function runDjango(test: string, dir: string, project: TestProject): Promise<TestRun> {
  const { env, words } = await findTaskStep(test, /\bmanage\.py test\b/, project);
  const settings = valuesOf(words, "--settings").map((name) => `--settings=${wordOf(name)} `);
  const label = pathBelow(test, dir).replace(/\.py$/, "").replaceAll("/", ".");
  return {
    dir,
    start: `${env}${pythonIn(dir, project)} manage.py test ${settings.join("")}`,
    targets: [wordOf(label)],
  };
}

export const findRun: FindRun = async (test, project) => {
  const { symbols, imports } = await project.facts(test);
  const isTestFunction = ({ name, kind, owner }: (typeof symbols)[number]): boolean =>
    !owner && kind === "function" && name.startsWith("test");
  // Only pytest collects functions, and classes that extend nothing.
  const needsPytest =
    imports.some(({ specifier }) => /^pytest\b/.test(specifier)) ||
    symbols.some(
      (one) => isTestFunction(one) || (one.kind === "class" && /^Test/.test(one.name) && !one.bases?.length),
    );
  const home = findAbove(test, PROJECT_FILE, project) ?? findAbove(test, REQUIREMENTS, project);
  const dirs = ancestorsOf(test);
  const dir = home ?? dirs.at(-1) ?? ".";
  const isDjango = project.has(joinPath(dir, "manage.py")) && !/flask/i.test(project.text(joinPath(dir, "manage.py")));
  // A config far above a Django application belongs to another project.
  const config = await findConfig(isDjango ? dirs.slice(0, dirs.indexOf(dir) + 2) : dirs, project);
  if (config) return runPytest(test, isDjango ? config.dir : dir, project, config);
  const requiresPytest = project
    .namesIn(dir)
    .some((name) => REQUIREMENTS.test(name) && /\bpytest\b/.test(project.text(joinPath(dir, name))));
  const hasConftest = conftestsOf(test, project).length > 0;
  if (isDjango) {
    if (hasConftest || (needsPytest && requiresPytest)) return runPytest(test, dir, project);
    const hasCases = symbols.some(({ kind, bases }) => kind === "class" && bases?.length);
    if (needsPytest && !hasCases)
      return { reason: "Django's runner does not collect its tests, and pytest is not set up" };
    return runDjango(test, dir, project);
  }
  if (!hasConftest && findAbove(test, /^run_?tests\.py$/, project) !== undefined) return undefined;
  if (hasConftest || requiresPytest || needsPytest) return runPytest(test, dir, project);
  const isUnittest = imports.some(({ specifier }) => /^unittest\b/.test(specifier)) && nameOf(test).endsWith(".py");
  return isUnittest ? runByPath(test, dir, `${pythonIn(dir, project)} -m unittest`) : undefined;
};
