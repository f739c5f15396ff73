import { hashInMarker, isWholeBlock } from "./marker.js";

type Json = Readonly<Record<string, unknown>>;

/** Chat Completions, Anthropic and Bedrock; OpenAI Responses; Gemini. */
const MESSAGE_KEYS = ["messages", "input", "contents"];

function isObject(value: unknown): value is Json {
  return typeof value === "object" && value !== null;
}

function partsOf(message: Json): readonly unknown[] {
  const content = message.content ?? message.parts;
  return Array.isArray(content) ? content : [{ text: content }];
}

/** Tool results have no `text` of their own in any of these formats, so a file that was read never counts. */
function textParts(message: unknown): (Json & { readonly text: string })[] {
  if (!isObject(message) || message.role !== "user") return [];
  return partsOf(message).filter((part): part is Json & { text: string } => {
    return isObject(part) && typeof part.text === "string";
  });
}

function findMessages(payload: unknown): { key: string; messages: readonly unknown[] } | undefined {
  if (!isObject(payload)) return undefined;
  const key = MESSAGE_KEYS.find((candidate) => Array.isArray(payload[candidate]));
  return key === undefined ? undefined : { key, messages: payload[key] as unknown[] };
}

/** The hash in the last block of a provider's request body. Only a user message that starts with the marker counts. */
export function scanPayload(payload: unknown): string | undefined {
  const parts = findMessages(payload)?.messages.flatMap(textParts) ?? [];
  if (!parts.some((part) => isWholeBlock(part.text))) return undefined;
  return parts.map((part) => hashInMarker(part.text)).findLast((hash) => hash !== undefined);
}

/** The body with the block at the head of its first user message; undefined for a format that is not known. */
export function addToPayload(payload: unknown, block: string): object | undefined {
  const found = findMessages(payload);
  const position = found?.messages.findIndex((message) => textParts(message).length > 0) ?? -1;
  const first = found?.messages[position];
  if (!found || !isObject(first)) return undefined;
  const type = textParts(first)[0]?.type;
  const key = "parts" in first ? "parts" : "content";
  const content =
    typeof first.content === "string"
      ? `${block}\n\n${first.content}`
      : [type === undefined ? { text: block } : { type, text: block }, ...partsOf(first)];
  return { ...(payload as Json), [found.key]: found.messages.with(position, { ...first, [key]: content }) };
}
