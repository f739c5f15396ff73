import type { Checks } from "../../checks.js";

export const checks: Checks = {
  refusesCalls: () => "missing or extra",
  // The standard library and the system declare thousands of names in lower case.
  isPredeclared: (name) => !name.includes("_") && !/[A-Z]/.test(name),
};
