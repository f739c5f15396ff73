import { dirOf, isWithin, resolvePath } from "@project-map/core-model";
import { type Checks, refusesAny } from "../../checks.js";
import { textsOf } from "../../manifests/manifest.js";
import { nearest, prefixesOf } from "../../resolution/targets.js";

const PREDECLARED =
  /^(_|any|append|bool|byte|cap|clear|close|comparable|complex\d*|copy|delete|error|false|float\d+|imag|u?int\d*|uintptr|iota|len|make|max|min|new|nil|panic|print(ln)?|real|recover|rune|string|true)$/;

export const checks: Checks = {
  refusesCalls: refusesAny,
  judgesNewCalls: true,
  goesByWrittenType: true,
  isPredeclared: (name) => PREDECLARED.test(name),
  members: () => "declared",

  localImport({ specifier }, from, tree) {
    for (const module of prefixesOf(specifier, "/")) {
      const manifest = nearest(tree.providersOf(`go:${module}`), from);
      if (manifest === undefined) continue;
      const isRequired = textsOf(tree.manifestAt(manifest)?.resolution?.required).some((each) =>
        isWithin(specifier, each),
      );
      const dir = isRequired ? undefined : resolvePath(dirOf(manifest), specifier.slice(module.length));
      return dir === undefined ? undefined : { paths: [`${dir}/doc.go`, dir] };
    }
    return undefined;
  },
};
