import type { UseRules } from "../../use-rules.js";
import { checks } from "./checks.js";
import library from "./library.txt?raw";
import { visibility } from "./visibility.js";

export const uses: UseRules = {
  checks,
  library: { path: "library.rb", text: library, typePrefix: "X" },
  runsUnnamed: /^(?:[^\w@]|(?:each|to_s|method_missing)\b)/,
  constructors: ["initialize"],
  spellings: (name) => (/\w=$/.test(name) ? [name.slice(0, -1)] : []),
  callOperator: "call",
  indexOperator: "[]",
  setterSuffix: "=",
  hasImplicitSelf: true,
  hasTrailingLambdas: true,
  callsOnlyMethods: true,
  hasBareCalls: true,
  hasClassMethods: true,
  hasPartialTypes: true,
  hasNestedConstants: true,
  visibility,
};
