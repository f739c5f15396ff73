// Most events follow a read or a search, or come from a project without maps. They need no decision, so they are
// answered without loading the session, the config or the maps.
import { mayHoldBack, readShellEdits } from "@project-map/injection-policy";
import { artifactReader } from "../../discovery/project-files.js";
import { findNewWorktree } from "../../discovery/worktrees.js";
import { isClosed } from "../../host/hand-over/edit-log.js";
import { mayWriteAnywhere, type ToolCall, toolFactsOf } from "../../host/tool-call.js";
import { type Adapter, type HookEvent, type Reply, roomFor } from "../adapter.js";
import { isBehind } from "./behind.js";
import { canRemember, type Journal } from "./journal.js";
import { takeQueued } from "./outbox.js";
import { openEditLog } from "./stored-edits.js";

function onlyLooks(call: ToolCall): boolean {
  return ["read", "search", "list", "shell"].includes(call.kind) && !mayWriteAnywhere(call);
}

/** Undefined if the event needs the session. */
export function answerIdle(root: string, journal: Journal, event: HookEvent, adapter: Adapter): Reply | undefined {
  if (event.kind === "start") return undefined;
  if (!canRemember(root)) return findNewWorktree(event.cwd) ? undefined : {};
  const command = event.kind === "before-tool" && event.call.kind === "shell" ? event.call.command : undefined;
  if (command !== undefined && !readShellEdits(command)) return {};
  const mode = journal.read().findLast((record) => record.kind === "mode")?.mode;
  if (command !== undefined) return mode === undefined || mayHoldBack(mode) ? undefined : {};
  if (mode === undefined || isBehind(root)) return undefined;
  if (event.kind === "answer" && mode !== "strict") return isClosed(openEditLog(root, event).read()) ? {} : undefined;
  if (event.kind !== "after-tool" || !onlyLooks(event.call)) return undefined;
  const facts = event.failed ? [] : toolFactsOf({ root, cwd: event.cwd, read: artifactReader(root) }, event.call);
  journal.append(facts.map((entry) => ({ kind: "entry", entry })));
  return event.isMute ? {} : { context: takeQueued(journal, roomFor(event, adapter)) };
}
