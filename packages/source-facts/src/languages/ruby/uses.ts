import { COLON_LABEL, GLOBAL, sharedWithin, type UseRules } from "../../use-rules.js";

export const uses: UseRules = {
  comment: /#(?!\{).*|(?<![^\n])=begin[\s\S]*?(?:\n=end|$)/,
  string: /(?<![\w\\])'[^'\\\n]*(?:\\.[^'\\\n]*)*'/,
  template: { open: /"/, hole: /#\{/ },
  access: "&. :: .",
  constructors: "initialize",
  self: "self",
  hasImplicitSelf: true,
  // Constants are global, and an application loads them without a `require`.
  visibility: sharedWithin(() => GLOBAL),
  local: /^\s*@ (?:\|\|)?= |\|(?:\w+, )*@(?:, \w+)*\||\bdef [\w.?!]+\((?:.*, )?@/,
  label: COLON_LABEL,
};
