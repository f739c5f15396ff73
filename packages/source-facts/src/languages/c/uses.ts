import { SLASH_COMMENT, type UseRules } from "../../use-rules.js";

export const uses: UseRules = {
  comment: SLASH_COMMENT,
  string: /R"\([\s\S]*?(?:\)"|$)|(?<!\\)"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'(?:\\.\w*|[^'\\\n])'|(?<=#include )<[^<>\n]*>/,
  access: "-> :: .",
  self: "this",
  hasImplicitSelf: true,
  hasPrototypes: true,
  typed: "before",
  wrappers: "unique_ptr shared_ptr",
};
