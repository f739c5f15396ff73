// The files that a runner loads before its tests, though no test imports them.
import { type CodeFile, type Declared, holderOf, isDeclared, valuesOf } from "@project-map/code-graph";
import {
  ancestorsOf,
  dirOf,
  groupBy,
  isWithin,
  joinPath,
  nameOf,
  pathBelow,
  resolvePath,
} from "@project-map/core-model";
import { familyOf, isRunnerSettings, matchesGlob, readSetUpSettings, SET_UP_KEYS } from "@project-map/source-facts";
import type { Graph } from "../../graph.js";
import { callsNamed, openCode, spellAll } from "../loads/spell.js";

export interface SetUp {
  readonly path: string;
  /** The tests that it is loaded for. */
  tests(): Promise<readonly string[]>;
}

const PROGRAM =
  /^(?:(vite|vitest|jest|playwright)(?:[.-][\w.-]+)?\.(?:config|workspace)(?:\.[\w.-]+)?|\.(mocha)rc)\.[cm]?[jt]s$/;
const ENDINGS = ["", ".ts", ".tsx", ".js", ".jsx", ".mjs", ".cjs", ".mts", ".rb", "/index.ts", "/index.js"];
/** Files that a runner finds by their name. The first group is the directory of the tests. */
const CONVENTIONS: readonly (readonly [file: RegExp, test: RegExp])[] = [
  [/^((?:.*\/)?tests)\/Pest\.php$/, /\.php$/],
  [/^((?:.*\/)?test)\/test_helper\.exs$/, /\.exs$/],
  [/^(.*)\/flutter_test_config\.dart$/, /\.dart$/],
  [/^((?:.*\/)?cypress)\/support\/(?:e2e|index)\.[jt]sx?$/, /\.[jt]sx?$/],
];

function findFile(graph: Graph, dirs: readonly string[], written: string): string | undefined {
  const relative = written.replace(/^(<rootDir>|\0)\/?/, "");
  const paths = dirs.flatMap((dir) => resolvePath(dir, relative) ?? []);
  return paths.flatMap((path) => ENDINGS.map((ending) => path + ending)).find((path) => graph.has(path));
}

/** The values under these keys in the object that holds `field`, or else in the nearest one around it. */
function readNear(graph: Graph, field: Declared, keys: readonly string[]): string[] {
  for (let object = holderOf(field); object?.term.form === "object"; object = holderOf(object)) {
    const members = (object.term.members ?? []).map((id) => field.file.declared(id));
    const found = members.filter(({ term }) => keys.includes(term.name ?? ""));
    if (found.length > 0) return spellAll(graph, found.flatMap(valuesOf));
  }
  return [];
}

function fieldsNamed(file: CodeFile, keys: readonly string[]): Declared[] {
  return keys.flatMap((key) => file.named(key).filter(isDeclared)).filter(({ term }) => term.isMember);
}

/** Playwright's projects depend on one that holds only the set-up, in files that are named so. */
function listPlaywrightSetUps(graph: Graph, field: Declared, root: string): string[] {
  const dir = resolvePath(root, readNear(graph, field, ["testDir"])[0] ?? ".") ?? root;
  return graph.paths.filter((path) => isWithin(path, dir) && /(?<!jest|vitest)\.setup\.[jt]s$/.test(path));
}

class Configs {
  /** The configs that are programs, by their directory. */
  readonly #programs: ReadonlyMap<string, readonly string[]>;

  constructor(
    private readonly graph: Graph,
    private readonly tests: readonly string[],
  ) {
    this.#programs = groupBy(
      graph.paths.filter((path) => PROGRAM.test(nameOf(path))),
      dirOf,
    );
  }

  /** A test belongs to the nearest config of Jest or Vitest, and one that names its runner to no other. */
  async #listBelow(config: string, dir: string, family: string | undefined, isPlaywright = false): Promise<string[]> {
    const isNearer = (above: string): boolean =>
      above !== dirOf(config) &&
      isWithin(above, dirOf(config)) &&
      (this.#programs.get(above) ?? []).some((path) => /^(jest|vitest)\.config\.\w+$/.test(nameOf(path)));
    const found: string[] = [];
    for (const test of this.tests.filter((each) => isWithin(each, dir) && familyOf(each) === family)) {
      const imports = family === "javascript" ? (await this.graph.facts(test)).imports : [];
      const has = (runner: RegExp): boolean => imports.some(({ specifier }) => runner.test(specifier));
      const isForeign = isPlaywright
        ? has(/^(vitest|@jest\/globals)$/) || (dir === dirOf(config) && !has(/^@playwright\/test$/))
        : has(/^@playwright\/test$/) ||
          /\.cy\.\w+$/.test(test) ||
          (family === "javascript" && ancestorsOf(test).some(isNearer));
      if (!isForeign) found.push(test);
    }
    return found;
  }

  async #listTaken(config: string, field: Declared, root: string): Promise<string[]> {
    const read = (...keys: string[]): string[] =>
      readNear(this.graph, field, keys).map((glob) => glob.replace(/^(<rootDir>|\.|\0)\//, ""));
    const isPlaywright = nameOf(config).startsWith("playwright");
    const dir = resolvePath(root, read("testDir", "dir")[0] ?? ".") ?? root;
    const [included, excluded] = [isPlaywright ? [] : read("include", "testMatch", "spec"), read("exclude")];
    const matchesAny = async (test: string, globs: readonly string[]): Promise<boolean> => {
      for (const glob of globs) if (await matchesGlob(pathBelow(test, dir), glob)) return true;
      return false;
    };
    const isOpen = included.length === 0 || included.some((glob) => glob.includes("\0"));
    const taken: string[] = [];
    for (const test of await this.#listBelow(config, dir, "javascript", isPlaywright)) {
      if ((isOpen || (await matchesAny(test, included))) && !(await matchesAny(test, excluded))) taken.push(test);
    }
    return taken;
  }

  async #readProgram(config: string): Promise<SetUp[]> {
    const { graph } = this;
    const keys = nameOf(config).startsWith(".mocha") ? ["require", "file"] : [...SET_UP_KEYS, "dependencies"];
    if (!keys.some((key) => graph.text(config).text.includes(key))) return [];
    return fieldsNamed(await openCode(graph, config), keys).flatMap((field) => {
      const [written = "."] = readNear(graph, field, ["root", "rootDir"]);
      const root = resolvePath(dirOf(config), written.replaceAll("\0", ".")) ?? dirOf(config);
      const tests = (): Promise<string[]> => this.#listTaken(config, field, root);
      const paths =
        field.term.name === "dependencies" && nameOf(config).startsWith("playwright")
          ? listPlaywrightSetUps(graph, field, root)
          : spellAll(graph, valuesOf(field)).flatMap((name) => findFile(graph, [root, dirOf(config)], name) ?? []);
      return paths.map((path) => ({ path, tests }));
    });
  }

  async #readData(config: string): Promise<SetUp[]> {
    const { text, settings = text } = this.graph.text(config);
    return (await readSetUpSettings({ path: config, text: settings })).flatMap(({ family, files, root = "." }) => {
      const dir = resolvePath(dirOf(config), root) ?? dirOf(config);
      const below = family === "ruby" ? joinPath(dir, "spec") : dir;
      const paths = files.flatMap((name) => findFile(this.graph, [dir], name) ?? []);
      return paths.map((path) => ({ path, tests: () => this.#listBelow(config, below, family) }));
    });
  }

  async list(): Promise<SetUp[]> {
    const withTests = new Set(this.tests.flatMap(ancestorsOf));
    const found: SetUp[] = [];
    for (const path of this.graph.paths.filter((each) => withTests.has(dirOf(each)))) {
      if (PROGRAM.test(nameOf(path))) found.push(...(await this.#readProgram(path)));
      else if (isRunnerSettings(path)) found.push(...(await this.#readData(path)));
    }
    return found;
  }
}

/** .NET's runners start a method with such an attribute once for the whole test project. */
async function findAssemblyHome(graph: Graph, path: string): Promise<string | undefined> {
  const marks = path.endsWith(".cs")
    ? ["AssemblyInitialize", "ModuleInitializer", "SetUpFixture"].filter((name) => graph.text(path).text.includes(name))
    : [];
  const file = marks.length > 0 ? await openCode(graph, path) : undefined;
  const mark = marks.find((name) => file && callsNamed(file, name).length > 0);
  // NUnit's covers one namespace, which by convention is a directory.
  if (mark === undefined || mark === "SetUpFixture") return mark && dirOf(path);
  const projects = new Set(graph.paths.filter((each) => each.endsWith(".csproj")).map(dirOf));
  return ancestorsOf(path).find((dir) => projects.has(dir));
}

/** Those of `paths` that are set-up files. */
export async function findSetUps(graph: Graph, paths: ReadonlySet<string>, all: ReadonlySet<string>): Promise<SetUp[]> {
  const families = new Set([...paths].map(familyOf));
  const tests = [...all].filter((test) => families.has(familyOf(test)));
  const found = (await new Configs(graph, tests).list()).filter(({ path }) => paths.has(path));
  const add = (path: string, dir: string | undefined, name: RegExp): void => {
    if (dir !== undefined)
      found.push({ path, tests: async () => tests.filter((test) => isWithin(test, dir) && name.test(test)) });
  };
  for (const path of paths) {
    for (const [file, test] of CONVENTIONS) add(path, file.exec(path)?.[1], test);
    if (/test/i.test(path)) add(path, await findAssemblyHome(graph, path), /\.cs$/);
  }
  return found;
}
