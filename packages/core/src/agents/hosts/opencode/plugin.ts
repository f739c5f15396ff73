import { TIMEOUT_SECONDS } from "../../handler.js";
import { POINTER } from "../../install/instruction-lines.js";

export const PLUGIN_HEADER = "// Written by `project-map install`, and removed by `project-map uninstall`.";
const EDITS = "edit|write|multiedit|apply_patch";
/** Tools that change no file and show no source. A subagent's own calls are told of one by one. */
const IDLE = "glob|list|todowrite|todoread|webfetch|websearch|question|skill|task";

/**
 * The plugin that `install` writes. OpenCode runs it inside its own process, on Bun, so it only passes events on.
 * `command` is the whole of `project-map hook opencode`, as a program and its arguments.
 */
export function pluginText(command: readonly string[]): string {
  return `${PLUGIN_HEADER}
const command = ${JSON.stringify(command)};

export const ProjectMap = async ({ directory }) => {
  const ask = async (event, fields) => {
    try {
      const stdin = new Blob([JSON.stringify({ event, directory, ...fields })]);
      const child = Bun.spawn(command, { stdin, stderr: "ignore", timeout: ${TIMEOUT_SECONDS * 1000} });
      return await new Response(child.stdout).json();
    } catch {
      return {};
    }
  };
  // The system prompt is not saved, so each conversation's text is kept here until a compaction.
  const starts = new Map();
  const start = (sessionID, source = "clear") => {
    if (!starts.has(sessionID) || source === "compact") starts.set(sessionID, ask("start", { sessionID, source }));
    return starts.get(sessionID);
  };
  return {
    // An instructions file that install made names those which OpenCode read before it was there.
    config: async (config) => {
      const inRoot = (name) => Bun.fileURLToPath(new URL("../../" + name, import.meta.url));
      const read = (name) => Bun.file(inRoot(name)).text();
      const text = await read("AGENTS.md").catch(() => read("CLAUDE.md")).catch(() => "");
      for (const [, name] of text.matchAll(${POINTER}))
        config.instructions = [...(config.instructions ?? []), inRoot(name)];
    },
    event: async ({ event }) => {
      if (event.type === "session.compacted") await start(event.properties.sessionID, "compact");
    },
    "experimental.chat.system.transform": async ({ sessionID }, { system }) => {
      const { context } = sessionID ? await start(sessionID) : {};
      if (context) system.push(context);
    },
    "chat.message": async ({ sessionID }, { parts }) => {
      await start(sessionID);
      const typed = parts.findLast((part) => part.type === "text" && !part.synthetic);
      const { context } = typed ? await ask("request", { sessionID, text: typed.text }) : {};
      if (context) parts.push({ ...typed, id: typed.id + "m", text: context, synthetic: true });
    },
    "tool.execute.before": async (call, { args }) => {
      const { refusal } = /^(${EDITS})$/.test(call.tool) ? await ask("before-tool", { ...call, args }) : {};
      if (refusal) throw new Error(refusal);
    },
    "tool.execute.after": async (call, result) => {
      const { context } = /^(${IDLE})$/.test(call.tool) ? {} : await ask("after-tool", { ...call, content: result.content, output: result.output });
      if (context && result.content) result.content.push({ type: "text", text: context });
      else if (context) result.output += "\\n\\n" + context;
    },
  };
};
`;
}
