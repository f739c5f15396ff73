import type { UseRules } from "../../use-rules.js";
import { checks } from "./checks.js";
import library from "./library.txt?raw";
import { visibility } from "./visibility.js";

export const uses: UseRules = {
  checks,
  library: { path: "library.swift", text: library },
  runsUnnamed: /^[^\p{L}_`]|\bcallAsFunction\b/u,
  constructors: ["init"],
  callOperator: "callAsFunction",
  spellings: (name) => [`_${name}`],
  extensionKeyword: "extension",
  hasFilePrivateNames: true,
  hasImplicitSelf: true,
  hasOrderedLabels: true,
  extensionsSeeTypeParameters: true,
  hasOverloads: true,
  visibility,
};
