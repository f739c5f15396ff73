import type { UseRules } from "../../use-rules.js";

// Nothing in a file says which database it is run on, so no use in another file is certain.
export const uses: UseRules = {};
