import { type Checks, refusesAny } from "../../checks.js";
import { placeInModules } from "./resolve.js";

const PREDECLARED =
  /^(_|any|append|bool|byte|cap|clear|close|comparable|complex\d*|copy|delete|error|false|float\d+|imag|u?int\d*|uintptr|iota|len|make|max|min|new|nil|panic|print(ln)?|real|recover|rune|string|true)$/;

export const checks: Checks = {
  refusesCalls: refusesAny,
  judgesNewCalls: true,
  goesByWrittenType: true,
  isPredeclared: (name) => PREDECLARED.test(name),
  members: () => "declared",

  localImport({ specifier }, from, tree) {
    const dir = placeInModules(specifier, from, tree)?.dir;
    return dir === undefined ? undefined : { paths: [`${dir}/doc.go`, dir] };
  },
};
