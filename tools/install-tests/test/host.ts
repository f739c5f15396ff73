// A user's host, with a scripted agent: compiled and run beside the installed tarball, in a repository to map.
import { appendFileSync, readFileSync } from "node:fs";
import { init, validate } from "@project-map/core";
import { type Entry, type Host, reportValidate, Session, type ToolCall } from "@project-map/core/host";

const entries: Entry[] = [];
const host: Host = {
  cwd: process.cwd(),
  mode: "strict",
  transcript: { outgoing: entries, history: entries },
  warn: console.error,
  supervise: (work) => work({}),
};
const session = new Session();

/** Returns whether the call was allowed. */
async function callTool(call: ToolCall, run: () => unknown): Promise<boolean> {
  await session.beginModelRequest(host, entries);
  if ((await session.beforeTool(host, call)) !== undefined) return false;
  run();
  const { facts, injection } = await session.afterTool(host, call, false);
  entries.push(...facts, ...(injection ? [injection] : []));
  return true;
}

const read = (path: string) => callTool({ id: path, kind: "read", path }, () => readFileSync(path));
const edit = (path: string) =>
  callTool({ id: "edit", kind: "edit", path }, () => appendFileSync(path, "export function clearCart() {}\n"));

await init();
const request = "Let users clear their cart";
const injections = await session.beginRequest(host, request);
entries.push({ kind: "request", text: request }, ...injections);
const { maps, rootPair } = await session.look(host);
const blind = await edit("web/cart.ts");
await read("web/.pi-map.md");
await read("web/cart.ts");
const informed = await edit("web/cart.ts");
const result = await validate();

console.log(
  JSON.stringify({
    injected: injections.map(({ kind }) => kind),
    status: { maps, rootPair },
    allowed: [blind, informed],
    ok: result.ok,
    lines: reportValidate(result).length,
  }),
);
