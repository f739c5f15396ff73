import type { Injection, Session, ToolFact } from "@project-map/core/host";
import { addToPayload, isWholeBlock, scanPayload } from "@project-map/injection-policy";
import { hostOf } from "./host.js";
import { blockHashOf, entriesOf, textOf, toMessage, withFacts } from "./messages.js";
import { pathResolverFor } from "./paths.js";
import type { Events, Handler, Message, Pi } from "./pi.js";
import type { Screen } from "./screen.js";
import { toToolCall } from "./tool-calls.js";

/** A changed root pair, a line on outdated artifacts and a notice. */
const MAX_MESSAGES_PER_REQUEST = 3;

/** A block that was queued when a run was aborted can arrive beside the one that replaced it. */
function dropRepeatedBlocks(messages: readonly Message[]): Message[] {
  let last: string | undefined;
  return messages.filter((message) => {
    const hash = blockHashOf(message);
    if (hash === undefined) return true;
    const isRepeat = hash === last;
    // An update whose block was compacted away does not stand for the block that replaces it.
    if (last !== undefined || isWholeBlock(textOf(message))) last = hash;
    return !isRepeat;
  });
}

export function registerHooks(pi: Pi, session: Session, screen: Screen, piVersion: string | undefined): void {
  const resolvePath = pathResolverFor(piVersion);
  /** The older line ends the run without waiting for the handler of the last message. */
  const waitsAtEnd = !piVersion?.startsWith("0.");

  /** pi blocks a tool call whose handler throws, and a fault of ours must never stop the agent. */
  function on<E extends keyof Events>(name: E, handler: Handler<E>): void {
    pi.on(name, async (event, context) => {
      try {
        return await handler(event, context);
      } catch (error) {
        screen.warnOnce(context, `${error instanceof Error ? error.message : error} The agent goes on without it.`);
        return undefined;
      }
    });
  }

  for (const name of ["session_start", "session_tree"] as const) {
    on(name, async (_event, context) => {
      screen.show(context, await session.look(hostOf(context, screen)));
    });
  }
  on("session_shutdown", async () => {
    await screen.cancelAll();
  });

  // pi takes one message from each handler.
  let toSave: Injection[] = [];
  on("before_agent_start", async ({ prompt }, context) => {
    // A request typed during `/project-map init` should start with the maps.
    if (screen.isBusy) screen.tell(context, "project-map: your request waits for the maps. Esc skips them.", "info");
    await screen.whenIdle();
    toSave = await session.beginRequest(hostOf(context, screen), prompt ?? "continue");
  });
  for (let slot = 0; slot < MAX_MESSAGES_PER_REQUEST; slot++) {
    on("before_agent_start", () => {
      const injection = toSave.shift();
      return injection && { message: toMessage(injection) };
    });
  }

  let blocksSent: string[] = [];
  on("context", async (event, context) => {
    const host = hostOf(context, screen);
    const messages = dropRepeatedBlocks(event.messages);
    const bridge = await session.beginModelRequest(host, messages.flatMap(entriesOf));
    if (bridge) {
      const head = messages.findIndex(({ role }) => role !== "system" && role !== "compactionSummary");
      const message = { ...toMessage(bridge), role: "custom", timestamp: 0 };
      messages.splice(head < 0 ? messages.length : head, 0, message);
    }
    blocksSent = messages.filter(blockHashOf).map(textOf);
    // Any reply may be the last.
    if (!waitsAtEnd) await session.beforeAnswer(host);
    const status = session.status(host);
    if (status) screen.show(context, status);
    return bridge || messages.length !== event.messages.length ? { messages } : undefined;
  });

  // An extension that prunes the context may run after us.
  on("before_provider_request", ({ payload }) => {
    if (blocksSent.length === 0 || scanPayload(payload) !== undefined) return undefined;
    return addToPayload(payload, blocksSent.join("\n"));
  });

  on("tool_call", async (event, context) => {
    const reason = await session.beforeTool(hostOf(context, screen), toToolCall(event, resolvePath));
    return reason === undefined ? undefined : { block: true, reason };
  });

  let nested: { facts: ToolFact[]; remarks: string[] } = { facts: [], remarks: [] };
  on("tool_result", async (event, context) => {
    const call = toToolCall(event, resolvePath, textOf(event));
    const outcome = await session.afterTool(hostOf(context, screen), call, event.isError);
    if (outcome.injection && !context.signal?.aborted) {
      pi.sendMessage(toMessage(outcome.injection), { deliverAs: "steer" });
    }
    const facts = [...nested.facts, ...outcome.facts];
    const remarks = [...nested.remarks, ...outcome.remarks];
    nested = event.parentToolCallId ? { facts, remarks } : { facts: [], remarks: [] };
    if (event.parentToolCallId || facts.length === 0) return undefined;
    const content = [...event.content, ...remarks.map((text) => ({ type: "text", text: `\n${text}` }))];
    return { content, details: withFacts(event.details, facts) };
  });

  on("message_end", async ({ message }, context) => {
    if (message.role !== "assistant" || message.stopReason !== "stop") return;
    const host = hostOf(context, screen);
    if (waitsAtEnd) await session.beforeAnswer(host);
    const followUp = session.afterAnswer(host, textOf(message));
    if (followUp && !context.signal?.aborted)
      pi.sendMessage(toMessage(followUp), { deliverAs: "followUp", triggerTurn: true });
  });
}
