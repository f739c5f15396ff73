import { join } from "node:path";
import { type Action, type Driver, type Message, PROGRAMS } from "../driver.js";

type Content = string | readonly { readonly text?: string }[];

interface Tool {
  readonly type: string;
  readonly name?: string;
  /** Those of a namespace. */
  readonly tools?: readonly Tool[];
}

/** A request of the OpenAI Responses API. */
interface Body {
  readonly instructions?: string;
  readonly input: readonly { readonly role?: string; readonly content?: Content; readonly output?: Content }[];
  readonly tools?: readonly Tool[];
}

const COMPACTION_LIMIT = 100_000;

const textOf = (content: Content): string =>
  typeof content === "string" ? content : content.map(({ text }) => text ?? "").join("\n");

function toMessages({ role, content, output }: Body["input"][number]): Message[] {
  if (output !== undefined) return [{ role: "tool", text: textOf(output) }];
  if (!role || !content) return [];
  return [{ role: role === "user" || role === "assistant" ? role : "system", text: textOf(content) }];
}

function toItem(action: Action, id: string): object {
  const call = (name: string, input: object, namespace?: string): object => {
    return { type: "function_call", call_id: id, namespace, name, arguments: JSON.stringify(input) };
  };
  if ("say" in action)
    return { type: "message", role: "assistant", content: [{ type: "output_text", text: action.say }] };
  if ("read" in action) return call("exec_command", { cmd: `cat ${action.read}`, login: false });
  if ("shell" in action) return call("exec_command", { cmd: action.shell, login: false, yield_time_ms: 30_000 });
  if ("mcp" in action) return call(action.mcp, action.input, "mcp__project_map");
  if ("tool" in action) return call(action.tool, action.input, action.namespace);
  const input = `*** Begin Patch\n*** Update File: ${action.edit}\n@@\n-${action.from}\n+${action.to}\n*** End Patch\n`;
  return { type: "custom_tool_call", call_id: id, name: "apply_patch", input };
}

export const codex: Driver<Body> = {
  name: "codex",
  launch({ project, url }, prompt, resume) {
    const settings = [
      'model="gpt-5.5"',
      'model_provider="scripted"',
      `model_providers.scripted={name="Scripted",base_url="${url}/v1",wire_api="responses",env_key="MODEL_KEY"}`,
      `model_auto_compact_token_limit=${COMPACTION_LIMIT}`,
      'sandbox_mode="workspace-write"',
      "check_for_update_on_startup=false",
      "analytics.enabled=false",
      "features.plugins=false",
      // On a busy machine a server could otherwise miss the first request, and a script cannot wait for the second.
      "mcp_optional_startup_grace_ms=30000",
      // This and the flag below stand for the user, who trusts the project and then its hooks.
      `projects={${JSON.stringify(project)}={trust_level="trusted"}}`,
    ];
    const program = join(PROGRAMS, "node_modules/@openai/codex/bin/codex.js");
    const flags = ["--dangerously-bypass-hook-trust", ...settings.flatMap((setting) => ["-c", setting])];
    return {
      command: [process.execPath, program, "exec", ...(resume ? ["resume", "--last"] : []), ...flags, prompt],
      env: { MODEL_KEY: "none" },
    };
  },
  parse: ({ instructions = "", input, tools = [] }) => ({
    messages: [{ role: "system", text: instructions }, ...input.flatMap(toMessages)],
    tools: tools.flatMap((tool) => tool.tools ?? [tool]).map(({ name, type }) => name ?? type),
  }),
  reply(action, id, isFull) {
    const tokens = isFull ? 2 * COMPACTION_LIMIT : 100;
    const usage = { input_tokens: tokens, output_tokens: 1, total_tokens: tokens + 1 };
    return [
      { type: "response.created", response: { id } },
      { type: "response.output_item.done", item: toItem(action, id) },
      { type: "response.completed", response: { id, usage } },
    ];
  },
};
