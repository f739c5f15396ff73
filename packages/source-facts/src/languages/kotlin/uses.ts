import type { UseRules } from "../../use-rules.js";
import { visibility } from "../java/visibility.js";
import library from "./library.txt?raw";

export const uses: UseRules = {
  library: { path: "library.kt", text: library },
  constructors: ["constructor"],
  callOperator: "invoke",
  hasImplicitSelf: true,
  hasLambdaReceivers: true,
  hasTrailingLambdas: true,
  hasOverloads: true,
  hasExtensions: true,
  visibility,
  asImport: (qualifiers, name) => ({ specifier: [...qualifiers, name].join(".") }),
};
