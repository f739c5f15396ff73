// What a failed request to a model's endpoint means: for this directory, for another attempt and for the whole run.
import { messageOf, systemCode } from "../base/errors.js";
import { ModelUnusableError } from "./model.js";

const MAX_DELAY_MS = 60_000;
const MAX_QUOTE = 200;
const CHECK_CREDIT = "The account has no credit or quota left. Add some, and run this again.";

/** Every other request would meet these too. */
const REMEDIES: Readonly<Record<number, string>> = {
  401: "Check the API key.",
  402: CHECK_CREDIT,
  404: "Check the model's name and the base URL, which often ends in /v1.",
};

/** A moderation filter answers 403 too, and only for one directory's text. */
const ADVICE: Readonly<Record<number, string>> = {
  403: " If it refuses every directory, check that the API key may use this model.",
  429: " Lower the concurrency, or try later.",
};

interface Setback {
  readonly error: Error;
  /** Absent where another attempt cannot help. */
  readonly retryInMs?: number;
}

/** The fields of the client's own errors. */
interface HttpError {
  readonly status?: number;
  readonly headers?: Headers;
  readonly code?: unknown;
  readonly type?: unknown;
}

/** An error that came in the body of an HTTP 200. Its `code`, if a number, is the status that the model's provider gave. */
export function toHttpError(body: unknown): Error & HttpError {
  const { code, type, message = typeof body === "string" ? body : JSON.stringify(body) } = Object(body);
  const status = /^[45]\d\d$/.test(String(code)) ? Number(code) : 200;
  return Object.assign(new Error(`${status} ${message}`), { status, code, type });
}

/** `Retry-After` holds seconds or a date. */
function readRetryAfter(headers: Headers | undefined): number | undefined {
  const value = headers?.get("retry-after");
  if (!value) return undefined;
  const ms = Number.isNaN(Number(value)) ? Date.parse(value) - Date.now() : Number(value) * 1000;
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}

function findRootCause(error: unknown): unknown {
  return error instanceof Error && error.cause ? findRootCause(error.cause) : error;
}

function diagnoseConnection(error: unknown, baseUrl: string, retryInMs: number): Setback {
  const cause = findRootCause(error);
  const code = systemCode(cause) ?? messageOf(cause);
  if (/ECONNRESET|EPIPE|UND_ERR_SOCKET/.test(code)) {
    return { error: new Error(`${baseUrl} dropped the connection.`), retryInMs };
  }
  const message = `Could not reach ${baseUrl} (${code}). Check the base URL and that the server is running.`;
  return { error: new ModelUnusableError(message), retryInMs };
}

function remedyFor({ status = 0, code, type }: HttpError): string | undefined {
  if (code === "insufficient_quota" || type === "insufficient_quota") return CHECK_CREDIT;
  return status >= 300 && status < 400 ? "Redirects are not followed: give the final URL." : REMEDIES[status];
}

export function diagnose(
  error: unknown,
  { baseUrl, apiKey }: { readonly baseUrl: string; readonly apiKey?: string | undefined },
  backoffMs: number,
): Setback {
  if (error instanceof SyntaxError) return { error: new Error(`${baseUrl} did not answer with JSON.`) };
  const { status, headers } = error as HttpError;
  if (status === undefined) return diagnoseConnection(error, baseUrl, backoffMs);
  // Some servers quote the key that they refuse.
  const said = apiKey ? messageOf(error).replaceAll(apiKey, "[key]") : messageOf(error);
  const answer = `${baseUrl} answered HTTP ${said.slice(0, MAX_QUOTE).replace(/\.$/, "")}.`;
  const remedy = remedyFor(error as HttpError);
  if (remedy) return { error: new ModelUnusableError(`${answer} ${remedy}`) };
  const failure = new Error(answer + (ADVICE[status] ?? ""));
  if (status !== 408 && status !== 429 && status < 500) return { error: failure };
  const retryInMs = readRetryAfter(headers) ?? backoffMs;
  if (retryInMs <= MAX_DELAY_MS) return { error: failure, retryInMs };
  return { error: new ModelUnusableError(`${answer} Try again in ${Math.ceil(retryInMs / 1000)} s, as it asks.`) };
}
