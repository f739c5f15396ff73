import { MAP_NAME, nameOf } from "@project-map/core-model";
import {
  budgetFor,
  decideInjections,
  type Entry,
  type Injection,
  isRelevantTurn,
  judgeAnswer,
  judgeEdit,
  type Moment,
  mayHoldBack,
  type Situation,
  scanConversation,
  type ToolFact,
  versionOf,
} from "@project-map/injection-policy";
import { messageOf } from "../base/errors.js";
import { lookAround, type Surroundings } from "../discovery/surroundings.js";
import { warnOverBudget } from "../verbs/inject.js";
import type { Host, SessionStatus, ToolOutcome } from "./contract.js";
import { createMemoryLog, type EditLog } from "./hand-over/edit-log.js";
import { HandOver } from "./hand-over/hand-over.js";
import { mapWorktreeFor } from "./new-worktree.js";
import type { Refreshed } from "./refresh.js";
import { mayWriteAnywhere, opensArtifact, type ToolCall, targetsOf, toolFactsOf } from "./tool-call.js";

const LEFT_DIRTY = "project-map: the maps are dirty until you run project_map_patch.";

export interface Started {
  readonly reminder: string | undefined;
  /** The maps that the model knew in their current version when the call began. */
  readonly known: Readonly<Record<string, string>>;
}

/** For a host that starts a process for each event, and so never tells of a model request. */
export interface Resumed {
  /** What the model has. */
  readonly sent: readonly Entry[];
  /** The calls that were allowed, by id. The session adds to it. */
  readonly started: Map<string, Started>;
  /** The working tree has been checked since the user's request. */
  readonly isChecked: boolean;
  /** The most that the host lets a block take. */
  readonly maxTokens: number | undefined;
  readonly edits: EditLog;
}

function statusOf({ mode, root, conversation: { rootHash, injectedTokens } }: Situation): SessionStatus {
  const isCurrent = root.status === "ok" && root.hash === rootHash;
  return {
    mode,
    maps: root.status,
    ...(root.status === "broken" && { problem: root.problem }),
    rootPair: rootHash === undefined ? "none" : isCurrent ? "current" : "older",
    injectedTokens,
  };
}

/** The maps that the model knows as they now are. */
function currentMaps({ conversation, read }: Situation): Started["known"] {
  const isCurrent = ([path, version]: [string, string]): boolean =>
    nameOf(path) === MAP_NAME && versionOf(read(path) ?? "") === version;
  return Object.fromEntries([...conversation.known].filter(isCurrent));
}

/** One agent's dealings with one project. What it remembers is only good until the next model request. */
export class Session {
  #place: Surroundings | undefined;
  /** What the last model request held. */
  #sent: readonly Entry[] = [];
  /** What has happened since. */
  #since: Entry[] = [];
  #bridge: Injection | undefined;
  #started = new Map<string, Started>();
  /** How lately the working tree was checked for changes made by others. */
  #checked: "this model request" | "this user request" | "earlier" = "earlier";
  #problem: string | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #maxTokens = Number.POSITIVE_INFINITY;
  #handOver = new HandOver(createMemoryLog());
  /** The agent has answered, and was not asked to go on. */
  #isOver = false;

  /** @internal */
  static resume({ sent, started, isChecked, maxTokens, edits }: Resumed): Session {
    const session = new Session();
    session.#sent = sent;
    session.#started = started;
    session.#handOver = new HandOver(edits);
    if (isChecked) session.#checked = "this user request";
    if (maxTokens !== undefined) session.#maxTokens = maxTokens;
    return session;
  }

  /** Reads the config and the root pair again. */
  async look(host: Host): Promise<SessionStatus> {
    this.#place = await lookAround(host.cwd, host.folder);
    for (const { message } of this.#place.diagnostics) host.warn(message);
    return statusOf(this.#situation(host, this.#place, host.transcript.outgoing));
  }

  /** A user request is about to be sent: returns the messages to save after it. */
  beginRequest(host: Host, request: string): Promise<Injection[]> {
    return this.#inTurn(async () => {
      const outgoing: Entry[] = [...host.transcript.outgoing, { kind: "request", text: request }];
      this.#checked = "earlier";
      this.#bridge = undefined;
      this.#problem = undefined;
      if (host.checksAnswers) this.#handOver.beginRequest();
      await this.look(host);
      if (isRelevantTurn(scanConversation({ outgoing, history: host.transcript.history }))) await this.#refresh(host);
      return this.#decide(host, outgoing, "request");
    });
  }

  /** A model request is about to be sent: returns a block for it to carry unsaved, if the saved one is missing. */
  async beginModelRequest(host: Host, outgoing: readonly Entry[]): Promise<Injection | undefined> {
    this.#since = [];
    this.#started.clear();
    // A request that the user queued during the run comes without `beginRequest`.
    if (this.#isOver && outgoing.at(-1)?.kind === "request") this.#handOver.beginRequest();
    this.#isOver = false;
    if (this.#checked === "this model request") this.#checked = "this user request";
    if (!this.#place) await this.look(host);
    if (scanConversation({ outgoing, history: [] }).rootHash) this.#bridge = undefined;
    else this.#bridge ??= this.#decide(host, outgoing, "request").find((injection) => injection.kind === "block");
    this.#sent = this.#bridge ? [this.#bridge, ...outgoing] : outgoing;
    return this.#bridge;
  }

  /** Returns the reason to block the call, if there is one. */
  beforeTool(host: Host, call: ToolCall): Promise<string | undefined> {
    return this.#inTurn(async () => {
      if (this.#needsCheck(host, call)) await this.#refresh(host);
      const place = this.#place;
      if (!place || call.kind === "read") return undefined;
      const situation = this.#situation(host, place);
      const verdict = judgeEdit(situation, targetsOf(place, call));
      if (verdict.action === "block") return verdict.text;
      const reminder = verdict.action === "remind" ? verdict.text : undefined;
      if (reminder) this.#since.push({ kind: "reminder" });
      this.#started.set(call.id, { reminder, known: currentMaps(situation) });
      if (this.#mayHoldBack(host)) await this.#handOver.beforeTool(place, call);
      return undefined;
    });
  }

  afterTool(host: Host, call: ToolCall, failed: boolean): Promise<ToolOutcome> {
    return this.#inTurn(async () => {
      const started = this.#started.get(call.id);
      const facts = failed || !this.#place ? [] : toolFactsOf(this.#place, call);
      const edited = facts.flatMap((fact) => (fact.kind === "edit" ? fact.path : []));
      const reminder = failed ? undefined : started?.reminder;
      if (reminder) facts.push({ kind: "reminder" });
      const mayHaveWritten = edited.length > 0 || mayWriteAnywhere(call);
      const place = this.#mayHoldBack(host) ? this.#place : undefined;
      const isUnchecked = !place || (await this.#handOver.afterTool(place, call));
      // A host may tell of a call only when it has run. The maps are then still those from before it.
      const known = started?.known ?? (mayHaveWritten ? this.#currentMaps(host) : {});
      const refreshed = mayHaveWritten ? await this.#refresh(host, edited) : undefined;
      if (call.kind === "maps") await this.look(host);
      facts.push(...this.#ownChanges(known));
      this.#since.push(...facts);

      const [injection] = this.#decide(host, [...host.transcript.outgoing, ...this.#since], "tool");
      if (injection) this.#since.push(injection);
      const marked = edited.length > 0 && refreshed?.isLeftDirty;
      const callers = refreshed && isUnchecked ? await this.#nameCallers(host, refreshed) : undefined;
      const remarks = [reminder, callers, marked ? LEFT_DIRTY : undefined].filter((text) => text !== undefined);
      return { facts, remarks, injection };
    });
  }

  /** How things stand for the model, without touching the disk. */
  status(host: Host): SessionStatus | undefined {
    return this.#place && statusOf(this.#situation(host, this.#place));
  }

  /** Looks for what the agent's edits have left broken, for `afterAnswer` to tell. It does nothing until the next edit. */
  beforeAnswer(host: Host): Promise<void> {
    return this.#inTurn(async () => {
      if (this.#place && this.#mayHoldBack(host)) await this.#handOver.check(this.#place, host);
    });
  }

  /** The follow-up to a final answer, if it needs one. Synchronous, because a host may end the run at once. */
  afterAnswer(host: Host, answer: string): Injection | undefined {
    const situation = this.#place && this.#situation(host, this.#place);
    const broken = host.checksAnswers && this.#handOver.finish();
    const texts = [this.#mayHoldBack(host) && broken, situation && judgeAnswer(situation, answer)?.text];
    const followUp: Injection = { kind: "follow-up", text: texts.filter(Boolean).join("\n\n") };
    this.#isOver = followUp.text === "";
    if (this.#isOver) return undefined;
    this.#since.push(followUp);
    return followUp;
  }

  #mayHoldBack({ checksAnswers, mode }: Host): boolean {
    const place = this.#place;
    return (
      checksAnswers === true && place?.pair.status === "ok" && mayHoldBack(mode ?? place.config.promptInjectionMode)
    );
  }

  /** Sibling tool calls run in parallel; their bookkeeping and patches must not. */
  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  #situation(
    host: Host,
    { config, pair, read, here }: Surroundings,
    outgoing: readonly Entry[] = [...this.#sent, ...this.#since],
  ): Situation {
    return {
      mode: host.mode ?? config.promptInjectionMode,
      conversation: scanConversation({ outgoing, history: host.transcript.history }),
      budget: Math.min(budgetFor(config, host.window), this.#maxTokens),
      expansion: config.contextExpansion,
      root: pair,
      cwd: here,
      read,
    };
  }

  #decide(host: Host, outgoing: readonly Entry[], moment: Moment): Injection[] {
    if (!this.#place) return [];
    const situation = this.#situation(host, this.#place, outgoing);
    const injections = decideInjections(situation, moment);
    const budget = budgetFor(this.#place.config, host.window);
    for (const injection of injections) {
      if (injection.kind === "block")
        for (const { message } of warnOverBudget(injection.tokens, budget)) host.warn(message);
    }
    const text = this.#problem;
    if (text === undefined || situation.conversation.told.has(text)) return injections;
    if (situation.mode !== "off") return [...injections, { kind: "notice", text }];
    host.warn(text);
    return injections;
  }

  #needsCheck(host: Host, call: ToolCall): boolean {
    const strict = (host.mode ?? this.#place?.config.promptInjectionMode) === "strict";
    if (opensArtifact(call) || (call.kind === "edit" && strict)) return this.#checked !== "this model request";
    return call.kind === "edit" && this.#checked === "earlier";
  }

  async #refresh(host: Host, edited: readonly string[] = []): Promise<Refreshed | undefined> {
    await mapWorktreeFor(host);
    await this.look(host);
    const place = this.#place;
    this.#problem = undefined;
    if (place?.pair.status !== "ok") return undefined;
    if (edited.length === 0) this.#checked = "this model request";
    // Loaded only now, because most hooks have nothing to patch.
    const { refresh } = await import("./refresh.js");
    const refreshed = await host
      .supervise((options) => refresh(place, edited, options))
      .catch((error: unknown): Refreshed => ({ failures: [messageOf(error)], broken: [], changed: [] }));
    const [failure] = refreshed.failures;
    if (failure) this.#problem = `project-map could not refresh the maps, so they may be stale: ${failure}`;
    await this.look(host);
    return refreshed;
  }

  async #nameCallers(host: Host, { broken, changed }: Refreshed): Promise<string | undefined> {
    const place = this.#place;
    if (!place || broken.length === 0) return undefined;
    const { mode, conversation } = this.#situation(host, place);
    if (mode === "off") return undefined;
    const edited = conversation.current.flatMap((entry) => (entry.kind === "edit" ? entry.path : []));
    const { nameCallers } = await import("./callers.js");
    // The line is a courtesy: without it the agent searches, as it would have anyway.
    return host
      .supervise((options) => nameCallers(place, broken, new Set([...edited, ...changed]), options))
      .catch(() => undefined);
  }

  #currentMaps(host: Host): Started["known"] {
    return this.#place ? currentMaps(this.#situation(host, this.#place)) : {};
  }

  #ownChanges(known: Started["known"]): ToolFact[] {
    const changed = Object.entries(known).flatMap(([path, before]) => {
      const after = versionOf(this.#place?.read(path) ?? "");
      return after === before ? [] : [[path, after] as const];
    });
    return changed.length > 0 ? [{ kind: "own-change", versions: Object.fromEntries(changed) }] : [];
  }
}
