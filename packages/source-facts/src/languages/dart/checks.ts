import { dirOf, resolvePath } from "@project-map/core-model";
import { type Checks, refusesAny } from "../../checks.js";

export const checks: Checks = {
  refusesCalls: refusesAny,
  judgesNewCalls: true,
  givenMembers: /^(hashCode|runtimeType|toString|values|index|name|call|new)$/,
  openingNames: ["noSuchMethod"],
  abstractMark: /\b(abstract|sealed|mixin)\b/,
  isAbstractWithoutBody: true,
  refusesFewerParameters: true,
  inheritsNoConstructors: true,
  keywordMark: /\brequired\s+$/,
  notGivenToObjects: /^(name|values|index)$/,

  localImport({ specifier }, from) {
    // A second extension, as in `cart.g.dart`, marks what a generator writes.
    const path = /^[\w./-]*?[\w-]+\.dart$/.test(specifier) && !/\.\w+\.dart$/.test(specifier);
    const local = path ? resolvePath(dirOf(from), specifier) : undefined;
    return local === undefined ? undefined : { paths: [local] };
  },
};
