export { CodeGraph } from "./code-graph.js";
export type { Codebase } from "./codebase.js";
export {
  type CodeSymbol,
  type Declaration,
  fullNameOf,
  isDefinition,
  isType,
  keyOf,
  shortOwnerOf,
} from "./declarations.js";
export { describeFate, type Edit } from "./faults/change.js";
export { isDependency } from "./faults/explained.js";
export { findFaults } from "./faults/find-faults.js";
export {
  argumentsOf,
  type CodeFile,
  calleeOf,
  callOf,
  callsIn,
  type Declared,
  holderOf,
  isDeclared,
  labelAt,
  parentOf,
  type Site,
  valuesOf,
} from "./files/code-file.js";
export { findEnclosing, symbolsNamed } from "./files/fact-index.js";
export { findWord } from "./files/find-word.js";
export { type FileValues, openValues, type Surroundings, type Taker } from "./files/surroundings.js";
export { isDeclaration } from "./modules/scopes.js";
export type { Need } from "./needs/find-needs.js";
export { remember, rememberRecent } from "./remember.js";
export * from "./strings/index.js";
export type { FoundUse } from "./uses/use.js";
