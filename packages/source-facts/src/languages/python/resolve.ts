import {
  ancestorsOf,
  dirOf,
  type ImportFact,
  type ImportTarget,
  isWithin,
  joinPath,
  nameOf,
  resolvePath,
  type SourceTree,
} from "@project-map/core-model";
import { fileTarget, findFile, nearest, packageTarget } from "../../resolution/targets.js";
import { STANDARD_LIBRARY } from "./standard-library.js";

const INIT = "__init__.py";
/** What protoc, Qt's compilers and a build of native code write. */
const BUILT_MODULE = /_pb2(_grpc)?$|_rc$|^ui_|^_|^generated$/;
/** These libraries have a project keep its scripts in a folder of their name. */
const TOOL_FOLDER = /^(alembic|airflow|celery|gunicorn|locust|ansible|docker)$/;

function moduleFile(tree: SourceTree, dir: string, module: string): string | undefined {
  if (module === "") return findFile(tree, dir, INIT);
  return findFile(tree, dir, `${module}.py`, `${module}/${INIT}`, `${module}.pyi`);
}

/** In `from pkg import name`, each name is a submodule if one exists, and otherwise comes from the package itself. */
function filesOf(tree: SourceTree, dir: string, module: string, names: readonly string[]): string[] {
  const own = moduleFile(tree, dir, module);
  if (own && !own.endsWith(INIT)) return [own];
  const files = names.length > 0 ? names.map((name) => moduleFile(tree, dir, `${module}/${name}`) ?? own) : [own];
  return [...new Set(files.filter((file) => file !== undefined))];
}

/** Where Python would look: beside a script, above a package, and in a `src` layout. */
function* importRoots(tree: SourceTree, from: string): Generator<string> {
  for (const dir of ancestorsOf(from)) {
    if (tree.hasFile(joinPath(dir, INIT))) continue;
    yield dir;
    yield joinPath(dir, "src");
  }
}

/** The source roots of the projects that add the first package or one of the names to a namespace package. */
function findPortions(top: string, below: readonly string[], names: readonly string[], tree: SourceTree): string[] {
  const packages = (below.length > 0 ? below : names).flatMap((name) => tree.providersOf(`python:${name}`));
  const roots = packages.flatMap((path) => (nameOf(dirOf(dirOf(path))) === top ? dirOf(dirOf(dirOf(path))) : []));
  return roots.filter((root) => findFile(tree, root, "pyproject.toml", "setup.py", "../pyproject.toml", "../setup.py"));
}

export function resolvePython({ specifier, names = [] }: ImportFact, from: string, tree: SourceTree): ImportTarget[] {
  const dots = specifier.search(/[^.]|$/);
  const module = specifier.slice(dots).replaceAll(".", "/");
  if (dots > 0) {
    const dir = resolvePath(dirOf(from), "../".repeat(dots - 1));
    return dir === undefined ? [] : filesOf(tree, dir, module, names).flatMap(fileTarget);
  }
  const top = module.split("/")[0] ?? "";
  if (STANDARD_LIBRARY.has(top)) return [];

  const packages = tree.providersOf(`python:${top}`).map((path) => dirOf(dirOf(path)));
  const homes = packages.filter((dir) => !tree.hasFile(joinPath(dir, INIT)));
  const home = nearest(homes, from);
  // A package beside the importer or above it spares a question for every level between them.
  const roots =
    home !== undefined && isWithin(from, home) ? [home] : [...importRoots(tree, from), ...(home ? [home] : [])];
  const portions = home === undefined ? findPortions(top, module.split("/").slice(1, 2), names, tree) : [];
  for (const dir of [...roots, ...homes, ...portions]) {
    const files = filesOf(tree, dir, module, names).filter((file) => file !== from);
    if (files.length > 0) return files.flatMap(fileTarget);
  }
  if (home !== undefined || BUILT_MODULE.test(top)) return [];
  // A package needs no `__init__.py`, and a module that is missing from one is generated.
  const isOwn = module !== top && roots.some((root) => isWithin(from, joinPath(root, top)) && !TOOL_FOLDER.test(top));
  return isOwn ? [] : packageTarget(top);
}
