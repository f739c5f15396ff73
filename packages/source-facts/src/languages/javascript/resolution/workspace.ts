import { ancestorsOf, isWithin, ROOT, type SourceTree } from "@project-map/core-model";
import { areaOfFile, isTest } from "../../../traits/file-traits.js";

/** `["@scope/name", "./sub"]`, or undefined if the specifier cannot name a package. */
export function splitPackageName(specifier: string): readonly [name: string, subpath: string] | undefined {
  const [, name, rest = ""] = /^((?:@[\w.~-]+\/)?\w[\w.-]*)(\/.*)?$/.exec(specifier) ?? [];
  return name ? [name, `.${rest}`] : undefined;
}

/**
 * The nearest package.json with that name. One in a test or an example counts only for files under the same top-level
 * directory.
 */
export function findWorkspacePackage(name: string, from: string, tree: SourceTree): string | undefined {
  const manifests = tree.providersOf(`npm:${name}`);
  if (manifests.length === 0) return undefined;
  const isProduct = (path: string): boolean => areaOfFile(path) === "product";
  for (const dir of ancestorsOf(from)) {
    const near = manifests.filter((path) => isWithin(path, dir));
    const maySeeAll = dir !== ROOT && !isProduct(from);
    const found = near.find(isProduct) ?? (maySeeAll ? near[0] : undefined);
    if (found) return found;
  }
  // A scoped package is the repository's own wherever it lies. An unscoped one, such as `react` in a fixture, may be a
  // mock.
  return name.startsWith("@") ? manifests.find((path) => !isTest(path)) : undefined;
}
