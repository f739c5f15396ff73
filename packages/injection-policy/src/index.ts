export { loadArtifact, loadRootPair, type ReadArtifact, type RootState, versionOf } from "./artifacts.js";
export { type Block, buildBlock } from "./block.js";
export { budgetFor } from "./budget.js";
export {
  type Conversation,
  type Entry,
  type Injection,
  scanConversation,
  type ToolFact,
  type Transcript,
} from "./conversation.js";
export { type BrokenPlace, describeBroken, isOwnFollowUp, mayHoldBack } from "./hand-over.js";
export { decideInjections, HINT, isRelevantTurn, type Moment } from "./injection.js";
export { classifyRequest } from "./intent.js";
export { hashInMarker, isWholeBlock } from "./marker.js";
export { findNamedPaths } from "./named-paths.js";
export { addToPayload, scanPayload } from "./payload.js";
export { judgeAnswer, judgeEdit, type Verdict } from "./protocol-path.js";
export { readShellCommand } from "./shell.js";
export { readShellEdits, type ShellEdits } from "./shell-edits.js";
export { pathFrom, type Situation } from "./situation.js";
