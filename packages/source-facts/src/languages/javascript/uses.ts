import type { UseRules } from "../../use-rules.js";
import { checks } from "./checks.js";
import library from "./library.txt?raw";
import { visibility } from "./visibility.js";

/** Vue takes `<stock-level>` for `StockLevel`, and `:unit-price` for `unitPrice`. */
function spellings(name: string): string[] {
  const kebab = name.replace(/\B[A-Z]/g, "-$&").toLowerCase();
  return /[a-z]/.test(name) && kebab.includes("-") ? [kebab] : [];
}

export const uses: UseRules = {
  checks,
  library: { path: "library.d.ts", text: library },
  constructors: ["constructor"],
  callOperator: "__call",
  functionWrappers: ["useCallback", "memo", "forwardRef", "debounce", "throttle", "memoize", "once"],
  typing: "duck",
  hasModuleValues: true,
  hasAssignedMethods: true,
  hasGlobals: true,
  hasIndexedMembers: true,
  spellings,
  visibility,
};
