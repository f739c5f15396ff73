import { type EnrichmentModel, openAiModel, ProjectMapError } from "./core.js";
import type { ModelFlags } from "./model-flags.js";

const OPENAI_URL = "https://api.openai.com/v1";

/** OpenAI's variable is set for other programs, so its key goes only to the endpoint that they would send it to. */
function findKey(baseUrl: string, env: NodeJS.ProcessEnv): string | undefined {
  const trim = (url: string): string => url.replace(/\/+$/, "");
  const isItsEndpoint = trim(baseUrl) === trim(env.OPENAI_BASE_URL || OPENAI_URL);
  return (env.PROJECT_MAP_API_KEY || (isItsEndpoint ? env.OPENAI_API_KEY : undefined))?.trim();
}

/** The model that the flags and the environment name. Nothing has a default, so no code goes anywhere unasked. */
export function chooseModel(flags: ModelFlags, env: NodeJS.ProcessEnv = process.env): EnrichmentModel {
  const baseUrl = flags.baseUrl || env.PROJECT_MAP_BASE_URL || env.OPENAI_BASE_URL;
  const model = flags.model || env.PROJECT_MAP_MODEL;
  if (!baseUrl || !model) {
    const missing = [
      !baseUrl && `an endpoint (--base-url or PROJECT_MAP_BASE_URL, such as ${OPENAI_URL} or a local server's)`,
      !model && "a model's name (--model or PROJECT_MAP_MODEL)",
    ];
    throw new ProjectMapError("usage", `Enrichment needs ${missing.filter(Boolean).join(" and ")}.`);
  }
  return openAiModel({
    baseUrl,
    model,
    apiKey: findKey(baseUrl, env),
    timeoutMs: flags.timeout && flags.timeout * 1000,
  });
}
