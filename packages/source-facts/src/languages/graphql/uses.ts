import { anyOf, COLON_LABEL, DOUBLE_QUOTED, GLOBAL, sharedWithin, type UseRules } from "../../use-rules.js";

export const uses: UseRules = {
  comment: /#.*/,
  string: anyOf(/"""[\s\S]*?(?:"""|$)/, DOUBLE_QUOTED),
  access: "",
  // All the files make one schema.
  visibility: sharedWithin(() => GLOBAL),
  label: COLON_LABEL,
};
