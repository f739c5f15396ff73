import { GLOBAL, sharedWithin } from "../../use-rules.js";

/** Constants are global, and an application loads them without a `require`. */
export const visibility = sharedWithin(() => GLOBAL);

/** Where a constant is sought: in the classes and modules that are open around it, innermost first, and then globally. */
export function lookupOrder(nesting: readonly string[]): string[] {
  return [...nesting, GLOBAL];
}
