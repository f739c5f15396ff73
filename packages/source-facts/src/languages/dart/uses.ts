import type { UseRules } from "../../use-rules.js";
import { checks } from "./checks.js";
import library from "./library.txt?raw";

export const uses: UseRules = {
  checks,
  library: { path: "library.dart", text: library },
  runsUnnamed: /\boperator\b|\bcall\(/,
  callOperator: "call",
  extensionKeyword: "on",
  hasFilePrivateNames: true,
  prefersTopLevel: true,
  hasImplicitSelf: true,
  hasPartFiles: true,
};
