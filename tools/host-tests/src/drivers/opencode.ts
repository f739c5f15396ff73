import { join } from "node:path";
import { type Action, type Driver, type Message, PROGRAMS } from "../driver.js";

/** A request of the Chat Completions API. */
interface Body {
  readonly messages: readonly {
    readonly role: Message["role"];
    readonly content: string | readonly { readonly text?: string }[] | null;
  }[];
  readonly tools?: readonly { readonly function: { readonly name: string } }[];
}

const WINDOW = 200_000;
const SWITCHED_OFF = ["AUTOUPDATE", "MODELS_FETCH", "DEFAULT_PLUGINS", "LSP_DOWNLOAD", "SHARE"];

function toDelta(action: Action, id: string): object {
  const call = (name: string, input: object): object => ({
    tool_calls: [{ index: 0, id, type: "function", function: { name, arguments: JSON.stringify(input) } }],
  });
  if ("say" in action) return { content: action.say };
  if ("read" in action) return call("read", { filePath: action.read });
  if ("shell" in action) return call("bash", { command: action.shell, description: "Run it" });
  if ("mcp" in action) return call(`project-map_${action.mcp}`, action.input);
  if ("tool" in action) return call(action.tool, action.input);
  return call("edit", { filePath: action.edit, oldString: action.from, newString: action.to });
}

export const opencode: Driver<Body> = {
  name: "opencode",
  launch({ url }, prompt, resume) {
    const scripted = {
      npm: "@ai-sdk/openai-compatible",
      options: { baseURL: `${url}/v1`, apiKey: "none" },
      models: { model: { limit: { context: WINDOW, output: 8000 } } },
    };
    // The package `opencode-ai` only has an install script that picks one of these.
    const program = join(PROGRAMS, `node_modules/opencode-${process.platform}-${process.arch}/bin/opencode`);
    return {
      command: [program, "run", ...(resume ? ["--continue"] : []), prompt],
      env: {
        OPENCODE_CONFIG_CONTENT: JSON.stringify({ provider: { scripted }, model: "scripted/model", snapshot: false }),
        ...Object.fromEntries(SWITCHED_OFF.map((name) => [`OPENCODE_DISABLE_${name}`, "true"])),
        // It would fetch its plugin types into each config folder.
        npm_config_offline: "true",
      },
    };
  },
  parse: ({ messages, tools = [] }) => ({
    messages: messages.map(({ role, content }) => ({
      role,
      text: typeof content === "string" ? content : (content ?? []).map(({ text }) => text ?? "").join("\n"),
    })),
    tools: tools.map((tool) => tool.function.name),
  }),
  reply(action, id, isFull) {
    const tokens = isFull ? WINDOW : 100;
    const usage = { prompt_tokens: tokens, completion_tokens: 1, total_tokens: tokens + 1 };
    return [
      { choices: [{ index: 0, delta: { role: "assistant", ...toDelta(action, id) } }] },
      { choices: [{ index: 0, delta: {}, finish_reason: "say" in action ? "stop" : "tool_calls" }], usage },
      "[DONE]",
    ];
  },
};
