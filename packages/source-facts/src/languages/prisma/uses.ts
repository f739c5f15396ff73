import { dirOf } from "@project-map/core-model";
import { DOUBLE_QUOTED, SLASH_COMMENT, type UseRules } from "../../use-rules.js";

export const uses: UseRules = {
  comment: SLASH_COMMENT,
  string: DOUBLE_QUOTED,
  access: "",
  sees: (user, declarer) => dirOf(user.path) === dirOf(declarer.path),
  label: /^\s+@/,
};
