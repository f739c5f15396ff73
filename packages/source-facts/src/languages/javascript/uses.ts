import type { UseRules } from "../../use-rules.js";
import { visibility } from "./visibility.js";

export const uses: UseRules = {
  constructors: ["constructor"],
  visibility,
};
