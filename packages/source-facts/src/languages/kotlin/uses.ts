import type { UseRules } from "../../use-rules.js";
import { kotlinAccessors } from "../java/accessors.js";
import { holderOfImport } from "../java/imported-members.js";
import { visibility } from "../java/visibility.js";
import { checks } from "./checks.js";
import library from "./library.txt?raw";

export const uses: UseRules = {
  checks,
  library: { path: "library.kt", text: library },
  runsUnnamed:
    /\b(?:(?:plus|minus|times|div|rem)(?:Assign)?|unary(?:Plus|Minus)|not|inc|dec|range(?:To|Until)|contains|[gs]et(?:Value)?|invoke|compareTo|equals|iterator|component\d+)\(/,
  callOperator: "invoke",
  indexOperator: "get",
  destructuresByHead: true,
  hasImplicitSelf: true,
  hasLambdaReceivers: true,
  hasTrailingLambdas: true,
  hasOverloads: true,
  inheritsOverloads: true,
  hasExtensionFunctions: true,
  accessors: kotlinAccessors,
  visibility,
  holderOfImport,
  asImport: (qualifiers, name) => ({ specifier: [...qualifiers, name].join(".") }),
};
