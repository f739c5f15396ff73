import { dirOf } from "@project-map/core-model";
import { SLASH_COMMENT, sharedWithin, type UseRules } from "../../use-rules.js";

export const uses: UseRules = {
  comment: SLASH_COMMENT,
  string: /`[^`]*`|(?<!\\)"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'(?:\\.\w*|[^'\\\n])'/,
  access: ".",
  isStructural: true,
  visibility: sharedWithin(dirOf),
  typed: "after",
  local: /@(?:, \w+)* :=|\bvar @|(?:^\s*|[(,] ?)@ +[*[\w]/,
  label: /(?:^|[{,])\s*@:(?!=)/,
};
