import { COLON_LABEL, GLOBAL, orGlobal, packagesOf, SINGLE_QUOTED, type UseRules } from "../../use-rules.js";

export const uses: UseRules = {
  comment: /(?:(?<!:)\/\/|#(?!\[)).*|\/\*[\s\S]*?(?:\*\/|$)/,
  string: SINGLE_QUOTED,
  template: { open: /"/, hole: /\{(?=\$)/ },
  access: "?-> -> :: \\",
  constructors: "__construct",
  self: "$this self static",
  super: "parent",
  visibility: { declaresIn: (file) => orGlobal(packagesOf(file)), sees: (file) => [GLOBAL, ...packagesOf(file)] },
  asImport: (qualifiers, name) => ({ specifier: [...qualifiers, name].join("\\") }),
  typed: "before",
  label: COLON_LABEL,
};
