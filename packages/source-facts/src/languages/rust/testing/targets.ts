import { dirOf, joinPath, nameOf, resolvePath, stemOf } from "@project-map/core-model";
import { listOf, type Table, tableAt, textOf, textsOf } from "../../../manifests/manifest.js";
import { type TestProject, wordOf } from "../../../testing/test-run.js";

/** A program that Cargo builds. */
export interface Target {
  /** Selects it: `--lib`, `--test cart`. */
  readonly flag: string;
  /** Its first file, from the project's top. */
  readonly root: string;
  readonly features: readonly string[];
}

const KINDS = [
  { kind: "test", folder: "tests", auto: "autotests" },
  { kind: "bin", folder: "src/bin", auto: "autobins" },
  { kind: "example", folder: "examples", auto: "autoexamples" },
  { kind: "bench", folder: "benches", auto: "autobenches" },
];

/** The targets that the manifest declares, and those that Cargo finds by itself and that may hold the file. */
export function listTargets(file: string, dir: string, toml: Table, project: TestProject): Target[] {
  const at = (path: string): string => resolvePath(dir, path) ?? "";
  const settings = tableAt(toml, "package");
  const library = { flag: "--lib", root: at(textOf(tableAt(toml, "lib").path) ?? "src/lib.rs"), features: [] };
  const others = KINDS.flatMap(({ kind, folder, auto }) => {
    const home = at(folder);
    const usual = (name: string): string[] => [
      ...(kind === "bin" && name === settings.name ? [at("src/main.rs")] : []),
      joinPath(home, `${name}.rs`),
      joinPath(home, `${name}/main.rs`),
    ];
    const targetOf = (name: string, paths: readonly string[], features: readonly string[] = []): Target[] =>
      paths.filter((root) => project.has(root)).map((root) => ({ flag: `--${kind} ${wordOf(name)}`, root, features }));
    const declared = listOf(toml[kind]).flatMap((entry) => {
      const [name = "", path] = [textOf(tableAt(entry).name), textOf(tableAt(entry).path)];
      return targetOf(name, path ? [at(path)] : usual(name), textsOf(tableAt(entry)["required-features"]));
    });
    const names = [
      ...(kind === "bin" ? textsOf(settings.name) : []),
      ...project.namesIn(home).map(stemOf),
      ...(file.startsWith(`${home}/`) ? file.slice(home.length + 1).split("/", 1) : []),
    ];
    const found = settings[auto] === false ? [] : [...new Set(names)].flatMap((name) => targetOf(name, usual(name)));
    const isNew = ({ root, flag }: Target): boolean => !declared.some((one) => one.root === root || one.flag === flag);
    return [...declared, ...found.filter(isNew)];
  });
  return [library, ...others].filter(({ root }) => project.has(root));
}

/** The modules from a target's first file down to the file, as `a`, `b` for `src/a/b/mod.rs`. */
export function modulePathOf(file: string, { root }: Target): string[] | undefined {
  if (file === root) return [];
  const base = joinPath(dirOf(root), "");
  const path = nameOf(file) === "mod.rs" ? dirOf(file) : file.replace(/\.rs$/, "");
  return path.startsWith(base) ? path.slice(base.length).split("/") : undefined;
}
