import { describeBroken, readShellEdits } from "@project-map/injection-policy";
import { hashOf } from "../../base/hash.js";
import type { Surroundings } from "../../discovery/surroundings.js";
import type { Host } from "../contract.js";
import { type ToolCall, targetsOf } from "../tool-call.js";
import { closeLog, type EditLog, isTold, listEdited, needsCheck } from "./edit-log.js";
import type { EditingCall } from "./watch-call.js";

function toEditingCall(place: Surroundings, call: ToolCall): EditingCall | undefined {
  const paths = targetsOf(place, call).map(({ path }) => path);
  const reach = call.kind === "shell" ? readShellEdits(call.command) : paths.length > 0 && { paths };
  // Not every host gives its calls an id.
  return reach ? { key: hashOf(JSON.stringify([call.id, reach])), reach } : undefined;
}

/**
 * Follows the agent's edits through one request, to tell it once what they left broken. Any fault here only costs that
 * message. The work is loaded when it is needed, because most requests edit nothing.
 */
export class HandOver {
  readonly #log: EditLog;
  /** The last check's result, and how long the log was then. */
  #found: { readonly text: string | undefined; readonly length: number } | undefined;

  constructor(log: EditLog) {
    this.#log = log;
  }

  beginRequest(): void {
    this.#log.clear();
    this.#found = undefined;
  }

  async beforeTool(place: Surroundings, call: ToolCall): Promise<void> {
    const editing = toEditingCall(place, call);
    if (!editing || isTold(this.#log.read())) return;
    const { watchCall } = await import("./watch-call.js");
    await watchCall(place.root, this.#log, editing).catch(() => {});
  }

  /** Returns whether the agent may have made an edit here that the check will not know of. */
  async afterTool(place: Surroundings, call: ToolCall): Promise<boolean> {
    const editing = toEditingCall(place, call);
    if (!editing) return call.kind === "unknown";
    if (isTold(this.#log.read())) return false;
    const { settleCall } = await import("./watch-call.js");
    return !(await settleCall(place.root, this.#log, editing).catch(() => false));
  }

  async check({ root, here }: Surroundings, { supervise }: Host): Promise<void> {
    const records = this.#log.read();
    if (!needsCheck(records) || this.#found?.length === records.length) return;
    const { findOwnBroken } = await import("./find-own-broken.js");
    const places = await supervise((options) => findOwnBroken(root, this.#log, options)).catch(() => []);
    this.#found = { text: describeBroken(places, [...listEdited(records).keys()], here), length: records.length };
  }

  /** The agent has answered: returns what to tell it, if the last check found anything. */
  finish(): string | undefined {
    const text = this.#found?.length === this.#log.read().length ? this.#found.text : undefined;
    this.#found = undefined;
    closeLog(this.#log, text !== undefined);
    return text;
  }
}
