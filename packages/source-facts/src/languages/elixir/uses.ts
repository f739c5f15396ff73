import type { UseRules } from "../../use-rules.js";

export const uses: UseRules = {
  hasImplicitSelf: true,
  asImport: (qualifiers) => ({ specifier: qualifiers.join(".") }),
};
