import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export interface ModelRequest {
  /** The directory that the prompt is about. */
  readonly dir: string;
  /** All messages, joined. */
  readonly text: string;
  readonly headers: IncomingHttpHeaders;
}

/** Returns the model's reply, or nothing if it answers through `response` itself, or never. */
export type ModelScript = (request: ModelRequest, response: ServerResponse) => unknown;

export function sendJson(response: ServerResponse, status: number, body: object, headers: object = {}): void {
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
}

/** A scripted chat-completions endpoint on loopback, closed when the test ends. */
export async function startModelServer(script: ModelScript): Promise<{ baseUrl: string; requests: ModelRequest[] }> {
  const requests: ModelRequest[] = [];
  const server = createServer(async (incoming, response) => {
    const { messages } = (await json(incoming)) as { messages: { content: string }[] };
    const text = messages.map(({ content }) => content).join("\n");
    const request = {
      dir: JSON.parse(/^directory: (".*")$/m.exec(text)?.[1] ?? '""'),
      text,
      headers: incoming.headers,
    };
    requests.push(request);
    const content = await script(request, response);
    if (typeof content === "string")
      sendJson(response, 200, { choices: [{ message: { content }, finish_reason: "stop" }] });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`, requests };
}
