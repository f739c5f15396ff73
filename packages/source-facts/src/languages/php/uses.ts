import type { UseRules } from "../../use-rules.js";
import { checks } from "./checks.js";
import library from "./library.txt?raw";
import { visibility } from "./visibility.js";

export const uses: UseRules = {
  checks,
  library: { path: "library.php", text: library },
  runsUnnamed: /\b__(?!construct)\w+\(/,
  constructors: ["__construct"],
  callOperator: "__invoke",
  keepsMethodsApart: true,
  visibility,
  asImport: (qualifiers, name) => ({ specifier: [...qualifiers, name].join("\\").replace(/^\\+/, "") }),
};
