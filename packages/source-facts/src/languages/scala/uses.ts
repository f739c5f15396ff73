import { anyOf, CHARACTER, DOUBLE_QUOTED, SLASH_COMMENT, type UseRules } from "../../use-rules.js";
import { visibility } from "../java/visibility.js";

export const uses: UseRules = {
  comment: SLASH_COMMENT,
  string: anyOf(/"""[\s\S]*?(?:"""|$)/, DOUBLE_QUOTED, CHARACTER),
  template: { open: /\b[a-z]\w*(?:"""|")/, hole: /\$\{/ },
  access: ".",
  constructors: "this apply",
  self: "this",
  super: "super",
  hasImplicitSelf: true,
  visibility,
  asImport: (qualifiers, name) => ({ specifier: [...qualifiers, name].join(".") }),
  typed: "after-colon",
  local: /\b(?:va[lr]|def) @|(?:^|[(,])\s*@: |@ (?:=>|<-)/,
  label: /[(,]\s*@ =(?![=>])/,
};
