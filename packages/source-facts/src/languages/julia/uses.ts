import { sharedWithin, type UseRules } from "../../use-rules.js";

const sourcesOf = (path: string): string | undefined => /^(?:.*\/)?src\//.exec(path)?.[0];

export const uses: UseRules = {
  // A package includes its files into one module.
  visibility: sharedWithin(sourcesOf),
};
