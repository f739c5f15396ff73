import type { UseRules } from "../../use-rules.js";

export const uses: UseRules = {
  constructors: ["__init__", "__new__", "__post_init__"],
};
