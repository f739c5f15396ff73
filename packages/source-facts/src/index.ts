export { type Catalog, catalogOf } from "./catalogs/catalog.js";
export { type Message, readMessages, withoutEscapes } from "./catalogs/read-messages.js";
export { type ConfigKey, keepKeys, readKeys } from "./exposure/config-keys.js";
export { exposureOf, exposureOfText } from "./exposure/exposure.js";
export { withoutOutputs } from "./exposure/notebook.js";
export { extractFacts } from "./extraction/extract-facts.js";
export { loadResolver } from "./extraction/load-reader.js";
export type { GrammarLoader, Resolver, SourceFile } from "./language.js";
export { readOperations } from "./languages/openapi/operations.js";
export { readOccurrences } from "./occurrences/read-occurrences.js";
export { Occurrences } from "./occurrences/stored-terms.js";
export type {
  CallTerm,
  DeclarationTerm,
  Form,
  HoleTerm,
  NameTerm,
  PickedTerm,
  Role,
  StringTerm,
  Term,
  TermId,
  TestedTerm,
} from "./occurrences/terms.js";
export { holdsMembers, isTypeForm } from "./occurrences/terms.js";
export { familyOf, loadUseRules, platformOf } from "./registry.js";
export { findEmbeds, mayEmbed } from "./resolution/embeds.js";
export { matchesGlob, PATTERN_IMPORTS } from "./resolution/globs.js";
export { findImpliedFiles } from "./resolution/implied-files.js";
export { sharedDepth } from "./resolution/targets.js";
export {
  findTemplates,
  isTemplate,
  type TemplateTree,
  templateKeyOf,
  templateOfAction,
} from "./resolution/templates.js";
export { type RoutingScope, type RoutingTree, routingNamesOf, routingScopeOf } from "./routes/find-definition.js";
export { joinRoutes } from "./routes/join-routes.js";
export { linkRouting } from "./routes/link-routes.js";
export { findTestRun } from "./testing/find-test-run.js";
export { readSteps } from "./testing/script-steps.js";
export { isRunnerSettings, readSetUpSettings, SET_UP_KEYS } from "./testing/set-up-settings.js";
export { bearsOnTests, settleManifest, testCommandOf } from "./testing/test-command.js";
export { hasInlineTests, listTestFiles } from "./testing/test-files.js";
export type { NoRun, TestProject, TestRun } from "./testing/test-run.js";
export { findTestedFile, testedNamesOf } from "./testing/tested-file.js";
export { decodeText } from "./text/decode-text.js";
export { shorten } from "./text/doc-text.js";
export {
  areaOfFile,
  hasTestName,
  isFrontFile,
  isNotebook,
  isRoutesConfig,
  isTest,
  kindOf,
  languageOf,
  mayBeScript,
  mayHoldManifest,
  mayHoldTestSetup,
  traitsOf,
} from "./traits/file-traits.js";
export { detectMachineMade } from "./traits/machine-made.js";
export { NoMemoryError } from "./tree-sitter/no-memory-error.js";
export type { UseRules, Visibility } from "./use-rules.js";
