import {
  dirOf,
  type ImportFact,
  type ImportTarget,
  isWithin,
  resolvePath,
  type SourceTree,
} from "@project-map/core-model";
import { textsOf } from "../../manifests/manifest.js";
import { nearest, packageTarget, prefixesOf } from "../../resolution/targets.js";

/** `cobra` for `github.com/spf13/cobra/doc`, `yaml` for `gopkg.in/yaml.v3`, `x/sync` for `golang.org/x/sync`. */
function shortName(specifier: string): string | undefined {
  const [host = "", first, second] = specifier.split("/");
  if (first === "x") return `x/${second}`;
  const name = /^(github\.com|gitlab\.com|bitbucket\.org|codeberg\.org)$/.test(host) ? second : first;
  return (name ?? host).replace(/\.v\d+$/, "");
}

/** Where one of the repository's modules puts an import: in a directory, which need not exist, or in a module that it requires. */
export function placeInModules(
  specifier: string,
  from: string,
  tree: SourceTree,
): { readonly dir?: string | undefined; readonly required?: string } | undefined {
  // The longest module path wins, since a nested module takes its directories out of the outer one.
  for (const module of prefixesOf(specifier, "/")) {
    const manifest = nearest(tree.providersOf(`go:${module}`), from);
    if (manifest === undefined) continue;
    const required = textsOf(tree.manifestAt(manifest)?.resolution?.required);
    const outside = required.find((other) => isWithin(specifier, other));
    if (outside) return { required: `${shortName(module)}${outside.slice(module.length)}` };
    return { dir: resolvePath(dirOf(manifest), specifier.slice(module.length)) };
  }
  return undefined;
}

export function resolveGo({ specifier }: ImportFact, from: string, tree: SourceTree): ImportTarget[] {
  const place = placeInModules(specifier, from, tree);
  if (!place) return /^\w[^/]*\./.test(specifier) ? packageTarget(shortName(specifier)) : [];
  const { dir, required } = place;
  if (required !== undefined) return packageTarget(required);
  return dir !== undefined && tree.filesIn(dir).length > 0 ? [{ kind: "directory", path: dir }] : [];
}
