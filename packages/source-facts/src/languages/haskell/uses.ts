import { anyOf, DOUBLE_QUOTED, type UseRules } from "../../use-rules.js";

export const uses: UseRules = {
  // More symbols after the dashes make an operator, as in `-->`.
  comment: /\{-[\s\S]*?(?:-\}|$)|(?<!-)--+(?![!#$%&*+./<=>?@\\^|~:-]).*/,
  string: anyOf(DOUBLE_QUOTED, /(?<![\w'])'(?:\\.\w*|[^'\\\n])'/),
  // After anything but a module's name, a dot composes functions.
  access: "",
  holder: /\b((?:[A-Z]\w*\.)*[A-Z]\w*)\.$/,
  asImport: (qualifiers) => ({ specifier: qualifiers.join(".") }),
  local: /^\s+(?:let |where )?@(?: [\w ']*)? (?:=|<-) |\\[\w ]*@[\w ]*->|^[a-z][^=:]* @[^=]*= /,
  label: /@'|[{,]\s*@ (?:=|::) /,
};
