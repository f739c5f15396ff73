export { keepKeys } from "./config-keys.js";
export { decodeText } from "./decode-text.js";
export { shorten } from "./doc-text.js";
export { findEmbeds, mayEmbed } from "./embeds.js";
export { exposureOf, exposureOfText } from "./exposure.js";
export { extractFacts } from "./extract-facts.js";
export {
  areaOfFile,
  hasTestName,
  isFrontFile,
  kindOf,
  languageOf,
  mayBeScript,
  mayHoldManifest,
  traitsOf,
} from "./file-traits.js";
export { findImpliedFiles } from "./implied-files.js";
export type { GrammarLoader, Resolver, SourceFile } from "./language.js";
export { loadResolver } from "./load-reader.js";
export { detectMachineMade } from "./machine-made.js";
export { familyOf, loadUseRules } from "./registry.js";
export { type RoutingScope, type RoutingTree, routingNamesOf, routingScopeOf } from "./routes/find-definition.js";
export { joinRoutes } from "./routes/join-routes.js";
export { linkRouting } from "./routes/link-routes.js";
export { settleManifest, testCommandOf } from "./test-command.js";
export { hasInlineTests, listTestFiles, testRunOf } from "./test-files.js";
export { findTestedFile, testedNamesOf } from "./tested-file.js";
export { NoMemoryError } from "./tree-sitter/no-memory-error.js";
export type { UseRules, Visibility } from "./use-rules.js";
