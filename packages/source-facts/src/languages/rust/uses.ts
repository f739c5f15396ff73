import type { UseRules } from "../../use-rules.js";

export const uses: UseRules = {
  asImport: (qualifiers, name) => ({ specifier: qualifiers.join("::"), names: [name] }),
};
