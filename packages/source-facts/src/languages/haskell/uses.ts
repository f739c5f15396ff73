import type { UseRules } from "../../use-rules.js";

export const uses: UseRules = {
  asImport: (qualifiers) => ({ specifier: qualifiers.join(".") }),
};
