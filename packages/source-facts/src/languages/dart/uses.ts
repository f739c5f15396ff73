import { COLON_LABEL, SLASH_COMMENT, type UseRules } from "../../use-rules.js";

export const uses: UseRules = {
  comment: SLASH_COMMENT,
  string: /\br(?:"[^"\n]+"|'[^'\n]+')/,
  template: { open: /"""|'''|["']/, hole: /\$\{/ },
  access: "?. !. .",
  self: "this",
  super: "super",
  hasImplicitSelf: true,
  typed: "before",
  wrappers: "Future",
  local: /\b(?:var|final|const)\s+@\s*(?:=|in\b)/,
  label: COLON_LABEL,
};
