// Puts one event to the session, which holds the policy, with the journal for its memory.
import type { InjectionMode } from "@project-map/core-model";
import { classifyRequest, type Entry, type Injection } from "@project-map/injection-policy";
import type { Host } from "../../host/contract.js";
import type { EditLog } from "../../host/hand-over/edit-log.js";
import { Session, type Started } from "../../host/session.js";
import type { Adapter, HookEvent } from "../adapter.js";
import { entriesIn, type JournalRecord, sinceSummary } from "./journal.js";

export interface Decision {
  readonly injections?: readonly Injection[];
  /** About this one call. */
  readonly remarks?: readonly string[];
  readonly refusal?: string | undefined;
  /** To be remembered, before the injections. */
  readonly entries?: readonly Entry[];
  readonly started?: Started | undefined;
}

/** Only a pleasantry goes without a check of the working tree, which then comes before the first edit. */
function isChecked(entries: readonly Entry[]): boolean {
  const last = entries.findLast(({ kind }) => kind === "request" || kind === "edit");
  return last?.kind !== "request" || last.text !== "trivial";
}

/** A start begins no request. Nor does a subagent's task, and its answer is not the hand-over. */
function isFollowed(event: HookEvent, { lacksAnswers }: Adapter): boolean {
  return !lacksAnswers && event.kind !== "start" && ("call" in event || !event.parent);
}

async function decide(
  session: Session,
  host: Host,
  event: HookEvent,
  started: Map<string, Started>,
): Promise<Decision> {
  switch (event.kind) {
    case "start":
      // With no words, a request is relevant only if the model lacks the block.
      return { injections: await session.beginRequest(host, "") };
    case "request": {
      // A request may hold a secret. Later events ask only whether it was about architecture, which its intent's name tells.
      const entries = [{ kind: "request", text: classifyRequest(event.text) }] as const;
      return { entries, injections: await session.beginRequest(host, event.text) };
    }
    case "before-tool": {
      const refusal = await session.beforeTool(host, event.call);
      if (refusal !== undefined) return { refusal };
      // Few commands come here, and one without an id would be taken for each that follows it.
      return event.call.kind === "shell" ? {} : { started: started.get(event.call.id) };
    }
    case "after-tool": {
      const { facts, remarks, injection } = await session.afterTool(host, event.call, event.failed);
      return { entries: facts, remarks, injections: injection ? [injection] : [] };
    }
    case "answer": {
      await session.beforeAnswer(host);
      const followUp = session.afterAnswer(host, event.text);
      return followUp ? { entries: [followUp], refusal: followUp.text } : {};
    }
  }
}

export async function askSession(
  event: HookEvent,
  records: readonly JournalRecord[],
  edits: EditLog,
  adapter: Adapter,
  services: Pick<Host, "folder" | "warn" | "supervise">,
): Promise<Decision & { readonly mode: InjectionMode }> {
  const outgoing = entriesIn(sinceSummary(records));
  const started = new Map(
    records.flatMap((record) => (record.kind === "started" ? [[record.id, record.started]] : [])),
  );
  const session = Session.resume({
    sent: outgoing,
    started,
    isChecked: isChecked(outgoing),
    maxTokens: adapter.limits?.blockTokens,
    edits,
  });
  const transcript = { outgoing, history: entriesIn(records) };
  const host: Host = { ...services, cwd: event.cwd, transcript, checksAnswers: isFollowed(event, adapter) };
  const { mode } = await session.look(host);
  return { mode, ...(await decide(session, host, event, started)) };
}
