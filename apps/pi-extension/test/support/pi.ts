import { execFile, spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { makeTree, PATIENT_ENV } from "@project-map/test-support";
import { expect, onTestFinished } from "vitest";
import type { HostLine } from "./lines.js";
import { type Reply, type Request, startScriptedModel } from "./scripted-model.js";

export const EXTENSION_DIR = join(import.meta.dirname, "../..");
export const WINDOW = 100_000;

// biome-ignore lint/suspicious/noExplicitAny: pi's RPC records are read field by field, in tests only
type RpcRecord = Record<string, any>;

/** A scratch home for pi, whose only model is scripted. */
export async function setUpPi(line: HostLine, env: Record<string, string> = {}) {
  const model = await startScriptedModel();
  onTestFinished(model.close);
  const models = [{ id: "m1", contextWindow: WINDOW }];
  const home = makeTree({
    "agent/models.json": JSON.stringify({
      providers: { mock: { baseUrl: model.baseUrl, api: "openai-completions", apiKey: "none", models } },
    }),
    "agent/settings.json": JSON.stringify({
      retry: { enabled: false },
      cacheWarming: "off",
      compaction: { keepRecentTokens: 200 },
    }),
  });
  const node = line.node as string;
  const isolated = {
    PATH: `${dirname(node)}:${process.env.PATH}`,
    HOME: home,
    PI_CODING_AGENT_DIR: join(home, "agent"),
    PI_OFFLINE: "1",
    PI_TELEMETRY: "0",
    PI_SKIP_VERSION_CHECK: "1",
    ...PATIENT_ENV,
    ...env,
  };

  /** Runs pi to its end. */
  function run(cwd: string, ...args: string[]) {
    const running = promisify(execFile)(node, [line.cli, ...args], { cwd, env: isolated });
    running.child.stdin?.end();
    return running;
  }

  /** Starts pi with the built extension, and drives it as an editor would. */
  function start(cwd: string, ...args: string[]) {
    const flags = ["--mode", "rpc", "--model", "mock/m1", "-e", EXTENSION_DIR, ...args];
    const child = spawn(node, [line.cli, ...flags], { cwd, env: isolated });
    const records: RpcRecord[] = [];
    const changes = new EventEmitter();
    let stderr = "";
    child.stderr.on("data", (chunk) => {
      stderr += chunk;
    });
    createInterface({ input: child.stdout }).on("line", (text) => {
      records.push(JSON.parse(text));
      changes.emit("change");
    });
    const exited = once(child, "close").then(() => changes.emit("change"));
    async function stop() {
      child.kill();
      await exited;
    }
    onTestFinished(stop);

    async function until(isMatch: (record: RpcRecord) => boolean, from = 0): Promise<RpcRecord> {
      for (let position = from; ; ) {
        const record = records[position];
        if (record && isMatch(record)) return record;
        if (record) position += 1;
        else if (child.exitCode !== null) throw new Error(`pi exited: ${stderr}`);
        else await once(changes, "change");
      }
    }

    let lastId = 0;
    async function send(type: string, fields: object = {}): Promise<RpcRecord> {
      const id = `c${++lastId}`;
      child.stdin.write(`${JSON.stringify({ id, type, ...fields })}\n`);
      const response = await until((record) => record.type === "response" && record.id === id);
      if (!response.success) throw new Error(`${type}: ${response.error}`);
      return response.data;
    }

    /** Sends a prompt, plays the replies, and returns the requests: exactly one for each reply. */
    async function ask(message: string, ...replies: Reply[]): Promise<Request[]> {
      const script = replies.length > 0 ? replies : [{ text: "Done." }];
      const [firstRequest, firstRecord] = [model.requests.length, records.length];
      model.script = [...script];
      await send("prompt", { message });
      // The older line ends the run at an overflow, compacts, and starts another.
      let ends = line.name === "old" ? 1 + script.filter((reply) => reply.error).length : 1;
      const end = line.name === "old" ? "agent_end" : "agent_settled";
      await until((record) => record.type === end && --ends === 0, firstRecord);
      expect(records.filter((record) => record.type === "extension_error")).toEqual([]);
      expect(model.requests.length - firstRequest).toBe(script.length);
      return model.requests.slice(firstRequest);
    }

    const shown = (method: string) => records.filter((record) => record.method === method);
    const notifications = (): string[] => shown("notify").map((record) => record.message);
    return {
      send,
      ask,
      until,
      stop,
      notifications,
      statuses: (): string[] => shown("setStatus").map((record) => record.statusText),
      /** Runs `/project-map`, and returns what it told the user. */
      async command(args: string): Promise<string> {
        const before = notifications().length;
        await send("prompt", { message: `/project-map ${args}` });
        return notifications().slice(before).join("\n");
      },
      /** Our saved messages, as `[kind, shown to the user]`. */
      async saved(): Promise<[string, boolean][]> {
        const { messages } = await send("get_messages");
        const ours = messages.filter((message: RpcRecord) => message.customType === "project-map");
        return ours.map((message: RpcRecord) => [message.details.kind, message.display]);
      },
    };
  }

  return { model, run, start };
}
