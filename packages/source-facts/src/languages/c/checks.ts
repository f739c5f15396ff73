import { type Checks, refusesAny } from "../../checks.js";

export const checks: Checks = {
  refusesCalls: refusesAny,
  hasManyGlobals: true,
};
