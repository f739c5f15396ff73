import type { UseRules } from "../../use-rules.js";
import { javaAccessors } from "./accessors.js";
import { checks } from "./checks.js";
import { holderOfImport } from "./imported-members.js";
import library from "./library.txt?raw";
import { visibility } from "./visibility.js";

export const uses: UseRules = {
  checks,
  library: { path: "library.java", text: library },
  hasImplicitSelf: true,
  callsOnlyMethods: true,
  hasOverloads: true,
  inheritsOverloads: true,
  accessors: javaAccessors,
  visibility,
  holderOfImport,
  asImport: (qualifiers, name) => ({ specifier: [...qualifiers, name].join(".") }),
};
