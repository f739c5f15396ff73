import { anyOf, DOUBLE_QUOTED, SINGLE_QUOTED, SLASH_COMMENT, type UseRules } from "../../use-rules.js";

export const uses: UseRules = {
  comment: SLASH_COMMENT,
  string: anyOf(DOUBLE_QUOTED, SINGLE_QUOTED),
  access: ".",
  hasImplicitSelf: true,
  label: /@\s*=/,
};
