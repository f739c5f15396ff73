import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { mock } from "node:test";
import { type Host, Session } from "@project-map/core/host";
import type { PatchMode } from "@project-map/core-model";
import { kindOf } from "@project-map/source-facts";
import { editFile } from "../support/edits.js";
import type { Cost } from "../support/measure.js";

/** Drives the session that the pi extension adapts, in this process and with no model. */
export class AgentSession {
  readonly #session = new Session();
  readonly #host: Host;

  constructor(cwd: string) {
    this.#host = {
      cwd,
      window: undefined,
      mode: undefined,
      transcript: { outgoing: [], history: [] },
      warn: () => {},
      supervise: (work) => work({}),
    };
  }

  async request(text: string): Promise<void> {
    const saved = await this.#session.beginRequest(this.#host, text);
    const entries = [...this.#host.transcript.history, { kind: "request", text } as const, ...saved];
    Object.assign(this.#host.transcript, { outgoing: entries, history: entries });
    await this.#session.beginModelRequest(this.#host, entries);
  }

  /** What the hooks around one edit cost. Patching a known file starts no process whose time would be missed. */
  async edit(path: string, mode: PatchMode): Promise<Cost> {
    const call = { id: mode, kind: "edit", path } as const;
    const [cpuBefore, wallBefore] = [process.cpuUsage(), performance.now()];
    await this.#session.beforeTool(this.#host, call);
    editFile(this.#host.cwd, path, mode);
    await this.#session.afterTool(this.#host, call, false);
    const { user, system } = process.cpuUsage(cpuBefore);
    const wall = (performance.now() - wallBefore) / 1000;
    return { cpu: (user + system) / 1e6, wall, megabytes: process.memoryUsage.rss() / 2 ** 20 };
  }

  async countSourceReads(request: string): Promise<number> {
    const spies = [mock.method(fs, "openSync"), mock.method(fs, "readFileSync"), mock.method(fs.promises, "readFile")];
    syncBuiltinESMExports();
    await this.request(request);
    const paths = spies.flatMap((spy) => spy.mock.calls.map((call) => String(call.arguments[0])));
    mock.restoreAll();
    syncBuiltinESMExports();
    return paths.filter((path) => path.startsWith(this.#host.cwd) && kindOf(path) === "source").length;
  }
}
