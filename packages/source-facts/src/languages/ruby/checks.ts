import { dirOf, resolvePath } from "@project-map/core-model";
import { type Checks, refusesAny } from "../../checks.js";

export const checks: Checks = {
  refusesCalls: refusesAny,
  judgesNewCalls: true,
  hasKeywordHash: true,
  // Those of `Object` and `Kernel`, with what Active Support adds, that a class is likely to redefine.
  givenMembers:
    /^(new|allocate|name|class|hash|inspect|to_\w+|as_json|dup|clone|freeze|then|tap|try|with|send|method|methods|display|format|print|puts|open|load|require|select|sleep|system|test|warn|raise|fail|loop|(eql|equal|nil|is_a|kind_of|frozen|respond_to|blank|present|in)\?|presence|\W+)$/,
  openingNames: [
    "method_missing",
    "const_missing",
    "define_method",
    "define_singleton_method",
    "class_eval",
    "module_eval",
    "delegate_missing_to",
  ],
  extenders: /^(include|prepend|extend|send|define_(singleton_)?method)$/,
  prependsBy: "prepend",

  localImport({ specifier }, from) {
    const path = specifier.startsWith(".") ? resolvePath(dirOf(from), specifier.replace(/\.rb$/, "")) : undefined;
    return path === undefined ? undefined : { paths: ["rb", "so", "bundle"].map((each) => `${path}.${each}`) };
  },
};
