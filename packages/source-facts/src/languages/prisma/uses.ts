import { dirOf } from "@project-map/core-model";
import { DOUBLE_QUOTED, SLASH_COMMENT, sharedWithin, type UseRules } from "../../use-rules.js";

export const uses: UseRules = {
  comment: SLASH_COMMENT,
  string: DOUBLE_QUOTED,
  access: "",
  visibility: sharedWithin(dirOf),
  label: /^\s+@/,
};
