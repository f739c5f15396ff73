export { answerRequest, compilePatterns } from "./context/answer-request.js";
export { PatternError } from "./context/pattern-error.js";
export { measureSignals } from "./context/ranking/measure-signals.js";
export { FILE_WEIGHTS, ISSUE_FILE_WEIGHTS, PASSAGE_WEIGHTS } from "./context/ranking/weights.js";
export { fitAnswer } from "./context/report/fit-budget.js";
export { formatAnswer } from "./context/report/format.js";
export type { Answer, ContextFile, Excerpt, Question, SymbolMatch } from "./context/types.js";
export type { FileText, Reading } from "./file-text.js";
export type { Graph } from "./graph.js";
export type { AffectedFile } from "./impact/affected-file.js";
export type { Broken, Past } from "./impact/broken/broken.js";
export { findBrokenIn } from "./impact/broken/find-broken.js";
export { describeCheck } from "./impact/broken/format-broken.js";
export { measureCompanions } from "./impact/companions/measure-companions.js";
export { COMPANION_WEIGHTS } from "./impact/companions/weights.js";
export { compareSignatures, type SignatureChange } from "./impact/compare-signatures.js";
export { describeCallers } from "./impact/describe-callers.js";
export { describeImpact, type ImpactRemarks, type Remark } from "./impact/describe-impact.js";
export { type ChangedDeclaration, findImpact, type Impact } from "./impact/find-impact.js";
export { formatCheck, formatImpact } from "./impact/format-impact.js";
export type { ChangedFile } from "./impact/read-change.js";
export { type MeasuredTest, measureTests } from "./impact/tests/measure-tests.js";
export { TEST_WEIGHTS } from "./impact/tests/weights.js";
export type { Link, LinkPlace } from "./links/link.js";
export { type ListedKey, listKeys } from "./links/list-keys.js";
export { listTies } from "./links/list-ties.js";
export { formatOutline } from "./outline/format-outline.js";
export { type OutlineFile, type OutlineSymbol, outlineFile, UNREAD } from "./outline/outline-file.js";
export { findReferences } from "./refs/find-references.js";
export { formatReferences } from "./refs/format-references.js";
export type { Definition, References } from "./refs/types.js";
export {
  findHandler,
  findRequestsIn,
  findRoutesOf,
  findServing,
  INLINE,
  parseUrl,
  searchRequests,
  standInsOf,
} from "./routes/index.js";
export { type Corpus, type FileSegment, joinCorpora, openCorpus } from "./search/corpus.js";
export { encodeFiles, type IndexEntry, type IndexedFile, indexFile } from "./search/file-entry.js";
export { findDeclaring, findMentioning } from "./search/find-name.js";
export { type Commit, encodeHistory, type History, joinHistories, termsOfSubject } from "./search/history.js";
export {
  CorruptSegmentError,
  encodeSegment,
  MAX_ENTRIES,
  openSegment,
  type ReadBytes,
  readFromMemory,
  type Segment,
} from "./search/segment.js";
export { findTests } from "./test-pairs.js";
export type { Use } from "./use.js";
