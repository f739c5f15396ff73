import { COLON_LABEL, SINGLE_QUOTED, type UseRules } from "../../use-rules.js";
import { visibility } from "./visibility.js";

export const uses: UseRules = {
  comment: /(?:(?<!:)\/\/|#(?!\[)).*|\/\*[\s\S]*?(?:\*\/|$)/,
  string: SINGLE_QUOTED,
  template: { open: /"/, hole: /\{(?=\$)/ },
  access: "?-> -> :: \\",
  constructors: "__construct",
  self: "$this self static",
  super: "parent",
  visibility,
  asImport: (qualifiers, name) => ({ specifier: [...qualifiers, name].join("\\") }),
  typed: "before",
  label: COLON_LABEL,
};
