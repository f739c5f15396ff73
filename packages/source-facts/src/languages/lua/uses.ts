import { anyOf, DOUBLE_QUOTED, SINGLE_QUOTED, type UseRules } from "../../use-rules.js";

export const uses: UseRules = {
  comment: /--\[\[[\s\S]*?(?:\]\]|$)|--\[=+\[[\s\S]*?(?:\]=+\]|$)|--.*/,
  string: anyOf(/\[\[[\s\S]*?(?:\]\]|$)|\[=+\[[\s\S]*?(?:\]=+\]|$)/, DOUBLE_QUOTED, SINGLE_QUOTED),
  access: ". :",
  self: "self",
  ownModule: "M _M",
  local: /\b(?:local|for) (?:function )?(?:\w+, )*@|\bfunction[\w .:]*\((?:[^()]*, )?@/,
  label: /(?:^|[{,])\s*@ =(?!=)/,
};
