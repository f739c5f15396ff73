import { readFileSync } from "node:fs";
import { isOwnFollowUp } from "@project-map/injection-policy";
import { toAsciiJson } from "../../base/ascii-json.js";
import { ProjectMapError } from "../../base/errors.js";
import type { Adapter, HookEvent, Reply, SubagentEnd } from "../adapter.js";
import { findAdapter } from "../hosts/adapters.js";
import { HOST_NAMES } from "../hosts/names.js";
import { fieldsIn } from "../payload.js";
import { answerIdle } from "./answer-idle.js";
import { answerWithRest } from "./answer-with-rest.js";
import { findRootOf } from "./enclosing-folder.js";
import { followShell } from "./follow-shell.js";
import { canRemember, Journal } from "./journal.js";
import { assignCompaction, settleCompaction } from "./whose-compaction.js";
import { spreadOverFolders } from "./workspace.js";

export interface HookOptions {
  readonly host: string;
  /** This handler only carries the rest of a text that was too long for the first one's reply. */
  readonly isSecond: boolean;
  /** When the host began to wait, as `Date.now()` counts. */
  readonly startedAt: number;
}

/** PowerShell passes a program's output through the console's code page, which only ASCII is sure to survive. */
const toJson: (reply: unknown) => string = process.platform === "win32" ? toAsciiJson : JSON.stringify;

/** Records in the parent's journal that one of its subagents has started or ended. */
function noteSubagent(root: string, { parent, conversation }: HookEvent | SubagentEnd, isAtWork: boolean): void {
  if (parent && canRemember(root)) new Journal(root, parent).append([{ kind: "subagent", conversation, isAtWork }]);
}

/** Some hosts report a subagent's compaction as its parent's. This gives such an event to the right conversation. */
function reassign(root: string, event: HookEvent, { transcripts }: Adapter, isSecond: boolean): HookEvent {
  if (!transcripts || event.parent || event.kind !== "start" || event.cause !== "compaction") return event;
  return { ...event, conversation: assignCompaction(root, event, transcripts, isSecond) };
}

/** Updates the journal for an event, before it is answered. Returns the event with its `cwd` corrected. */
function record(root: string, journal: Journal, event: HookEvent, adapter: Adapter): HookEvent {
  const { transcripts, cwdFollowsShell } = adapter;
  const isCompaction = event.kind === "start" && event.cause === "compaction";
  if (transcripts && !isCompaction) settleCompaction(root, journal, event.transcript ?? "", transcripts);
  if (transcripts && event.kind === "start") noteSubagent(root, event, true);
  if (event.kind === "start") journal.open(event.cause);
  return cwdFollowsShell ? followShell(journal, event) : event;
}

async function answer(given: HookEvent, adapter: Adapter, { isSecond, startedAt }: HookOptions): Promise<Reply> {
  const root = findRootOf(given);
  const assigned = reassign(root, given, adapter, isSecond);
  if (isSecond) return answerWithRest(root, assigned, adapter, startedAt);
  const journal = new Journal(root, assigned.conversation);
  const event = canRemember(root) ? record(root, journal, assigned, adapter) : assigned;
  return (
    answerIdle(root, journal, event, adapter) ??
    (await import("./answer-event.js")).answerEvent(root, event, { adapter, startedAt })
  );
}

/** Answers the event on standard input. Returns the JSON to print, or undefined when there is nothing to say. */
export async function runHook(options: HookOptions): Promise<string | undefined> {
  const { host } = options;
  const adapter = findAdapter(host);
  if (!adapter) {
    throw new ProjectMapError("usage", `There are no hooks for "${host}". Name one of ${HOST_NAMES.join(", ")}.`);
  }
  const payload = fieldsIn(JSON.parse(new TextDecoder().decode(readFileSync(0))));
  const event = adapter.read(payload);
  if (!event?.conversation || !event.cwd) return undefined;
  if (event.kind === "request" && isOwnFollowUp(event.text)) return undefined;
  if (event.kind === "subagent-end") {
    noteSubagent(findRootOf(event), event, false);
    return undefined;
  }
  const [first, ...others] = spreadOverFolders(event);
  let reply = await answer(first, adapter, options);
  // A fault in another folder must not cost this one its reply. It shows when the agent works there.
  for (const other of others) {
    const { refusal } = await answer(other, adapter, options).catch((): Reply => ({}));
    // The agent hands over once, for all folders.
    if (refusal && event.kind === "answer") reply = { refusal: [reply.refusal, refusal].filter(Boolean).join("\n\n") };
  }
  return Object.values(reply).some(Boolean) ? toJson(adapter.write(reply, payload)) : undefined;
}
