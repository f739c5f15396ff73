import type { UseRules } from "../../use-rules.js";

export const uses: UseRules = {
  hasImplicitSelf: true,
  // A module is the file of its name, whichever library's name stands before it.
  asImport: (qualifiers) => ({ specifier: qualifiers.at(-1) ?? "" }),
};
