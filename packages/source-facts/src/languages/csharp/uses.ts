import { COLON_LABEL, SLASH_COMMENT, type UseRules } from "../../use-rules.js";
import { visibility } from "./visibility.js";

export const uses: UseRules = {
  comment: SLASH_COMMENT,
  string:
    /(?<!\$)(?:"""[\s\S]*?(?:"""|$)|@"[^"]*(?:""[^"]*)*"|(?<!\\)"[^"\\\n]*(?:\\.[^"\\\n]*)*")|'(?:\\.\w*|[^'\\\n])'/,
  template: { open: /(?<!\$)\$+@?(?:"""|")/, hole: /\{/ },
  access: "?. !. .",
  self: "this",
  super: "base",
  hasImplicitSelf: true,
  visibility,
  typed: "before",
  wrappers: "Task ValueTask",
  local: /\bvar\s+@/,
  label: COLON_LABEL,
};
