import type { UseRules } from "../../use-rules.js";
import { checks } from "./checks.js";
import library from "./library.txt?raw";

export const uses: UseRules = {
  checks,
  library: { path: "library.rs", text: library },
  // What follows a type is its member, and no file holds it.
  asImport: (qualifiers, name) =>
    /^\p{Lu}/u.test(qualifiers.at(-1) ?? "") ? undefined : { specifier: `::${qualifiers.join("::")}`, names: [name] },
  standardModules: ["std", "core", "alloc"],
  hasOpenTypes: true,
  separatesNames: true,
  implementsInBlocks: true,
};
