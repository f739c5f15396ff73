import type { UseRules } from "../../use-rules.js";
import { checks } from "./checks.js";
import library from "./library.txt?raw";

export const uses: UseRules = {
  checks,
  library: { path: "library.hpp", text: library },
  runsUnnamed: /\boperator\b|~/,
  standardModules: ["std"],
  callOperator: "operator()",
  indexOperator: "operator[]",
  hasImplicitSelf: true,
  hasNamespaces: true,
  hasOpenTypes: true,
  hasOverloads: true,
  hasPrototypes: true,
};
