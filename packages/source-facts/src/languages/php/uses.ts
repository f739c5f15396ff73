import { COLON_LABEL, SINGLE_QUOTED, sharePackage, type UseRules } from "../../use-rules.js";

export const uses: UseRules = {
  comment: /(?:(?<!:)\/\/|#(?!\[)).*|\/\*[\s\S]*?\*\//,
  string: SINGLE_QUOTED,
  template: { open: /"/, hole: /\{(?=\$)/ },
  access: "?-> -> :: \\",
  constructors: "__construct",
  self: "$this self static",
  super: "parent",
  sees: (user, declarer) => sharePackage(user, declarer) || !declarer.facts.provides.some((name) => name.endsWith("*")),
  asImport: (qualifiers, name) => ({ specifier: [...qualifiers, name].join("\\") }),
  typed: "before",
  label: COLON_LABEL,
};
