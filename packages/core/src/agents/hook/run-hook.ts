import { readFileSync } from "node:fs";
import { ProjectMapError } from "../../base/errors.js";
import { findRoot } from "../../discovery/project.js";
import type { Adapter, HookEvent, Reply } from "../adapter.js";
import { adapter as claude } from "../claude/hooks.js";
import { adapter as codex } from "../codex/hooks.js";
import { adapter as cursor } from "../cursor/hooks.js";
import { adapter as gemini } from "../gemini/hooks.js";
import { adapter as opencode } from "../opencode/hooks.js";
import { fieldsIn } from "../payload.js";
import { answerIdle } from "./answer-idle.js";
import { answerWithRest } from "./answer-with-rest.js";
import { canRemember, Journal } from "./journal.js";

const ADAPTERS: ReadonlyMap<string, Adapter> = new Map(Object.entries({ claude, codex, gemini, opencode, cursor }));

export interface HookOptions {
  readonly host: string;
  /** This handler only carries the rest of a text that was too long for the first one's reply. */
  readonly isSecond: boolean;
  /** When the host began to wait, as `Date.now()` counts. */
  readonly startedAt: number;
}

async function answer(event: HookEvent, adapter: Adapter, { isSecond, startedAt }: HookOptions): Promise<Reply> {
  const root = findRoot(event.cwd);
  if (isSecond) return answerWithRest(root, event, adapter, startedAt);
  if (event.kind === "start" && canRemember(root)) new Journal(root, event.conversation).open(event.cause);
  return (
    answerIdle(root, event, adapter) ??
    (await import("./answer-event.js")).answerEvent(root, event, { adapter, startedAt })
  );
}

/** Answers the event on standard input. Returns the JSON to print, or undefined when there is nothing to say. */
export async function runHook(options: HookOptions): Promise<string | undefined> {
  const { host } = options;
  const adapter = ADAPTERS.get(host);
  if (!adapter) {
    throw new ProjectMapError(
      "usage",
      `There are no hooks for "${host}". Name one of ${[...ADAPTERS.keys()].join(", ")}.`,
    );
  }
  const payload = fieldsIn(JSON.parse(new TextDecoder().decode(readFileSync(0))));
  const event = adapter.read(payload);
  if (!event?.conversation || !event.cwd) return undefined;
  const reply = await answer(event, adapter, options);
  return Object.values(reply).some(Boolean) ? JSON.stringify(adapter.write(reply, payload)) : undefined;
}
