import { sharedWithin, type UseRules } from "../../use-rules.js";

/** A module loads all the files of these folders in a loop, which names none of them. */
const moduleOf = (path: string): string | undefined => /^(.*\/|)(?:public|private|functions)\//i.exec(path)?.[1];

export const uses: UseRules = {
  visibility: sharedWithin(moduleOf),
};
