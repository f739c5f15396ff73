import { ProjectMapError } from "../../base/errors.js";
import type { CommonOptions } from "../../base/options.js";
import type { BaseResult, Failure } from "../../base/results.js";
import type { EnrichmentModel } from "../../enrichment/model.js";
import { locateCall, type NamedPaths, refuseEmpty } from "./locate.js";

const MAX_LINES = 40;
const MAX_NOTICES = 5;
const MAX_LINE_LENGTH = 400;

export interface ToolOptions extends CommonOptions {
  /** The host's model. It is used only by a call that asks for enrichment. */
  readonly model?: EnrichmentModel | undefined;
  /** The folders that the host has open. A call is served in the one that its paths or `cwd` lie in, or else the first. */
  readonly roots?: readonly string[] | undefined;
}

export interface ToolResult {
  /** For the model, and bounded in size. */
  readonly text: string;
  /** Some of the work could not be done. Findings alone are not an error. */
  readonly isError: boolean;
  /** The whole result of the library call, such as a `PatchResult`. */
  readonly data: BaseResult;
}

/** An agent tool, defined once for every host. */
export interface Tool {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  /** It changes no existing artifact, whatever its arguments. */
  readonly readOnly: boolean;
  /** Plain JSON Schema. */
  readonly parameters: {
    readonly type: "object";
    readonly properties: Readonly<Record<string, object>>;
    readonly required?: readonly string[];
    readonly additionalProperties: false;
  };
  /** Checks the input against `parameters`. Throws a `ProjectMapError` if it is wrong or the call fails. */
  run(input: unknown, options?: ToolOptions): Promise<ToolResult>;
}

export async function checkInput({ name, parameters }: Omit<Tool, "run">, input: unknown): Promise<void> {
  // In a bundle, a CommonJS module that is imported lazily has only a default export.
  const { default: Ajv } = await import("ajv");
  const check = new Ajv({ meta: false, validateSchema: false }).compile(parameters);
  const [error] = check(input) ? [] : (check.errors ?? []);
  if (!error) return;
  const detail: unknown = error.params.additionalProperty ?? error.params.allowedValues;
  const problem = `${error.instancePath.slice(1) || "the input"} ${error.message}${detail ? ` (${JSON.stringify(detail)})` : ""}`;
  throw new ProjectMapError(
    "usage",
    `${name}: ${problem}. It takes: ${Object.keys(parameters.properties).join(", ")}.`,
  );
}

export function defineTool<Input>(
  spec: Omit<Tool, "run">,
  run: (input: Input, options: ToolOptions) => Promise<ToolResult>,
): Tool {
  return {
    ...spec,
    async run(given, { roots = [], ...options } = {}) {
      await checkInput(spec, given ?? {});
      const { cwd, input, isElsewhere } = locateCall((given ?? {}) as Input & NamedPaths, options.cwd ?? ".", roots);
      refuseEmpty(cwd);
      const result = await run(input, { ...options, cwd });
      return isElsewhere ? { ...result, text: `In ${result.data.root}:\n${result.text}` } : result;
    },
  };
}

function cut(lines: readonly string[], limit: number, command: string): string[] {
  const kept =
    lines.length > limit
      ? [
          ...lines.slice(0, limit - 1),
          `… ${lines.length - limit} more lines; \`project-map ${command}\` prints all.`,
          ...lines.slice(-1),
        ]
      : lines;
  return kept.map((line) => (line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}…` : line));
}

/** A bounded reply from a result and its report. */
export function replyWith(
  command: string,
  data: BaseResult & { readonly failures?: readonly Failure[] },
  lines: readonly string[],
): ToolResult {
  const { failures = [], warnings } = data;
  const text = [
    ...cut(lines, MAX_LINES, command),
    ...cut(
      failures.map(({ message }) => `error: ${message}`),
      MAX_NOTICES,
      command,
    ),
    ...cut(
      warnings.map((warning) => `warning: ${warning}`),
      MAX_NOTICES,
      command,
    ),
  ].join("\n");
  return { text, isError: failures.length > 0, data };
}
