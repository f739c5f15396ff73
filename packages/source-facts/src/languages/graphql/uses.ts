import { GLOBAL, sharedWithin, type UseRules } from "../../use-rules.js";

export const uses: UseRules = {
  // All the files make one schema.
  visibility: sharedWithin(() => GLOBAL),
};
