import type { UseRules } from "../../use-rules.js";
import { visibility } from "./visibility.js";

export const uses: UseRules = {
  constructors: ["__construct"],
  visibility,
  asImport: (qualifiers, name) => ({ specifier: [...qualifiers, name].join("\\") }),
};
