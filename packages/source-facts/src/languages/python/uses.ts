import type { UseRules } from "../../use-rules.js";

export const uses: UseRules = {
  comment: /#.*/,
  string:
    /"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$)|(?<!\\)"[^"\\\n]*(?:\\[\s\S][^"\\\n]*)*"|(?<!\\)'[^'\\\n]*(?:\\[\s\S][^'\\\n]*)*'/,
  template: { open: /\b(?:[fF][rR]?|[rR][fF])(?:"""|'''|["'])/, hole: /\{/ },
  access: ".",
  constructors: "__init__ __new__ __post_init__",
  self: "self cls",
  super: "super",
  typed: "after-colon",
  wrappers: "Optional Type type",
  local: /^\s+@\s*(?::.*)?= |\b(?:for|def) @|\b(?:with|except) .* as @|\bdef \w+\((?:.*, )?@/,
  label: /(?:^|[(,])\s*@=(?!=)/,
};
