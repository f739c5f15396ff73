import type { Checks } from "../../checks.js";

export const checks: Checks = {
  refusesCalls: () => "missing or extra",
  hasManyGlobals: true,
};
