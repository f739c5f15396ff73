import { COLON_LABEL, SLASH_COMMENT, type UseRules } from "../../use-rules.js";
import { visibility } from "./visibility.js";

export const uses: UseRules = {
  comment: SLASH_COMMENT,
  string: /#"[^\n]{0,1000}?"#/,
  template: { open: /"""|"/, hole: /\\\(/ },
  access: "?. !. .",
  constructors: "init",
  self: "self Self",
  super: "super",
  hasImplicitSelf: true,
  visibility,
  typed: "after-colon",
  local: /\b(?:let|var|for) @/,
  label: COLON_LABEL,
};
