import type { UseRules } from "../../use-rules.js";
import { checks } from "./checks.js";
import library from "./library.txt?raw";
import { visibility } from "./visibility.js";

export const uses: UseRules = {
  checks,
  library: { path: "library.go", text: library },
  callOperator: "__call",
  typing: "structural",
  distinctTypes: /^(?:bool|string|error|u?int(?:16|64)?|float(?:32|64))$/,
  hasOpenTypes: true,
  visibility,
};
