import { COLON_LABEL, SLASH_COMMENT, sharedWithin, type UseRules } from "../../use-rules.js";

/** A target's directory in a package, and otherwise the top directory. */
function moduleOf(path: string): string {
  return /^(?:.*\/)?(?:Sources|Tests)\/[^/]+\/|^[^/]+\//.exec(path)?.[0] ?? "";
}

export const uses: UseRules = {
  comment: SLASH_COMMENT,
  string: /#"[^\n]{0,1000}?"#/,
  template: { open: /"""|"/, hole: /\\\(/ },
  access: "?. !. .",
  constructors: "init",
  self: "self Self",
  super: "super",
  hasImplicitSelf: true,
  visibility: sharedWithin(moduleOf),
  typed: "after-colon",
  local: /\b(?:let|var|for) @/,
  label: COLON_LABEL,
};
