import { join } from "node:path";
import type { InjectionMode } from "@project-map/core-model";
import { type Injection, isWholeBlock } from "@project-map/injection-policy";
import { findRoot } from "../../discovery/project.js";
import { lookAround } from "../../discovery/surroundings.js";
import { findNewWorktree } from "../../discovery/worktrees.js";
import { statOf } from "../../disk/read-file.js";
import { mapWorktreeFor } from "../../host/new-worktree.js";
import { inject } from "../../verbs/inject.js";
import { type Adapter, type HookEvent, type Reply, roomFor } from "../adapter.js";
import { askSession, type Decision } from "./ask-session.js";
import { type Claimed, canRemember, Journal, type JournalRecord, nextClaim } from "./journal.js";
import { splitText, takeQueued, toQueued } from "./outbox.js";
import { catchUp, superviseBriefly } from "./patience.js";
import { openEditLog } from "./stored-edits.js";
import { withFolder } from "./workspace.js";

/** The protocol asks for a patch after each edit, which here would be a wasted call. */
const PATCHED_FOR_YOU =
  "A hook patches the maps after each edit, so project_map_patch is needed only when they are reported dirty or stale.";

export interface Circumstances {
  readonly adapter: Adapter;
  readonly startedAt: number;
}

/** With no memory only a start is answered: by the block, or in a repository without maps by the hint. */
async function answerStartAlone(root: string, event: HookEvent, maxLength: number): Promise<Reply> {
  if (event.kind !== "start" || event.cause === "resume" || event.isMute) return {};
  const { config, pair, holdsRepositories } = await lookAround(event.cwd);
  const isProject = holdsRepositories || statOf(join(root, ".git")) !== undefined;
  const isHinted = (event.cause === "start" || event.cause === "clear") && isProject;
  if (config.promptInjectionMode === "off" || !(pair.status === "ok" || (pair.status === "absent" && isHinted)))
    return {};
  return { context: splitText(withFolder((await inject({ cwd: event.cwd })).text, event), maxLength)[0] };
}

async function withPatchNote(injection: Injection, root: string): Promise<Injection> {
  const applies = isWholeBlock(injection.text) && (await lookAround(root)).config.autoPatch;
  return applies ? { ...injection, text: `${injection.text}\n${PATCHED_FOR_YOU}` } : injection;
}

/** The policy reads only a block's first two lines again. */
function shorten(injection: Injection): Injection {
  return injection.kind === "block" ? { ...injection, text: injection.text.split("\n", 2).join("\n") } : injection;
}

function toRecords(
  event: HookEvent,
  decision: Decision & { readonly mode: InjectionMode },
  before: readonly JournalRecord[],
  maxLength: number,
): (JournalRecord | Claimed)[] {
  const { entries = [], injections = [], remarks = [], started, mode } = decision;
  const lastMode = before.findLast((record) => record.kind === "mode")?.mode;
  const toClaimed = (injection: Injection): Claimed => {
    const claim = nextClaim(before, injection.kind);
    const records = [
      { kind: "entry", entry: shorten(injection) } as const,
      ...toQueued(withFolder(injection.text, event), claim, maxLength),
    ];
    return { kind: "claimed", claim, records };
  };
  return [
    ...(mode === lastMode ? [] : [{ kind: "mode", mode } as const]),
    ...entries.map((entry) => ({ kind: "entry", entry }) as const),
    ...(started && event.kind === "before-tool" ? [{ kind: "started", id: event.call.id, started } as const] : []),
    ...remarks.flatMap((text) => toQueued(text, String(before.length), maxLength)),
    ...injections.map(toClaimed),
  ];
}

function tellOfBypass(event: HookEvent): string[] {
  if (event.kind !== "after-tool" || event.call.kind !== "bypass" || event.failed) return [];
  return [`project-map: the agent bypassed the protocol for this request: ${event.call.reason}`];
}

export async function answerEvent(
  found: string,
  event: HookEvent,
  { adapter, startedAt }: Circumstances,
): Promise<Reply> {
  const warnings = new Set<string>();
  const warn = (text: string): void => void warnings.add(text);
  const folder = found === findRoot(event.cwd) ? undefined : found;
  const root = folder ?? findNewWorktree(event.cwd)?.root ?? found;
  const supervise = superviseBriefly(root, startedAt);
  await mapWorktreeFor({ cwd: event.cwd, warn, supervise });
  const maxLength = adapter.limits?.replyLength ?? Number.POSITIVE_INFINITY;
  if (!canRemember(root)) {
    // With no memory, only a warning about a worktree that is not tried again comes just once.
    const warning = (!findNewWorktree(event.cwd) && [...warnings].join("\n")) || undefined;
    return { ...(await answerStartAlone(root, event, roomFor(event, adapter))), warning };
  }
  const journal = new Journal(root, event.conversation);
  const before = journal.read();
  const decision = await askSession(event, before, openEditLog(root, event), adapter, { folder, warn, supervise });
  const injections = await Promise.all((decision.injections ?? []).map((each) => withPatchNote(each, root)));
  for (const { kind, text } of injections) if (kind === "notice") warnings.add(text);
  for (const record of before) if (record.kind === "warned") warnings.delete(record.text);
  journal.append([
    ...toRecords(event, { ...decision, injections }, before, maxLength),
    ...[...warnings].map((text) => ({ kind: "warned", text }) as const),
  ]);
  // If the lock is still held, the mark stays for the next hook.
  await catchUp(root, supervise).catch(() => {});

  const takesText = !event.isMute && event.kind !== "before-tool" && event.kind !== "answer";
  const context = takesText ? takeQueued(journal, roomFor(event, adapter)) : undefined;
  if (event.kind === "start") journal.append([{ kind: "opened", at: Date.now() }]);
  const refusal = decision.refusal && withFolder(decision.refusal, event);
  return { context, refusal, warning: [...warnings, ...tellOfBypass(event)].join("\n") || undefined };
}
