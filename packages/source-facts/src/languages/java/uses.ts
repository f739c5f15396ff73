import { BY_PACKAGE, SLASH_COMMENT, type UseRules } from "../../use-rules.js";

export const uses: UseRules = {
  comment: SLASH_COMMENT,
  string: /"""[\s\S]*?(?:"""|$)|(?<!\\)"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'(?:\\.\w*|[^'\\\n])'/,
  access: ":: .",
  self: "this",
  super: "super",
  hasImplicitSelf: true,
  visibility: BY_PACKAGE,
  asImport: (qualifiers, name) => ({ specifier: [...qualifiers, name].join(".") }),
  typed: "before",
  local: /[\w>\]](?<!\b(?:return|case|new|throw|else|instanceof)) @\s*[=;,:)]/,
};
