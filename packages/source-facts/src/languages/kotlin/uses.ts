import { SLASH_COMMENT, type UseRules } from "../../use-rules.js";
import { visibility } from "../java/visibility.js";

export const uses: UseRules = {
  comment: SLASH_COMMENT,
  string: /'(?:\\.\w*|[^'\\\n])'/,
  template: { open: /"""|"/, hole: /\$\{/ },
  access: "?. !!. :: .",
  self: "this",
  super: "super",
  hasImplicitSelf: true,
  visibility,
  asImport: (qualifiers, name) => ({ specifier: [...qualifiers, name].join(".") }),
  typed: "after-colon",
  local: /\bva[lr] @|(?:^|[(,])\s*@: /,
  label: /[(,]\s*@ =(?!=)/,
};
