import { anyOf, COLON_LABEL, DOUBLE_QUOTED, SINGLE_QUOTED, SLASH_COMMENT, type UseRules } from "../../use-rules.js";

export const uses: UseRules = {
  comment: SLASH_COMMENT,
  string: anyOf(DOUBLE_QUOTED, SINGLE_QUOTED),
  access: ".",
  constructors: "constructor",
  self: "this",
  super: "super",
  hasImplicitSelf: true,
  typed: "before",
  afterType: /(?:\b(?:public|private|internal|immutable|constant|memory|storage|calldata) +)+$/,
  local: /[\w\]](?<!\b(?:return|returns|new|emit|revert|is|else|delete)) @\s*[=;,)]/,
  label: COLON_LABEL,
};
