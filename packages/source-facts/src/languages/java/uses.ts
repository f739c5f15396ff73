import { SLASH_COMMENT, type UseRules } from "../../use-rules.js";
import { visibility } from "./visibility.js";

export const uses: UseRules = {
  comment: SLASH_COMMENT,
  string: /"""[\s\S]*?(?:"""|$)|(?<!\\)"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'(?:\\.\w*|[^'\\\n])'/,
  access: ":: .",
  self: "this",
  super: "super",
  hasImplicitSelf: true,
  visibility,
  asImport: (qualifiers, name) => ({ specifier: [...qualifiers, name].join(".") }),
  typed: "before",
  local: /[\w>\]](?<!\b(?:return|case|new|throw|else|instanceof)) @\s*[=;,:)]/,
};
