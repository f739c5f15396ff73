import { COLON_LABEL, type UseRules } from "../../use-rules.js";
import { visibility } from "./visibility.js";

export const uses: UseRules = {
  comment: /#(?!\{).*|(?<![^\n])=begin[\s\S]*?(?:\n=end|$)/,
  string: /(?<![\w\\])'[^'\\\n]*(?:\\.[^'\\\n]*)*'/,
  template: { open: /"/, hole: /#\{/ },
  access: "&. :: .",
  constructors: "initialize",
  self: "self",
  hasImplicitSelf: true,
  visibility,
  local: /^\s*@ (?:\|\|)?= |\|(?:\w+, )*@(?:, \w+)*\||\bdef [\w.?!]+\((?:.*, )?@/,
  label: COLON_LABEL,
};
