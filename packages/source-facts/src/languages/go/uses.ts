import type { UseRules } from "../../use-rules.js";
import library from "./library.txt?raw";
import { visibility } from "./visibility.js";

export const uses: UseRules = {
  library: { path: "library.go", text: library },
  callOperator: "__call",
  typing: "structural",
  hasOpenTypes: true,
  visibility,
};
