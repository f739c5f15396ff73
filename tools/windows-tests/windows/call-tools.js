// An MCP client. It takes a server's entry, its own folders and a list of calls as JSON, and prints their results.
import { writeSync } from "node:fs";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { ListRootsRequestSchema } from "@modelcontextprotocol/sdk/types.js";

const { server, roots = [], calls } = JSON.parse(process.argv[2]);
const client = new Client({ name: "windows-tests", version: "1" }, { capabilities: { roots: {} } });
client.setRequestHandler(ListRootsRequestSchema, () => ({ roots: roots.map((uri) => ({ uri })) }));
await client.connect(new StdioClientTransport({ ...server, env: process.env }));
const results = [];
for (const [name, input] of calls) {
  const { content, isError } = await client.callTool({ name, arguments: input });
  results.push({ text: content[0].text, isError });
}
await client.close();
writeSync(1, JSON.stringify(results));
