import { posix } from "node:path";
import { INDEX_NAME, MAP_NAME } from "@project-map/core-model";
import { STATE_DIR } from "../../disk/state-dir.js";
import {
  type Exclusion,
  isProductPackage,
  type Neighbour,
  namesArtifacts,
  type Place,
  type Remedy,
} from "./neighbour.js";
import { keysAt, listAt, readToml, valueAt } from "./settings.js";
import { listNeeded, type Rule, ruleOf, rulesOfIgnoreFile, SHIP_ALL, shipsAny } from "./shipping-rules.js";

const PROJECT = "pyproject.toml";
const HARM = "would publish the maps";

const backendOf = (project: unknown): string | undefined =>
  /^\w+/.exec(String(valueAt(project, "build-system", "build-backend") ?? ""))?.[0];

function isPublished(place: Place, project: unknown): boolean {
  const classifiers = [
    ...listAt(project, "project", "classifiers"),
    ...listAt(project, "tool", "poetry", "classifiers"),
  ];
  const switches = [
    valueAt(project, "tool", "uv", "package"),
    valueAt(project, "tool", "poetry", "package-mode"),
    valueAt(project, "tool", "pdm", "distribution"),
  ];
  return (
    isProductPackage(place) && !classifiers.some((each) => each.startsWith("Private ::")) && !switches.includes(false)
  );
}

function defineBackend(
  tool: string,
  module: string,
  findRemedies: (place: Place, project: unknown) => Promise<Remedy[]>,
): Neighbour {
  return {
    tool,
    harm: HARM,
    file: /^pyproject\.toml$/,
    async findRemedies(place) {
      const project = place.text().includes(module) ? await readToml(place.text()) : undefined;
      return backendOf(project) === module && isPublished(place, project) ? findRemedies(place, project) : [];
    },
  };
}

/** Paths and globs from the project's directory. */
function rulesOfGlobs(globs: readonly string[], ships: boolean): Rule[] {
  return globs.map((glob) => ({
    glob: posix
      .normalize(glob)
      .replace(/^\/|\/$/g, "")
      .replace(/^\.?$/, "**"),
    ships,
  }));
}

/**
 * For a backend that takes every file in a package's directory, and what `included` names, unless the list at `key`
 * says otherwise. In some of them `*` skips dot files, so only an entry that spells out the dot counts.
 */
async function excludeIn(place: Place, project: unknown, key: string[], included: string[]): Promise<Exclusion[]> {
  const excluded = rulesOfGlobs(
    listAt(project, ...key).filter((glob) => /(^|\/)\.[^/]+\/?$/.test(glob)),
    false,
  );
  const state = { glob: STATE_DIR, ships: await shipsAny(rulesOfGlobs(included, true), place.state) };
  const entries = await listNeeded(place, [SHIP_ALL, state, ...excluded], "**/.pi-map*.md", STATE_DIR);
  return entries.map((entry) => ({ file: PROJECT, key, entry }));
}

export const flit = defineBackend("Flit", "flit_core", async (place, project) => {
  const included = listAt(project, "tool", "flit", "sdist", "include");
  const name = valueAt(project, "tool", "flit", "module", "name") ?? valueAt(project, "project", "name");
  const module = `${String(name).replaceAll("-", "_")}.py`;
  const isOneFile = (place.read(module) ?? place.read(`src/${module}`)) !== undefined;
  const takesMore = included.length > 0 || valueAt(project, "tool", "flit", "external-data") !== undefined;
  return isOneFile && !takesMore ? [] : excludeIn(place, project, ["tool", "flit", "sdist", "exclude"], included);
});

export const pdm = defineBackend("PDM", "pdm", (place, project) => {
  const included = ["includes", "source-includes"].flatMap((name) => listAt(project, "tool", "pdm", "build", name));
  return excludeIn(place, project, ["tool", "pdm", "build", "excludes"], included);
});

export const uv = defineBackend("uv", "uv_build", (place, project) => {
  const table = ["tool", "uv", "build-backend"];
  return excludeIn(place, project, [...table, "source-exclude"], listAt(project, ...table, "source-include"));
});

/** For a setting that outranks every exclusion. */
async function adviseOnForced(place: Place, paths: readonly string[], setting: string): Promise<string[]> {
  const advice = `No exclusion outranks ${setting}. Name files there instead of their directory, or add the directory to "ignore" in .pi-project-map.json.`;
  return (await shipsAny(rulesOfGlobs(paths, true), place.artifacts())) ? [advice] : [];
}

/** Poetry asks git what is ignored. */
export const poetry = defineBackend("Poetry", "poetry", async (place, project) => {
  const include = valueAt(project, "tool", "poetry", "include");
  const forced = (Array.isArray(include) ? include : []).map((entry) => String(valueAt(entry, "path") ?? entry));
  return [
    ...(place.isHiddenByGit ? [] : await excludeIn(place, project, ["tool", "poetry", "exclude"], [])),
    ...(await adviseOnForced(place, forced, "`include` in [tool.poetry]")),
  ];
});

/** Of git's rules Hatch reads only the nearest .gitignore, so a source archive would hold our cache too. */
export const hatch = defineBackend("Hatch", "hatchling", async (place, project) => {
  const apart = await readToml(place.read("hatch.toml"));
  const [file, settings, build] = valueAt(apart, "build")
    ? ["hatch.toml", apart, ["build"]]
    : [PROJECT, project, ["tool", "hatch", "build"]];
  // Like git, and unlike npm, it takes braces as they stand.
  const gitignore = rulesOfIgnoreFile(place.readUpwards(".gitignore")[0]?.text.replace(/[{}]/g, "\\$&") ?? "");
  const remedies: Remedy[] = [];
  for (const target of ["sdist", "wheel"]) {
    // A target's own setting replaces the shared one.
    const keyOf = (name: string): string[] => {
      const own = [...build, "targets", target, name];
      return valueAt(settings, ...own) === undefined ? [...build, name] : own;
    };
    const rulesOf = (name: string, ships: boolean): Rule[] =>
      listAt(settings, ...keyOf(name)).map((pattern) => ruleOf(pattern, ships));
    const base = valueAt(settings, ...keyOf("ignore-vcs")) === true ? [SHIP_ALL] : gitignore;
    const taken = target === "sdist" ? place : { ...place, state: [] };
    const entries = await listNeeded(taken, [...base, ...rulesOf("exclude", false)], ".pi-map*.md", `${STATE_DIR}/`);
    remedies.push(...entries.map((entry) => ({ file, key: keyOf("exclude"), entry })));
    if (await shipsAny(rulesOf("artifacts", true), place.artifacts()))
      remedies.push({ file, key: keyOf("artifacts"), entry: "!.pi-map*.md" });
    for (const name of ["force-include", "shared-data"])
      remedies.push(...(await adviseOnForced(place, keysAt(settings, ...keyOf(name)), `\`${name}\``)));
  }
  return remedies;
});

function rulesOfCommand(line: string): Rule[] {
  const [command = "", ...words] = line.trim().split(/\s+/);
  const [dir, ...patterns] = words;
  const globs: Readonly<Record<string, readonly string[]>> = {
    "": words,
    "global-": words.map((word) => `**/${word}`),
    "recursive-": patterns.map((pattern) => `${dir}/**/${pattern}`),
  };
  const [, scope = "", verb] = /^(global-|recursive-)?(include|exclude|graft|prune)$/.exec(command) ?? [];
  return verb ? rulesOfGlobs(globs[scope] ?? [], verb === "include" || verb === "graft") : [];
}

/** MANIFEST.in has no say over `package-data`, in which only a pattern that spells out the dot takes dot files. */
async function excludeFromData(project: unknown): Promise<Exclusion[]> {
  const settings = ["tool", "setuptools"];
  const patternsOf = (table: string, name: string): string[] => listAt(project, ...settings, table, name);
  const exclusions: Exclusion[] = [];
  for (const name of keysAt(project, ...settings, "package-data")) {
    const dotted = patternsOf("package-data", name).flatMap((glob) => /(?:^|\/)(\.[^/]+)$/.exec(glob)?.[1] ?? []);
    const isExcluded = [name, "*"].some((each) => namesArtifacts(patternsOf("exclude-package-data", each).join()));
    if (!isExcluded && (await shipsAny(rulesOfGlobs(dotted, true), [INDEX_NAME, MAP_NAME])))
      exclusions.push({ file: PROJECT, key: [...settings, "exclude-package-data", name], entry: "*.pi-map*.md" });
  }
  return exclusions;
}

/** It takes what MANIFEST.in and `package-data` list and, with setuptools-scm, all that git tracks. */
export const setuptools: Neighbour = {
  tool: "setuptools",
  harm: HARM,
  file: /^(pyproject\.toml|setup\.py)$/,
  async findRemedies(place) {
    const { read, record, gitPolicy } = place;
    const text = read(PROJECT);
    if (record.name === "setup.py" && text !== undefined) return [];
    const takesTracked = gitPolicy === "commit" && /setuptools[-_]scm/.test(`${text}${read("setup.py")}`);
    const commands = (read("MANIFEST.in") ?? "").replace(/#.*/g, "").replace(/\\\r?\n/g, " ");
    const listed = commands.split("\n").flatMap(rulesOfCommand);
    const rules = [
      { glob: "**", ships: takesTracked },
      { glob: STATE_DIR, ships: takesTracked && place.notes.length > 0 },
      ...listed,
    ];
    const entries = await listNeeded(place, rules, "global-exclude .pi-map*.md", `prune ${STATE_DIR}`);
    if (entries.length === 0 && !text?.includes("package-data")) return [];
    const project = await readToml(text);
    if ((backendOf(project) ?? "setuptools") !== "setuptools" || !isPublished(place, project)) return [];
    return [...entries.map((entry) => ({ file: "MANIFEST.in", entry })), ...(await excludeFromData(project))];
  },
};
