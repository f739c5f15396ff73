import { dirOf } from "@project-map/core-model";
import { SLASH_COMMENT, type UseRules } from "../../use-rules.js";

export const uses: UseRules = {
  comment: SLASH_COMMENT,
  string: /`[^`]*`|"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'(?:\\.\w*|[^'\\\n])'/,
  access: ".",
  isStructural: true,
  sees: (user, declarer) => dirOf(user.path) === dirOf(declarer.path),
  typed: "after",
  local: /@(?:, \w+)* :=|\bvar @|(?:^\s*|[(,] ?)@ +[*[\w]/,
  label: /(?:^|[{,])\s*@:(?!=)/,
};
