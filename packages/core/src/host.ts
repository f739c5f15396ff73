// What a program needs, beside the verbs and `tools`, to put the maps in front of an agent. See docs/library.md.
export type { Entry, Injection, ToolFact, Transcript } from "@project-map/injection-policy";
export { PROTOCOL } from "@project-map/renderer";
export {
  formatAnswer as reportContext,
  formatCheck as reportCheck,
  formatImpact as reportImpact,
  formatOutline as reportOutline,
  formatReferences as reportRefs,
} from "@project-map/retrieval";
export type { Host, SessionStatus, ToolOutcome } from "./host/contract.js";
export { reportClean, reportInit, reportInstall, reportPatch, reportUninstall, reportValidate } from "./host/report.js";
export { Session } from "./host/session.js";
export type { ToolCall } from "./host/tool-call.js";
export { bypassTool } from "./host/tools/bypass.js";
