import { SLASH_COMMENT, type UseRules } from "../../use-rules.js";
import { visibility } from "./visibility.js";

export const uses: UseRules = {
  comment: SLASH_COMMENT,
  string: /`[^`]*`|(?<!\\)"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'(?:\\.\w*|[^'\\\n])'/,
  access: ".",
  isStructural: true,
  visibility,
  typed: "after",
  local: /@(?:, \w+)* :=|\bvar @|(?:^\s*|[(,] ?)@ +[*[\w]/,
  label: /(?:^|[{,])\s*@:(?!=)/,
};
