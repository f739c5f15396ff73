import { dirOf } from "@project-map/core-model";
import { sharedWithin, type UseRules } from "../../use-rules.js";

export const uses: UseRules = {
  // A module is a directory. A resource is named by its address, and all else after the word for its kind.
  visibility: sharedWithin(dirOf),
  asImport: (qualifiers) => (/^(var|local|module|data)$/.test(qualifiers.join(".")) ? { specifier: "." } : undefined),
};
