import type { UseRules } from "../../use-rules.js";
import { checks } from "./checks.js";
import library from "./library.txt?raw";

export const uses: UseRules = {
  checks,
  library: { path: "library.py", text: library },
  runsUnnamed: /\b__(?!(?:init|new|post_init)__)\w+__\(/,
  constructors: ["__init__", "__new__", "__post_init__"],
  callOperator: "__call__",
  indexOperator: "__getitem__",
  spellings: (name) => [name.normalize("NFD")].filter((other) => other !== name),
  typing: "duck",
  rebindsImports: true,
  hasClassScope: true,
  hasModuleValues: true,
};
