// The agents' settings are stored as one JSON file of paths and texts, so that no agent takes them for this project's own.
import { type Files, listTree, makeRepo, makeTree, readText } from "@project-map/test-support";
import { HOSTS } from "./observe-agents.js";

const json = (value: object) => `${JSON.stringify(value, null, 2)}\n`;
const hooks = (event: string) => ({ hooks: { [event]: [{ hooks: [{ type: "command", command: "./lint.sh" }] }] } });
const server = { mcpServers: { docs: { command: "docs-server" } } };

const TEAM: Files = {
  "AGENTS.md": "# Rules\n\nRun the tests.\n",
  "CLAUDE.md": "# Rules for Claude\n",
  "GEMINI.md": "# Rules for Gemini\n",
  ".claude/settings.json": json(hooks("PostToolUse")),
  ".mcp.json": json(server),
  ".codex/config.toml": 'model = "large"\n',
  ".gemini/settings.json": json({ ...hooks("AfterTool"), ...server }),
  ".geminiignore": "drafts/\n",
  "opencode.json": json({ theme: "dark" }),
  ".cursor/hooks.json": json({ version: 1, hooks: { stop: [{ command: "./lint.sh" }] } }),
};

export interface Setup {
  /** What the user had before `install`. */
  readonly own: Files;
  readonly scope: "project" | "user";
  readonly script?: string;
}

export const SETUPS: Record<string, Setup> = {
  "a new project": { own: {}, scope: "project" },
  "a team's project": { own: TEAM, scope: "project" },
  "a project, by the command's path": { own: TEAM, scope: "project", script: "/opt/project-map/apps/cli/dist/cli.js" },
  "a home directory": {
    own: { ".claude.json": json(server), ".codex/config.toml": 'model = "large"\n' },
    scope: "user",
  },
};

/** Where Node stands in the stored settings. */
export const STORED_NODE = "/opt/node/bin/node";

/** Lays out `files` where the setup's scope looks for them. */
export function openSettings({ scope, script }: Setup, files: Files) {
  const [cwd, home] = scope === "user" ? [makeRepo(), makeTree(files)] : [makeRepo(files), makeTree()];
  const root = scope === "user" ? home : cwd;
  return {
    options: { cwd, scope, script, hosts: HOSTS, env: { HOME: home, PATH: "" } },
    read: () => Object.fromEntries(listTree(root).map((path) => [path, readText(root, path)])),
  };
}
