import {
  ancestorsOf,
  dirOf,
  type ImportFact,
  type ImportTarget,
  joinPath,
  nameOf,
  resolvePath,
  type SourceTree,
  stemOf,
} from "@project-map/core-model";
import { tableAt, textOf } from "../../manifests/manifest.js";
import { fileTarget, findFile, nearest, nearestManifest, packageTarget } from "../../resolution/targets.js";

const STANDARD_CRATES = /^(std|core|alloc|proc_macro|test)$/;
/** Cargo compiles each file directly in one of these as a crate of its own. */
const TARGET_DIR = /(^|\/)(tests|examples|benches|src\/bin)$/;

/** A module's file, and the directory that holds the files of its submodules. */
interface Module {
  readonly file: string | undefined;
  readonly dir: string;
}

function isOwnCrate(path: string, tree: SourceTree): boolean {
  const dir = dirOf(path);
  if (nameOf(path) === "build.rs") return tree.hasFile(joinPath(dir, "Cargo.toml"));
  const match = TARGET_DIR.exec(dir);
  return match !== null && tree.hasFile(joinPath(dir.slice(0, match.index) || ".", "Cargo.toml"));
}

/** The root of the library in the file's own package, which `[lib] path` may put anywhere. */
function libraryOf(from: string, tree: SourceTree): string | undefined {
  const home = nearestManifest(tree, from, "Cargo.toml");
  const library = home?.manifest.resolution?.library;
  return home && typeof library === "string" ? resolvePath(home.dir, library) : undefined;
}

function moduleOf(file: string, tree: SourceTree): Module {
  const ownsDir = /^(mod|lib|main)\.rs$/.test(nameOf(file)) || isOwnCrate(file, tree) || libraryOf(file, tree) === file;
  return { file, dir: ownsDir ? dirOf(file) : joinPath(dirOf(file), stemOf(file)) };
}

function crateOf(from: string, tree: SourceTree): Module | undefined {
  if (/^(lib|main)\.rs$/.test(nameOf(from)) || isOwnCrate(from, tree)) return { file: from, dir: dirOf(from) };
  const library = libraryOf(from, tree);
  for (const dir of ancestorsOf(from)) {
    const file = findFile(
      tree,
      dir,
      library && dirOf(library) === dir ? nameOf(library) : "lib.rs",
      "lib.rs",
      "main.rs",
    );
    if (file) return { file, dir };
  }
  return undefined;
}

function parentOf(module: Module, tree: SourceTree): Module {
  const dir = dirOf(module.dir);
  const library = module.file && libraryOf(module.file, tree);
  const root = library && dirOf(library) === dir ? nameOf(library) : "lib.rs";
  return { file: findFile(tree, dir, "mod.rs", `../${nameOf(dir)}.rs`, root, "lib.rs", "main.rs"), dir };
}

function childOf(module: Module, name: string, tree: SourceTree): Module | undefined {
  if (name === "super") return parentOf(module, tree);
  // Types and constants are capitalised and modules are not, which spares most questions.
  if (!/^[a-z_]/.test(name)) return undefined;
  const plain = name.replace("r#", "");
  const file = findFile(tree, module.dir, `${plain}.rs`, `${plain}/mod.rs`);
  return file === undefined ? undefined : { file, dir: joinPath(module.dir, plain) };
}

/** A dependency is renamed by the file's own package, or by its workspace. */
function originalName(name: string, from: string, tree: SourceTree): string {
  for (const dir of ancestorsOf(from)) {
    const original = textOf(tableAt(tree.manifestAt(joinPath(dir, "Cargo.toml"))?.resolution, "renames")[name]);
    if (original) return original;
  }
  return name;
}

function workspaceCrate(name: string, from: string, tree: SourceTree): Module | undefined {
  const manifest = nearest(tree.providersOf(`cargo:${originalName(name, from, tree)}`), from);
  if (manifest === undefined) return undefined;
  const library = tree.manifestAt(manifest)?.resolution?.library;
  const file = findFile(tree, dirOf(manifest), typeof library === "string" ? library : "src/lib.rs");
  return file === undefined ? undefined : { file, dir: dirOf(file) };
}

function startOf(first: string, from: string, tree: SourceTree): Module | undefined {
  if (first === "crate") return crateOf(from, tree);
  const self = moduleOf(from, tree);
  return first === "self" ? self : (childOf(self, first, tree) ?? workspaceCrate(first, from, tree));
}

export function resolveRust({ specifier, names = [] }: ImportFact, from: string, tree: SourceTree): ImportTarget[] {
  if (specifier.startsWith("./")) return fileTarget(findFile(tree, dirOf(from), specifier));
  // A path in a body is asked for with a leading `::`. Unlike an import, it may lead to its own file.
  const isInBody = specifier.startsWith("::");
  const [first = "", ...rest] = specifier.slice(isInBody ? 2 : 0).split("::");
  if (STANDARD_CRATES.test(first)) return [];
  const module = startOf(first, from, tree);
  if (!module) {
    // A path may also start at an inline module or at an imported name, so only a declared dependency counts.
    const dependencies = nearestManifest(tree, from, "Cargo.toml")?.manifest.resolution?.dependencies;
    return Array.isArray(dependencies) && dependencies.includes(first) ? packageTarget(first) : [];
  }
  // A segment without a file is an inline module or a type. The submodules of the former still have files.
  const found = rest.reduce<Module>(
    (parent, segment) => childOf(parent, segment, tree) ?? { file: parent.file, dir: joinPath(parent.dir, segment) },
    module,
  );
  const files = names.map((name) => (childOf(found, name, tree) ?? found).file);
  return [...new Set(files.length > 0 ? files : [found.file])]
    .filter((file) => isInBody || file !== from)
    .flatMap(fileTarget);
}
