import { joinPath, pathBelow, resolvePath, type SourceTree } from "@project-map/core-model";

const TYPESCRIPT_FIRST = [".ts", ".tsx", ".js", ".jsx", ".d.ts", ".mts", ".mjs", ".cjs", ".vue", ".svelte", ".json"];
const SOURCES_OF: Readonly<Record<string, readonly string[]>> = {
  ".js": [".ts", ".tsx", ".js", ".jsx", ".d.ts"],
  ".jsx": [".tsx", ".jsx"],
  ".mjs": [".mts", ".mjs", ".d.mts"],
  ".cjs": [".cts", ".cjs", ".d.cts"],
};
const BUILT_EXTENSION = /(\.d\.[cm]?ts|(\.(esm?|cjs|umd|min))*\.[cm]?jsx?)$/;
/** `dist/`, also with a folder for the module format below it. */
const BUILD_FOLDER = /(^|\/)(?:dist|build|out|lib|esm?|cjs)(?:\/(?:esm?|cjs|commonjs|umd|types))?(?=\/|$)/;

/** The file that a path in an import stands for, by the rules of TypeScript and of bundlers. */
export function findModule(path: string, tree: SourceTree): string | undefined {
  const exists = (candidate: string): boolean => tree.hasFile(candidate);
  const extension = /\.\w+$/.exec(path)?.[0];
  if (extension) {
    const stem = path.slice(0, -extension.length);
    const file = (SOURCES_OF[extension] ?? [extension]).map((ending) => stem + ending).find(exists);
    if (file) return file;
  }
  return TYPESCRIPT_FIRST.map((ending) => path + ending).find(exists) ?? findIndex(path, tree);
}

export function findIndex(dir: string, tree: SourceTree): string | undefined {
  const names = tree.filesIn(dir);
  const name = TYPESCRIPT_FIRST.map((ending) => `index${ending}`).find((index) => names.includes(index));
  return name && joinPath(dir, name);
}

/** As `findModule` for a path relative to `dir`, but build output leads to its source where there is one. */
export function findSource(dir: string, relative: string, tree: SourceTree): string | undefined {
  const path = resolvePath(dir, relative);
  if (path === undefined) return undefined;
  const inside = pathBelow(path, relative.includes("../") ? "." : dir);
  if (!BUILD_FOLDER.test(inside)) return findModule(path, tree);
  // `lib/` holds sources as often as output.
  const asWritten = /(^|\/)(dist|build|out)\//.test(inside) ? undefined : findModule(path, tree);
  if (asWritten) return asWritten;
  const base = path.slice(0, path.length - inside.length);
  for (const folder of ["$1src", "$1source", "$1lib", "$1."]) {
    const source = resolvePath(".", base + inside.replace(BUILT_EXTENSION, "").replace(BUILD_FOLDER, folder));
    const file = source && findModule(source, tree);
    if (file) return file;
  }
  return findModule(path, tree);
}

export type Patterns = Readonly<Record<string, readonly string[]>>;

/** The targets of the exact key, or else of the matching `*` pattern with the longest prefix, and then the longest key. */
export function matchPatterns(patterns: Patterns, specifier: string): readonly string[] {
  if (Object.hasOwn(patterns, specifier)) return patterns[specifier] ?? [];
  let best: readonly string[] = [];
  let [longest, length] = [0, 0];
  for (const [key, targets] of Object.entries(patterns)) {
    const star = key.indexOf("*");
    if (star < longest || (star === longest && key.length <= length) || specifier.length < key.length - 1) continue;
    const suffix = key.slice(star + 1);
    if (!specifier.startsWith(key.slice(0, star)) || !specifier.endsWith(suffix)) continue;
    [longest, length] = [star, key.length];
    best = targets.map((target) => target.split("*").join(specifier.slice(star, specifier.length - suffix.length)));
  }
  return best;
}
