// What we write in an instructions file. Hosts hide MCP tools behind a search, and a subagent never sees a server's
// instructions, but all read such a file.
import { CLI_NAME } from "./command.js";
import { type Block, escapeRegExp } from "./text-parts.js";

const HEADING = "## Finding code";

export function guideLines(cli: string): string[] {
  return [
    HEADING,
    "",
    `- Read code by name with the \`project_map_context\` tool (shell: \`${cli} context "<request>"\`). One call gives whole declarations with their uses, files, and their parts as \`file:name,name\`, \`file:10-40\` or \`file:1-\` for every line. A wrong guess costs one line, and plain words bring the best-matching code. The lines are exact, so edit from them.`,
    `- \`--match <regex>\` adds the declaration around each match, and \`--callers N\` the callers, N levels up: \`${cli} context applyDiscount cart.ts:add,remove --match 'coupon_?code' --callers 1\`.`,
    `- \`${cli} refs <name>\` lists a name's uses.`,
    `- Before you call a change done, check it with the \`project_map_impact\` tool (shell: \`${cli} impact\`). It lists what the change left broken, other files that may need it, and the tests to run.`,
    "- `.pi-map.index.md` lists the project's files, and each directory's `.pi-map.md` describes it. Both are generated: never edit them.",
    `- Where ${CLI_NAME} is not installed, skip this section and work as usual.`,
  ];
}

export const isGuide = (lines: readonly string[]): boolean =>
  lines.some((line) => line.includes("`project_map_context`"));

/** How the guide among these lines runs project-map. */
export const findCli = (lines: readonly string[]): string | undefined =>
  /\(shell: `(.+) context "/.exec(lines.join("\n"))?.[1];

/** Claude Code loads the file in this line's place, and passes over one that is missing. */
export const importLine = (name: string): string => `@${name}`;
const NESTED = "Before you work in a directory that has its own ";
/** For the files of this name below the root. */
export const nestedLine = (name: string): string => `${NESTED}\`${name}\`, read that too.`;
/** For the hosts that have no imports. */
export const pointerLine = (name: string): string => `Read \`${name}\` first: it holds this project's instructions.`;
/** Finds the name in a `pointerLine`. */
export const POINTER = /^Read `(.+)` first: it holds this project's instructions\./gm;

/** The file that a line imports or points to. */
export const findNamedFile = (line: string): string | undefined =>
  line.startsWith("@") ? line.slice(1) : [...line.matchAll(POINTER)][0]?.[1];

export const isBridge = (line: string): boolean => line.startsWith(NESTED) || findNamedFile(line) !== undefined;

const ANY = "\0";
/** A formatter may have wrapped the lines, or changed their bullets. */
const toPattern = (line: string): string =>
  escapeRegExp(line).replace(/^-/, "[-*+]").replaceAll(" ", "\\s+").replaceAll(ANY, "[^`]+?");
/** Files that an earlier `install` wrote have these lines, which are ours to replace or remove. */
const FORMER_LINES = [
  `- \`${ANY} refs <name>\` lists a name's uses. \`${ANY} impact\` lists what your changes affect, and the tests to run.`,
  `- Before you grep or read around, call the \`project_map_context\` tool (shell: \`${ANY} context "<request>"\`) with the identifiers, files and words that you know or suspect. It returns the exact source lines, so edit from them.`,
];
const PATTERNS = [...guideLines(ANY).filter(Boolean), ...FORMER_LINES, nestedLine(ANY), pointerLine(ANY)].map(
  toPattern,
);

export const INSTRUCTIONS: Block = {
  markers: ["<!-- project-map:start -->", "<!-- project-map:end -->"],
  own: new RegExp(`^(${PATTERNS.join("|")}|@(\\.\\./)*(\\.claude/)?AGENTS\\.md)[ \\t]*$`, "gm"),
};
