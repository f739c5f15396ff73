import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import type { Driver, Received, Step } from "./driver.js";

export const SUMMARY = "Summary of the work so far.";

export interface ScriptedModel {
  readonly url: string;
  script: Step[];
  /** The agent's requests. Those without tools, for a summary or a title, are answered and left out. */
  requests: Received[];
}

/** A model on loopback that speaks the driver's wire format. It is closed when the test ends. */
export async function startScriptedModel(driver: Driver): Promise<ScriptedModel> {
  let replies = 0;
  const server = createServer(async (incoming, response) => {
    // The server is also the host's proxy, so a request that was meant for another machine ends here.
    if (incoming.method !== "POST" || !incoming.url?.startsWith("/")) return void response.writeHead(404).end();
    const received = driver.parse((await json(incoming)) as never);
    const isAside = received.tools.length === 0;
    if (!isAside) model.requests.push(received);
    const step: Step = isAside ? { say: SUMMARY } : (model.script.shift() ?? { say: "Done." });
    await step.meanwhile?.();
    const events = driver.reply(step, `call_${++replies}`, step.compact === true);
    const lines = events.map((event) => (typeof event === "string" ? event : JSON.stringify(event)));
    // Gemini CLI asks for its summaries without streaming.
    if (incoming.url.endsWith(":generateContent"))
      return void response.writeHead(200, { "content-type": "application/json" }).end(lines[0]);
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(lines.map((line) => `data: ${line}\n\n`).join(""));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const model: ScriptedModel = { url, script: [], requests: [] };
  return model;
}
