import { dirOf, joinPath } from "@project-map/core-model";
import type { Checks } from "../../checks.js";

export const checks: Checks = {
  // PHP lets a function ignore further arguments.
  refusesCalls: () => "missing",
  judgesNewCalls: true,
  givenMembers: /^(class|cases|from|tryFrom|name|value|__\w+)$/,
  hasManyGlobals: true,
  openingNames: ["__call", "__callStatic", "__get", "__set", "AllowDynamicProperties"],
  members: () => "unheard",
  abstractMark: /\b(abstract|trait)\b/,
  refusesFewerParameters: true,
  declaresByAssignment: true,
  hasLooseInterfaces: true,
  ignoresCase: true,
  aliasing: /\bclass_alias\s*\([^,]*,/,
  overrideMark: { annotation: "Override" },
  notGivenToObjects: /^(name|value)$/,

  localImport({ specifier }, _, tree) {
    const [, scope, type] = /^(.+)\\([A-Z]\w*)$/.exec(specifier) ?? [];
    const [neighbour] = scope ? tree.providersOf(`php:${scope}\\*`) : [];
    const path = neighbour && joinPath(dirOf(neighbour), type as string);
    // The name may be that of a namespace.
    return path === undefined ? undefined : { paths: [`${path}.php`, path] };
  },
};
