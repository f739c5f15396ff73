// Claude Code reports a subagent's compaction as if it were its parent's.
// The parent's transcript tells them apart, but only once the hook has returned. So while a subagent is at work the
// compaction is taken for the subagent's, which gives the block to whoever it was, and the parent's next hook checks.
import { statOf } from "../../disk/read-file.js";
import type { HookEvent, Transcripts } from "../adapter.js";
import { entriesIn, Journal, type JournalRecord, sinceSummary } from "./journal.js";

/** A subagent that is interrupted never tells of its end. */
const MAX_SILENCE_MS = 60 * 60_000;

/** Of the subagents that have not ended, the one that was heard from last. */
function findSubagent(root: string, parent: Journal): { conversation: string; heardAt: number } | undefined {
  const states = new Map(
    parent.read().flatMap((record) => (record.kind === "subagent" ? [[record.conversation, record.isAtWork]] : [])),
  );
  return [...states]
    .flatMap(([conversation, isAtWork]) =>
      isAtWork ? { conversation, heardAt: new Journal(root, conversation).writtenAt() } : [],
    )
    .filter(({ heardAt }) => heardAt > Date.now() - MAX_SILENCE_MS)
    .sort((a, b) => b.heardAt - a.heardAt)[0];
}

/** The conversation that a compaction reported for the parent is taken to be in. Both handlers get the same answer. */
export function assignCompaction(root: string, event: HookEvent, transcripts: Transcripts, isSecond: boolean): string {
  const { conversation, transcript = "" } = event;
  const parent = new Journal(root, conversation);
  const subagent = findSubagent(root, parent);
  if (!subagent) return conversation;
  if (!transcripts.canRead(transcript))
    return subagent.heardAt > parent.writtenAt() ? subagent.conversation : conversation;
  const offset = statOf(transcript)?.size ?? 0;
  if (!isSecond) parent.append([{ kind: "doubt", subagent: subagent.conversation, offset }]);
  return subagent.conversation;
}

/** Makes the parent forget its reads if a compaction that was taken for a subagent's turns out to be its own. */
export function settleCompaction(root: string, parent: Journal, transcript: string, transcripts: Transcripts): void {
  const records = sinceSummary(parent.read());
  const doubts = records
    .slice(records.findLastIndex(({ kind }) => kind === "settled") + 1)
    .filter((record) => record.kind === "doubt");
  const last = doubts.at(-1);
  if (!last) return;
  const own = [...new Map(doubts.map((doubt) => [doubt.offset, doubt])).values()].findLast(({ offset }) =>
    transcripts.isCompactedAt(transcript, offset),
  );
  if (own) {
    // The block that was meant for the subagent went to the parent.
    const block = entriesIn(sinceSummary(new Journal(root, own.subagent).read())).find(({ kind }) => kind === "block");
    const entries = [{ kind: "summary" } as const, ...(block ? [block] : [])];
    const records = entries.map((entry): JournalRecord => ({ kind: "entry", entry }));
    parent.append([{ kind: "claimed", claim: `compaction ${own.offset}`, records }]);
  } else if (statOf(transcript)?.size !== last.offset) parent.append([{ kind: "settled" }]);
}
