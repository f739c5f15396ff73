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

export function resolveGo({ specifier }: ImportFact, from: string, tree: SourceTree): ImportTarget[] {
  // The longest module path wins, since a nested module takes its directories out of the outer one.
  for (const module of prefixesOf(specifier, "/")) {
    const manifest = nearest(tree.providersOf(`go:${module}`), from);
    if (manifest === undefined) continue;
    const required = textsOf(tree.manifestAt(manifest)?.resolution?.required);
    const outside = required.find((other) => isWithin(specifier, other));
    if (outside) return packageTarget(`${shortName(module)}${outside.slice(module.length)}`);
    const path = resolvePath(dirOf(manifest), specifier.slice(module.length));
    return path !== undefined && tree.filesIn(path).length > 0 ? [{ kind: "directory", path }] : [];
  }
  return /^\w[^/]*\./.test(specifier) ? packageTarget(shortName(specifier)) : [];
}
