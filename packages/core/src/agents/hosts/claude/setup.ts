import { join } from "node:path";
import { GUARD } from "../../install/hook-command.js";
import { hookParts } from "../../install/hook-parts.js";
import { importLine, nestedLine } from "../../install/instruction-lines.js";
import { findUsersFiles, hasGuide, isOursAlone } from "../../install/instructions.js";
import { commandAndArgs, serverPart } from "../../install/json-parts.js";
import { blankCode } from "../../install/markdown-code.js";
import type { SetupRules } from "../../install/setup.js";
import { handlers } from "./hooks.js";

const server = { list: "mcpServers", toFields: commandAndArgs, defaults: { type: "stdio" } };

export const setup: SetupRules = {
  title: "Claude Code",
  readsAgentsFile: "by-import",
  usualFiles: ["CLAUDE.md", ".claude/CLAUDE.md"],
  userDir: (home, env) => env.CLAUDE_CONFIG_DIR || join(home, ".claude"),
  parts(target) {
    const { root, dir, home, env } = target;
    const [path, elsewhere] = [join(dir, "settings.json"), [join(dir, "settings.local.json")]];
    const servers = root ? join(root, ".mcp.json") : join(env.CLAUDE_CONFIG_DIR || home, ".claude.json");
    return [
      ...hookParts(target, { path, elsewhere, handlers, layout: "grouped", guard: GUARD }),
      serverPart(servers, target, server),
    ];
  },
  instructions({ root, files }) {
    const own = files.pick(root, "CLAUDE.md", ".claude/CLAUDE.md");
    const [agents, local] = [join(root, "AGENTS.md"), join(root, "CLAUDE.local.md")];
    if (own === join(root, "CLAUDE.md") && isOursAlone(files, own)) return { home: own, imported: agents, local };
    const importsAgents = /(^|\s)@(\.\.?\/)?AGENTS\.md\b/.test(blankCode(files.read(own) ?? ""));
    return { home: importsAgents && !hasGuide(files, own) ? agents : own, local };
  },
  // Claude Code ignores every AGENTS.md once there is a CLAUDE.md, so a CLAUDE.md that we create imports them. It
  // imports the root's even if that does not exist yet, in case the team adds one.
  bridge(path, place) {
    if (path !== join(place.root, "CLAUDE.md")) return [];
    return [
      ...["AGENTS.md", ...findUsersFiles(place, ["AGENTS.md", ".claude/AGENTS.md"])].map(importLine),
      nestedLine("AGENTS.md"),
    ];
  },
  nextSteps: ({ root }) => [
    root ? "restart it, trust the folder, and approve the project-map server when asked." : "restart it.",
  ],
};
