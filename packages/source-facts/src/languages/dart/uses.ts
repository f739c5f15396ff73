import type { UseRules } from "../../use-rules.js";
import library from "./library.txt?raw";

export const uses: UseRules = {
  library: { path: "library.dart", text: library },
  callOperator: "call",
  extensionKeyword: "on",
  hasImplicitSelf: true,
  hasPartFiles: true,
};
