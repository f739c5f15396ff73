import type { UseRules } from "../../use-rules.js";
import { uses as c } from "../c/uses.js";

export const uses: UseRules = {
  comment: c.comment,
  string: c.string,
  access: "-> .",
  holder: /\[\s*(\w+(?:\.\w+)*)\s+$/,
  self: "self",
  super: "super",
  hasPrototypes: true,
  typed: "before",
  // A method's parameter has its type in parentheses.
  afterType: /(?<=\w \*)\)$/,
};
