import { anyOf, type UseRules } from "../../use-rules.js";

export const uses: UseRules = {
  comment: /\(\*[\s\S]*?(?:\*\)|$)/,
  string: anyOf(/\{\w*\|[\s\S]*?(?:\|\w*\}|$)|(?<!\\)"[^"\\]*(?:\\[\s\S][^"\\]*)*"/, /(?<![\w'])'(?:\\.\w*|[^'\\\n])'/),
  access: ".",
  hasImplicitSelf: true,
  // A module is the file of its name, whichever library's name stands before it.
  asImport: (qualifiers) => ({ specifier: qualifiers.at(-1) ?? "" }),
  local: /\b(?:let[*+]?|and) (?:rec )?[^=:]*@[^=]*=|\bfun [\w ]*@[\w ]*->/,
  label: /@'|[~?]@|[{;]\s*@ [=:] /,
};
