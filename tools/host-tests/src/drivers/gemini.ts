import { existsSync } from "node:fs";
import { join } from "node:path";
import { readText, writeFiles } from "@project-map/test-support";
import { type Action, type Driver, type Message, PROGRAMS } from "../driver.js";

interface Part {
  readonly text?: string;
  readonly functionResponse?: { readonly response: { readonly output?: string; readonly error?: string } };
}

/** A request of the Gemini API. */
interface Body {
  readonly systemInstruction?: { readonly parts: readonly Part[] };
  readonly contents: readonly { readonly role: string; readonly parts: readonly Part[] }[];
  readonly tools?: readonly { readonly functionDeclarations?: readonly { readonly name: string }[] }[];
}

const SETTINGS_FILE = ".gemini/settings.json";
const SETTINGS = {
  security: { auth: { selectedType: "gemini-api-key" } },
  privacy: { usageStatisticsEnabled: false },
  general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
  tools: { useRipgrep: false, allowed: ["run_shell_command"] },
};
/** Gemini CLI compacts at half of the model's window of a million tokens. */
const FULL = 600_000;

function toMessages(role: Message["role"], parts: readonly Part[]): Message[] {
  return parts.flatMap(({ text, functionResponse }): Message[] => {
    const { output, error } = functionResponse?.response ?? {};
    if (functionResponse) return [{ role: "tool", text: output ?? error ?? "" }];
    return text === undefined ? [] : [{ role, text }];
  });
}

function toPart(action: Action): object {
  const call = (name: string, args: object): object => ({ functionCall: { name, args } });
  if ("say" in action) return { text: action.say };
  if ("read" in action) return call("read_file", { file_path: action.read });
  if ("shell" in action) return call("run_shell_command", { command: action.shell });
  if ("mcp" in action) return call(`mcp_project-map_${action.mcp}`, action.input);
  if ("tool" in action) return call(action.tool, action.input);
  return call("replace", {
    file_path: action.edit,
    instruction: "Edit.",
    old_string: action.from,
    new_string: action.to,
  });
}

export const gemini: Driver<Body> = {
  name: "gemini",
  launch({ home, url }, prompt, resume) {
    // No flag or variable holds these, so they join whatever `install --user` wrote.
    const installed = existsSync(join(home, SETTINGS_FILE)) ? JSON.parse(readText(home, SETTINGS_FILE)) : {};
    writeFiles(home, { [SETTINGS_FILE]: JSON.stringify({ ...installed, ...SETTINGS }) });
    const program = join(PROGRAMS, "node_modules/@google/gemini-cli/bundle/gemini.js");
    const flags = ["-m", "gemini-2.5-pro", "--approval-mode", "auto_edit", ...(resume ? ["--resume", "latest"] : [])];
    return {
      command: [process.execPath, program, ...flags, "-p", prompt],
      env: {
        GEMINI_API_KEY: "none",
        GOOGLE_GEMINI_BASE_URL: url,
        GEMINI_CLI_TRUST_WORKSPACE: "true",
        GEMINI_CLI_NO_RELAUNCH: "true",
      },
    };
  },
  parse: ({ systemInstruction, contents, tools = [] }) => ({
    messages: [
      ...toMessages("system", systemInstruction?.parts ?? []),
      ...contents.flatMap(({ role, parts }) => toMessages(role === "model" ? "assistant" : "user", parts)),
    ],
    tools: tools.flatMap(({ functionDeclarations = [] }) => functionDeclarations.map(({ name }) => name)),
  }),
  reply(action, _id, isFull) {
    const tokens = isFull ? FULL : 100;
    return [
      {
        candidates: [{ content: { role: "model", parts: [toPart(action)] }, finishReason: "STOP" }],
        usageMetadata: { promptTokenCount: tokens, candidatesTokenCount: 1, totalTokenCount: tokens + 1 },
      },
    ];
  },
};
