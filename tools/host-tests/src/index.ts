import type { Driver, Received } from "./driver.js";
import { codex } from "./drivers/codex.js";
import { gemini } from "./drivers/gemini.js";
import { opencode } from "./drivers/opencode.js";

export { type Agent, startAgent } from "./agent.js";
export type { Received, Step } from "./driver.js";
export { SUMMARY } from "./scripted-model.js";
export { codex, gemini, opencode };

export const DRIVERS: readonly Driver[] = [codex, gemini, opencode];

/** Everything that the request says. */
export function textOf(request: Received | undefined): string {
  return (request?.messages ?? []).map(({ text }) => text).join("\n");
}

/** The result of the last tool call. */
export function resultIn(request: Received | undefined): string | undefined {
  return request?.messages.findLast(({ role }) => role === "tool")?.text;
}
