import { dirOf } from "@project-map/core-model";
import { sharedWithin, type UseRules } from "../../use-rules.js";

export const uses: UseRules = {
  visibility: sharedWithin(dirOf),
};
