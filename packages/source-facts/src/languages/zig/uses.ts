import { anyOf, CHARACTER, COLON_LABEL, DOUBLE_QUOTED, type UseRules } from "../../use-rules.js";

export const uses: UseRules = {
  comment: /\/\/.*/,
  string: anyOf(/\\\\.*/, DOUBLE_QUOTED, CHARACTER),
  access: ".?. .*. .",
  self: "self Self",
  // A file is a struct too.
  ownModule: "self Self",
  hasImplicitSelf: true,
  typed: "after-colon",
  local: /\b(?:const|var) @|\|\*?@(?:, \w+)*\||\bfn .*[( ]@: /,
  label: COLON_LABEL,
};
