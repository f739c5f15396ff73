import type { UseRules } from "../../use-rules.js";

export const uses: UseRules = {
  comment: /(?<!\S)#.*/,
  string: /'[^'\n]*'/,
  template: { open: /"/, hole: /\$[({]/ },
  access: "",
};
