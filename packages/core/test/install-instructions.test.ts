import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { listTree, readText, writeFiles } from "@project-map/test-support";
import { format } from "prettier";
import { expect, test } from "vitest";
import { install, uninstall } from "../src/index.js";
import { hosts, setUp, snapshot } from "./support/install.js";

const RULES = "# Rules\n\nNever push to main.\n";
const END = "<!-- project-map:end -->";

const withGuide = (cwd) => listTree(cwd).filter((path) => readText(cwd, path).includes("## Finding code"));
const changedBy = ({ hosts }) => hosts.flatMap(({ files }) => files);

test.each([
  [["claude"], "AGENTS.md", "CLAUDE.md", "\n@AGENTS.md\n", ["CLAUDE.md"]],
  [["claude"], ".claude/AGENTS.md", "CLAUDE.md", "\n@.claude/AGENTS.md\n", ["CLAUDE.md"]],
  [["claude", "codex"], "AGENTS.md", "CLAUDE.md", "\n@AGENTS.md\n", ["AGENTS.md"]],
  [["codex", "opencode"], "CLAUDE.md", "AGENTS.md", "Read `CLAUDE.md` first", ["AGENTS.md"]],
  [["cursor"], "CONTEXT.md", "AGENTS.md", "Read `CONTEXT.md` first", ["AGENTS.md"]],
  [["claude"], "CONTEXT.md", "CLAUDE.md", "Read `CONTEXT.md` first", ["CLAUDE.md"]],
  [["opencode"], "app/CLAUDE.md", "AGENTS.md", "a directory that has its own `CLAUDE.md`", ["AGENTS.md"]],
  [["codex"], "AGENTS.override.md", "AGENTS.override.md", RULES, ["AGENTS.override.md"]],
])("after install %j, the team's %s is still reached through %s", async (hosts, team, file, bridge, guided) => {
  const { cwd, options } = setUp({ [team]: RULES });
  const before = snapshot(cwd);
  await install({ ...options, hosts });
  expect(readText(cwd, file)).toContain(bridge);
  expect(withGuide(cwd)).toEqual(guided);
  expect(changedBy(await install({ ...options, hosts }))).toEqual([]);
  await uninstall(options);
  expect(snapshot(cwd)).toEqual(before);
});

test("the file that Codex is set to fall back on gets the lines, or is pointed to", async () => {
  const { cwd, options } = setUp(
    { "TEAM.md": RULES },
    { ".codex/config.toml": 'project_doc_fallback_filenames = ["TEAM.md"]' },
  );
  const before = snapshot(cwd);
  await install({ ...options, hosts: ["codex"] });
  expect(withGuide(cwd)).toEqual(["TEAM.md"]);
  await install({ ...options, hosts: ["cursor"] });
  expect(readText(cwd, "AGENTS.md")).toContain("Read `TEAM.md` first");
  await uninstall(options);
  expect(snapshot(cwd)).toEqual(before);
});

test("a new CLAUDE.md points to the file that Codex would have fallen back on after it", async () => {
  const fallbacks = 'project_doc_fallback_filenames = ["CLAUDE.md", "TEAM.md"]\n';
  const { cwd, options } = setUp({ "TEAM.md": RULES, ".codex/config.toml": fallbacks });
  await install({ ...options, hosts: ["claude"] });
  expect(readText(cwd, "CLAUDE.md")).toContain("Read `TEAM.md` first");
});

test.each(["Write `see @AGENTS.md` to import it.\n", "~~~\n@AGENTS.md\n~~~\n"])(
  "an import that CLAUDE.md shows as code is no import: %j",
  async (rules) => {
    const { cwd, options } = setUp({ "CLAUDE.md": rules });
    await install({ ...options, hosts: ["claude"] });
    expect(withGuide(cwd)).toEqual(["CLAUDE.md"]);
  },
);

test.each([
  `\`\`\`md\n<!-- project-map:start -->\nAn example.\n${END}\n\`\`\`\n`,
  `\`\`\`\`\r\n\`\`\`\r\n${END}\r\n\`\`\`\`\r\n`,
  "```sh\nnever closed\n",
])("fenced code stays as it is, whatever markers it shows: %j", async (rules) => {
  const { cwd, options } = setUp({ "AGENTS.md": rules });
  await install({ ...options, hosts: ["codex"] });
  expect(readText(cwd, "AGENTS.md").split("## Finding code")[0]).toContain(rules);
  expect(changedBy(await install({ ...options, hosts: ["codex"] }))).toEqual([]);
  await uninstall(options);
  expect(readText(cwd, "AGENTS.md")).toBe(rules);
});

test("a project inside a repository leads on to the instructions above it", async () => {
  const { cwd, options } = setUp({ "AGENTS.md": RULES, "app/.pi-project-map.json": "{}" });
  await install({ ...options, cwd: join(cwd, "app"), hosts: ["claude"] });
  expect(readText(cwd, "app/CLAUDE.md")).toContain("\n@../AGENTS.md\n");
});

test("a CLAUDE.md that holds only our lines gains the import, and keeps it once the user has written there", async () => {
  const { cwd, options } = setUp({ "AGENTS.md": RULES, "CLAUDE.md": `<!-- project-map:start -->\n${END}\n` });
  await install({ ...options, hosts: ["claude"] });
  writeFiles(cwd, { "CLAUDE.md": `${readText(cwd, "CLAUDE.md")}\nBe brief.\n` });
  expect(changedBy(await install({ ...options, hosts: ["claude"] }))).toEqual([]);
  await uninstall(options);
  expect(readText(cwd, "CLAUDE.md")).toBe("@AGENTS.md\n\nBe brief.\n");
});

test("Claude Code keeps the lines that it imports when Codex goes", async () => {
  const { cwd, options } = setUp();
  await install({ ...options, hosts: ["claude", "codex"] });
  expect(changedBy(await uninstall({ ...options, hosts: ["codex"] }))).not.toContain("AGENTS.md");
  await uninstall({ ...options, hosts: ["claude"] });
  expect(listTree(cwd)).toEqual(["a.ts"]);
});

test("lines that were moved to CLAUDE.local.md are not added again, and are removed there", async () => {
  const { cwd, options } = setUp({ "CLAUDE.md": RULES });
  await install({ ...options, hosts: ["claude"] });
  writeFiles(cwd, { "CLAUDE.local.md": readText(cwd, "CLAUDE.md").replace(RULES, "Mine.\n"), "CLAUDE.md": RULES });
  expect(changedBy(await install({ ...options, hosts: ["claude"] }))).toEqual([]);
  await uninstall(options);
  expect(readText(cwd, "CLAUDE.local.md")).toBe("Mine.\n");
});

test.each(["\n", "\r\n"])("the user's lines between our markers outlive install and uninstall (%j)", async (eol) => {
  const inFile = (text) => text.replaceAll("\n", eol);
  const { cwd, options } = setUp({ "GEMINI.md": inFile(RULES), ".geminiignore": inFile("drafts/\n") });
  await install({ ...options, hosts: ["gemini"], script: "/old/cli.js" });
  const mine = inFile("- Ask first.\n\n  Then act.\n");
  writeFiles(cwd, {
    "GEMINI.md": readText(cwd, "GEMINI.md").replace("- `.pi-map", `${mine}$&`),
    ".geminiignore": readText(cwd, ".geminiignore").replace("# <<<", inFile("secrets/\n$&")),
  });
  expect(changedBy(await install({ ...options, hosts: ["gemini"], script: "/old/cli.js" }))).toEqual([]);
  await install({ ...options, hosts: ["gemini"] });
  expect(readText(cwd, "GEMINI.md")).toContain(mine);
  expect(readText(cwd, "GEMINI.md")).not.toContain("/old/");
  await uninstall(options);
  expect(readText(cwd, "GEMINI.md")).toBe(inFile(`${RULES}\n`) + mine);
  expect(readText(cwd, ".geminiignore")).toBe(inFile("drafts/\n\nsecrets/\n"));
});

test("our lines are known after a formatter wrapped them, and a marker that prose quotes is no marker", async () => {
  const rules = `Leave \`${END}\` alone.\n`;
  const { cwd, options } = setUp({ "AGENTS.md": rules });
  await install({ ...options, hosts });
  writeFiles(cwd, {
    "AGENTS.md": await format(readText(cwd, "AGENTS.md"), { parser: "markdown", proseWrap: "always" }),
  });
  expect(changedBy(await install({ ...options, hosts }))).toEqual([]);
  await uninstall(options);
  expect(readText(cwd, "AGENTS.md")).toBe(rules);
});

test("a .geminiignore that is a link to .gitignore gets no exception, which would make git show the maps", async () => {
  const { cwd, options } = setUp({ ".gitignore": "dist/\n" });
  symlinkSync(".gitignore", join(cwd, ".geminiignore"));
  const { nextSteps } = await install({ ...options, hosts: ["gemini"] });
  expect(readText(cwd, ".gitignore")).toBe("dist/\n");
  expect(nextSteps).toContainEqual(expect.stringContaining("apart from .gitignore"));
});
