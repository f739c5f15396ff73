import type { UseRules } from "../../use-rules.js";
import library from "./library.txt?raw";
import { visibility } from "./visibility.js";

const SUFFIX = "Attribute";

export const uses: UseRules = {
  library: { path: "library.cs", text: library },
  annotationSuffix: SUFFIX,
  spellings: (name) => (name.endsWith(SUFFIX) && name !== SUFFIX ? [name.slice(0, -SUFFIX.length)] : []),
  hasImplicitSelf: true,
  hasOverloads: true,
  hasExtensions: true,
  extendsByParameter: true,
  hasPartialTypes: true,
  visibility,
  asImport: (qualifiers) => ({ specifier: qualifiers.join(".") }),
};
