export type { PatchMode } from "@project-map/core-model";
export type {
  AffectedFile,
  ContextFile,
  Definition,
  Excerpt,
  OutlineFile,
  OutlineSymbol,
  SymbolMatch,
  Use,
} from "@project-map/retrieval";
export type { Finding, FindingKind } from "@project-map/validator";
export { install, uninstall } from "./agents/install/install.js";
export type { InstallOptions, UninstallOptions } from "./agents/install/options.js";
export type { Diagnostic, DiagnosticCode } from "./base/diagnostic.js";
export { type ErrorCode, ProjectMapError } from "./base/errors.js";
export type { CommonOptions, Progress } from "./base/options.js";
export type {
  Adjustment,
  CleanResult,
  EnrichmentResult,
  Failure,
  InitResult,
  InstallResult,
  PatchResult,
  Skipped,
  ValidateResult,
} from "./base/results.js";
export type { EnrichmentModel, EnrichOptions } from "./enrichment/model.js";
export { type OpenAiModelOptions, openAiModel } from "./enrichment/openai-model.js";
export type { Tool, ToolOptions, ToolResult } from "./host/tools/tool.js";
export { tools } from "./host/tools/tools.js";
export { type ContextOptions, type ContextResult, context } from "./queries/context.js";
export { type ImpactOptions, type ImpactResult, impact } from "./queries/impact.js";
export { type OutlineOptions, type OutlineResult, outline } from "./queries/outline.js";
export { type RefsOptions, type RefsResult, refs } from "./queries/refs.js";
export { type CleanOptions, clean } from "./verbs/clean.js";
export { type InitOptions, init } from "./verbs/init.js";
export { type InjectOptions, type InjectResult, inject } from "./verbs/inject.js";
export { type PatchOptions, patch } from "./verbs/patch.js";
export { type ValidateOptions, validate } from "./verbs/validate.js";
export { type WatchOptions, watch } from "./verbs/watch.js";
