import { isProductPackage, type Neighbour, namesArtifacts, type Place } from "./neighbour.js";
import { type Rule, shipsAny } from "./shipping-rules.js";

function isBuiltBy(place: Place, module: string): boolean {
  const text = place.text();
  const backend = /^\s*build-backend\s*=\s*["'](\w+)/m.exec(text)?.[1];
  return backend === module && !/["']Private ::|^\s*package(-mode)?\s*=\s*false/m.test(text) && isProductPackage(place);
}

/** A backend that takes every file in a package's directory, unless one setting says otherwise. */
function defineBackend(name: string, module: string, key: string, table: string): Neighbour {
  return {
    harm: `${name} would publish the maps`,
    file: /^pyproject\.toml$/,
    findRemedy: (place) =>
      isBuiltBy(place, module) && !namesArtifacts(place.text())
        ? `Add "**/.pi-map*.md" to \`${key}\` in [${table}].`
        : undefined,
  };
}

export const flit = defineBackend("Flit", "flit_core", "exclude", "tool.flit.sdist");
export const pdm = defineBackend("PDM", "pdm", "excludes", "tool.pdm.build");
export const uv = defineBackend("uv", "uv_build", "source-exclude", "tool.uv.build-backend");

const anyPoetry = defineBackend("Poetry", "poetry", "exclude", "tool.poetry");

/** Poetry asks git what is ignored. */
export const poetry: Neighbour = {
  ...anyPoetry,
  findRemedy: (place) => (place.gitPolicy === "commit" ? anyPoetry.findRemedy(place) : undefined),
};

/** Of git's rules Hatch reads only the nearest .gitignore, so a source archive would hold our cache too. */
export const hatch: Neighbour = {
  harm: "Hatch would publish the maps or their cache",
  file: /^pyproject\.toml$/,
  findRemedy(place) {
    if (!isBuiltBy(place, "hatchling")) return undefined;
    const rules = [place.text(), place.read("hatch.toml"), place.readUpwards(".gitignore")[0]].join("\n");
    const takesCache = place.dir === "." && !/pi-project-map(?!\.json)/.test(rules);
    if (namesArtifacts(rules) && !takesCache) return undefined;
    return place.gitPolicy === "commit"
      ? 'Add ".pi-map*.md" and ".pi-project-map/" to `exclude` in [tool.hatch.build], and in each target that has its own.'
      : "Add the lines .pi-map*.md and .pi-project-map/ to the nearest .gitignore.";
  },
};

function rulesOfCommand(line: string): Rule[] {
  const [command = "", ...words] = line.trim().split(/\s+/);
  const [dir, ...patterns] = words;
  const globs: Readonly<Record<string, readonly string[]>> = {
    "": words,
    "global-": words.map((word) => `**/${word}`),
    "recursive-": patterns.map((pattern) => `${dir}/**/${pattern}`),
  };
  const [, scope = "", verb] = /^(global-|recursive-)?(include|exclude|graft|prune)$/.exec(command) ?? [];
  const ships = verb === "include" || verb === "graft";
  return verb ? (globs[scope] ?? []).map((glob) => ({ glob: glob.replace(/^\.\/|\/$/g, ""), ships })) : [];
}

/** It takes what MANIFEST.in lists and, with setuptools-scm, all that git tracks. */
export const setuptools: Neighbour = {
  harm: "setuptools would publish the maps",
  file: /^(pyproject\.toml|setup\.py)$/,
  async findRemedy(place) {
    const { read, record, gitPolicy } = place;
    const project = read("pyproject.toml");
    if (record.name === "setup.py" && project !== undefined) return undefined;
    if (/^\s*build-backend\s*=\s*["'](?!setuptools)/m.test(project ?? "") || !isProductPackage(place)) return undefined;
    const takesTracked = gitPolicy === "commit" && /setuptools[-_]scm/.test(`${project}${read("setup.py")}`);
    const rules = (read("MANIFEST.in") ?? "").split("\n").flatMap(rulesOfCommand);
    return (await shipsAny([{ glob: "**", ships: takesTracked }, ...rules], place.artifacts()))
      ? "Add the line `global-exclude .pi-map*.md` to the end of MANIFEST.in."
      : undefined;
  },
};
