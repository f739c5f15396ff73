import type { UseRules } from "../../use-rules.js";
import { visibility } from "../java/visibility.js";

export const uses: UseRules = {
  constructors: ["this", "apply"],
  hasImplicitSelf: true,
  visibility,
  asImport: (qualifiers, name) => ({ specifier: [...qualifiers, name].join(".") }),
};
