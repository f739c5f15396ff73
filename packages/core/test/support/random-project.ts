import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join, posix } from "node:path";
import { isArtifactPath } from "@project-map/core-model";
import { listTree, writeFiles } from "@project-map/test-support";
import fc from "fast-check";
import type { Module, SampleProject } from "../../../source-facts/test/sample-project.js";

// The pools are small, so that an addition often gives an earlier import its target, or a name a second owner.
const WORDS = ["cart", "order", "price", "stock", "user"];
const FOLDERS = [
  "",
  "",
  "core",
  "core/rules",
  "shop",
  "tests",
  "build",
  "templates",
  "public",
  "fixtures",
  "examples/a",
];
const NAMES = ["addItem", "checkOut", "applyTax", "reserve", "logIn", "refund"];
const DOCS = ["Keeps the basket.", "Prices an order with its tax.", "Reserves stock in the warehouse."];
/** Each can change whether its directory, or one beside or above it, gets a pair. */
const EVIDENCE = [
  "logo.png",
  "index.html",
  "app.js.map",
  "README.md",
  "vite.config.js",
  ".pi-project-map.json",
  "a b.txt",
];
const IGNORE_RULES = ["core/\n", "cart.*\nCart.*\n", "rules/*\n!rules/order.*\n", "/shop\n*.png\n", ""];
const CONFIGS = [{ tagCap: 2 }, { workflowHintCap: 1 }, { ignore: ["core"] }, { include: ["fixtures"] }, {}];

/** A project on disk that changes at random. Each change returns the paths that a user would name for it. */
export class RandomProject {
  readonly #modules = new Map<string, Module>();
  readonly #numbers: Iterator<number>;

  constructor(
    private readonly root: string,
    private readonly languages: readonly SampleProject[],
    seed: number,
  ) {
    this.#numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 10_000 }).values();
    for (const language of languages) {
      for (const [name, [text]] of Object.entries(language.manifests)) this.#put(`${language.home}/${name}`, text);
      for (let made = 0; made < 8; made++) this.#add(language);
    }
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.#numbers.next().value % choices.length] as T;
  }

  /** Makes one change, of any kind or of one of those given. */
  change(kinds?: readonly string[]): { action: string; paths: string[] } {
    const language = this.pick(this.languages);
    const own = this.#modulesOf(language);
    if (own.length < 3) return { action: "add", paths: this.#add(language) };
    const module = this.pick(own);
    const dir = posix.dirname(module.path);
    const toggle = (list: readonly string[], item: string) =>
      list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
    const actions: Record<string, () => string[]> = {
      body: () => this.#save({ ...module, body: module.body + 1 }),
      export: () => this.#save({ ...module, exports: toggle(module.exports, this.pick(NAMES)) }),
      import: () => this.#save({ ...module, imports: toggle(module.imports, this.#target(language)) }),
      unimport: () => this.#save({ ...module, imports: module.imports.slice(1) }),
      doc: () => this.#save({ ...module, doc: this.pick(DOCS) }),
      break: () => this.#put(module.path, language.write(module).slice(0, -9)),
      add: () => this.#add(language),
      addSeveral: () => [...this.#add(language), ...this.#add(language)],
      rename: () => this.#move(module.path, this.#newPath(language)),
      delete: () => this.#remove(module.path),
      moveDirectory: () => this.#move(dir, this.#newDir(language)),
      deleteDirectory: () => this.#remove(dir),
      // As a checkout does, this leaves the ignored artifacts behind.
      emptyDirectory: () => this.#filesIn(dir).flatMap((path) => this.#remove(path)),
      evidence: () => this.#toggle(`${this.pick([dir, this.#newDir(language)])}/${this.pick(EVIDENCE)}`, "{}\n"),
      manifest: () => {
        const [name, versions] = this.pick(Object.entries(language.manifests));
        return this.#toggle(`${language.home}/${name}`, this.pick(versions));
      },
      innerManifest: () => {
        const [name, versions] = this.pick(Object.entries(language.manifests));
        return this.#toggle(`${this.pick([dir, posix.dirname(dir)])}/${name}`, this.pick(versions));
      },
      config: () => this.#toggle(".pi-project-map.json", JSON.stringify(this.pick(CONFIGS))),
      gitignore: () => this.#toggle(this.pick([".gitignore", `${dir}/.gitignore`]), this.pick(IGNORE_RULES)),
    };
    const [action, act] = this.pick(Object.entries(actions).filter(([kind]) => kinds?.includes(kind) ?? true));
    return { action, paths: act() };
  }

  #modulesOf({ home }: SampleProject): Module[] {
    return [...this.#modules.values()].filter(({ path }) => path.startsWith(`${home}/`));
  }

  #filesIn(dir: string): string[] {
    return listTree(this.root, `${dir}/`).filter((path) => !isArtifactPath(path));
  }

  #newDir({ home, sources }: SampleProject): string {
    return posix.join(home, this.pick([sources, sources, sources, ""]), this.pick(FOLDERS));
  }

  #newPath(language: SampleProject): string {
    const { fileName, testName, front } = language;
    const word = this.pick(WORDS);
    return `${this.#newDir(language)}/${this.pick([fileName(word), fileName(word), testName(word), front ?? fileName(word)])}`;
  }

  #target(language: SampleProject): string {
    const absent = this.#newPath(language);
    return this.pick([absent, absent, ...this.#modulesOf(language).map(({ path }) => path)]);
  }

  #add(language: SampleProject): string[] {
    const imports = [0, 1, 2].map(() => this.#target(language));
    return this.#save({
      path: this.#newPath(language),
      doc: this.pick(DOCS),
      exports: [this.pick(NAMES)],
      imports,
      body: 1,
    });
  }

  #save(module: Module): string[] {
    const language = this.languages.find(({ home }) => module.path.startsWith(`${home}/`)) as SampleProject;
    this.#modules.set(module.path, module);
    return this.#put(module.path, language.write(module));
  }

  #put(path: string, text: string): string[] {
    writeFiles(this.root, { [path]: text });
    return [path];
  }

  #toggle(path: string, text: string): string[] {
    const isThere = existsSync(join(this.root, path)) && readFileSync(join(this.root, path), "utf8") === text;
    return isThere ? this.#remove(path) : this.#put(path, text);
  }

  #takeModules(top: string): Module[] {
    const taken = [...this.#modules.values()].filter(({ path }) => `${path}/`.startsWith(`${top}/`));
    for (const { path } of taken) this.#modules.delete(path);
    return taken;
  }

  #remove(path: string): string[] {
    this.#takeModules(path);
    rmSync(join(this.root, path), { recursive: true });
    return [path];
  }

  #move(from: string, to: string): string[] {
    if (existsSync(join(this.root, to)) || to.startsWith(`${from}/`)) return [from];
    for (const module of this.#takeModules(from)) {
      const path = to + module.path.slice(from.length);
      this.#modules.set(path, { ...module, path });
    }
    mkdirSync(join(this.root, posix.dirname(to)), { recursive: true });
    renameSync(join(this.root, from), join(this.root, to));
    return [from, to];
  }
}
