import { COLON_LABEL, SLASH_COMMENT, type UseRules } from "../../use-rules.js";

export const uses: UseRules = {
  comment: SLASH_COMMENT,
  string:
    /\bb?r##"[\s\S]*?(?:"##|$)|\bb?r#"[\s\S]*?(?:"#|$)|\bb?r"[^"]*"|(?<!\\)"[^"\\]*(?:\\[\s\S][^"\\]*)*"|'(?:\\.[\w{}]*|[^'\\\n])'/,
  access: "?. :: .",
  self: "self Self",
  asImport: (qualifiers, name) => ({ specifier: qualifiers.join("::"), names: [name] }),
  typed: "after-colon",
  wrappers: "Arc Box Rc Pin Result",
  local: /\blet (?:mut )?(?:\([^=]*)?@|\bfor @ in |\|(?:\w+, )*@(?:, \w+)*\||\bfn .*[( ]@: /,
  label: COLON_LABEL,
};
