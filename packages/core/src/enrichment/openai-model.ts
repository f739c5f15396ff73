import { setTimeout as sleep } from "node:timers/promises";
import type OpenAI from "openai";
import type { RequestInit } from "undici";
import { ProjectMapError } from "../base/errors.js";
import { diagnose, toHttpError } from "./endpoint-failures.js";
import { BadReplyError, type EnrichmentModel } from "./model.js";

export interface OpenAiModelOptions {
  /** The URL before `/chat/completions`. There is no default: nothing is sent to a place that the caller did not name. */
  readonly baseUrl: string;
  readonly model: string;
  /** Left out for an endpoint that needs none. Never taken from the environment. */
  readonly apiKey?: string | undefined;
  /** For one attempt. Default: 120,000. */
  readonly timeoutMs?: number | undefined;
}

const DEFAULT_TIMEOUT_MS = 120_000;
/** Timers overflow beyond this. */
const MAX_TIMEOUT_MS = 2 ** 31 - 1;
const MAX_ATTEMPTS = 3;
const FIRST_DELAY_MS = 500;

function checkOptions({ baseUrl, model, apiKey = "", timeoutMs = DEFAULT_TIMEOUT_MS }: OpenAiModelOptions): void {
  const refuse = (message: string): never => {
    throw new ProjectMapError("usage", message);
  };
  const url = URL.canParse(baseUrl) ? new URL(baseUrl) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    refuse("The base URL must start with http:// or https://, as in http://localhost:11434/v1.");
  } else if (url.username || url.password || url.search) {
    refuse("The base URL must hold no credentials and no query. Give the key as the API key.");
  }
  if (!model) refuse("The model's name is missing. Give the name that the endpoint knows it by.");
  if (/[^ -~]/.test(apiKey)) refuse("The API key holds a line break or a character outside ASCII. Copy it again.");
  if (!(timeoutMs > 0 && timeoutMs <= MAX_TIMEOUT_MS)) refuse("The timeout must be above zero and below 24 days.");
}

async function createClient({ baseUrl, apiKey }: OpenAiModelOptions): Promise<OpenAI> {
  const [{ OpenAI }, undici] = await Promise.all([import("openai"), import("undici")]);
  // Bundled, a CommonJS package has only a default export.
  const { Agent, fetch } = undici.default;
  // Node's own `fetch` gives up after five minutes, which a local model may need, and has no setting for that.
  const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0 });
  const headers = { "content-type": "application/json", ...(apiKey && { authorization: `Bearer ${apiKey}` }) };
  return new OpenAI({
    baseURL: baseUrl,
    // The client's headers are replaced: it adds OpenAI account details from the environment, whatever the endpoint.
    fetch: (url, init) =>
      fetch(url as string, { ...(init as RequestInit), headers, redirect: "manual", dispatcher }) as Promise<Response>,
    apiKey: "unused",
    logLevel: "off",
    // The client's own waits cannot be cancelled, and its timeout ends when the headers arrive.
    maxRetries: 0,
    timeout: MAX_TIMEOUT_MS,
  });
}

/** Some gateways answer HTTP 200 and put the error in the body, and some models send their text in parts. */
interface Completion {
  readonly error?: unknown;
  readonly choices?: readonly {
    readonly error?: unknown;
    readonly finish_reason?: string;
    readonly message?: { readonly content?: string | readonly { type: string; text?: string }[] | null };
  }[];
}

function throwInnerError(completion: Completion | null): Completion | null {
  const error = completion?.error ?? completion?.choices?.[0]?.error;
  if (error) throw toHttpError(error);
  return completion;
}

function readReply(completion: Completion | null, baseUrl: string): string {
  const choice = completion?.choices?.[0];
  if (!choice) throw new Error(`${baseUrl} did not answer with a chat completion. Check the base URL.`);
  if (choice.finish_reason === "length") throw new BadReplyError("The reply was cut off at the model's output limit.");
  const content = choice.message?.content;
  if (Array.isArray(content)) return content.map((part) => (part?.type === "text" ? part.text : "")).join("");
  return typeof content === "string" ? content : "";
}

/** A model behind any endpoint that speaks OpenAI's chat completions, local ones included. */
export function openAiModel(options: OpenAiModelOptions): EnrichmentModel {
  checkOptions(options);
  const { baseUrl, model, timeoutMs = DEFAULT_TIMEOUT_MS } = options;
  let connecting: Promise<OpenAI> | undefined;
  return {
    name: model,
    async complete({ system, prompt, signal }) {
      connecting ??= createClient(options);
      const client = await connecting;
      // No temperature, token limit or response format: each is refused by some model or server.
      const messages: OpenAI.ChatCompletionMessageParam[] = [
        { role: "system", content: system },
        { role: "user", content: prompt },
      ];
      for (let attempt = 1; ; attempt++) {
        const deadline = AbortSignal.timeout(Math.ceil(timeoutMs));
        const outcome = await client.chat.completions
          .create({ model, messages }, { signal: signal ? AbortSignal.any([signal, deadline]) : deadline })
          .then(throwInnerError)
          .then(
            (completion) => ({ completion }),
            (error: unknown) => ({ error }),
          );
        if ("completion" in outcome) return readReply(outcome.completion, baseUrl);
        signal?.throwIfAborted();
        // Not tried again: the server may still be working, and billing, on this attempt.
        if (deadline.aborted) throw new Error(`${baseUrl} timed out after ${timeoutMs / 1000} s. Raise the timeout.`);
        const { error, retryInMs } = diagnose(outcome.error, options, FIRST_DELAY_MS * 2 ** (attempt - 1));
        if (retryInMs === undefined || attempt === MAX_ATTEMPTS) throw error;
        await sleep(retryInMs, undefined, { signal });
      }
    },
  };
}
