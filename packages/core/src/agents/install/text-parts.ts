import { join } from "node:path";
import { appendLines, cutLines, lineEndOf } from "../../base/text-block.js";
import { statOf } from "../../disk/read-file.js";
import { toShellCommand } from "./command.js";
import { type Part, type Text, UnusableFileError } from "./setup.js";

/** Lines between two markers. Whatever stands between them is ours. */
export function markedPart(
  path: string,
  label: string,
  [open, close]: readonly [string, string],
  body: readonly string[],
): Part {
  const lines = [open, ...body, close];
  const locate = (text: Text = ""): [number, number] | undefined => {
    const [start, end] = [text.indexOf(open), text.indexOf(close)];
    if (start < 0 && end < 0) return undefined;
    if (start >= 0 && start < end && text.lastIndexOf(open) === start) return [start, end + close.length];
    throw new UnusableFileError(`"${open}" must stand once, and "${close}" after it. Mend them, or remove both.`);
  };
  return {
    path,
    label,
    add(text) {
      const range = locate(text);
      if (!text || !range) return appendLines(text, lines);
      return text.slice(0, range[0]) + lines.join(lineEndOf(text)) + text.slice(range[1]);
    },
    remove(text) {
      const range = locate(text);
      return range ? cutLines(text, ...range) : text;
    },
  };
}

/** A file that is ours alone, as its first line says. */
export function wholePart(path: string, label: string, content: string): Part {
  const isOurs = (text: string): boolean => text.startsWith(content.slice(0, content.indexOf("\n")));
  return {
    path,
    label,
    add(text) {
      if (text === undefined || isOurs(text)) return content;
      throw new UnusableFileError("project-map did not write this file. Give it another name.");
    },
    remove: (text) => (isOurs(text) ? undefined : text),
  };
}

/** Hosts hide MCP tools behind a search, and a subagent never sees a server's instructions, but all read this file. */
export function instructionsPart(path: string, program: readonly string[]): Part {
  const cli = toShellCommand(program);
  return markedPart(
    path,
    "instructions",
    ["<!-- project-map:start -->", "<!-- project-map:end -->"],
    [
      "",
      "## Finding code",
      "",
      `- Before you grep or read around, call the \`project_map_context\` tool (shell: \`${cli} context "<request>"\`) with the identifiers, files and words that you know or suspect. It returns the exact source lines, so edit from them.`,
      `- \`${cli} refs <name>\` lists a name's uses. \`${cli} impact\` lists what your changes affect, and the tests to run.`,
      "- `.pi-map.index.md` lists the project's files, and each directory's `.pi-map.md` describes it. Both are generated: never edit them.",
      "",
    ],
  );
}

/** The first of the files that exists, or else the first. */
export function pickFile(dir: string, ...names: readonly [string, ...string[]]): string {
  return join(dir, names.find((name) => statOf(join(dir, name))) ?? names[0]);
}
