import type { Diagnostic } from "../../base/diagnostic.js";
import type { Program } from "./command.js";
import type { Target } from "./setup.js";

export const SERVER_NAME = "project-map";

function wordsOf(entry: unknown): string[] {
  const { command, args } = Object(entry) as { command?: unknown; args?: unknown };
  return [command, args].flat().filter((word) => typeof word === "string");
}

/** What stands before `mcp --host <host>` in a server's entry. Only `install` writes those words. */
export function findServerProgram(entry: unknown, host: string): Program | undefined {
  const words = wordsOf(entry);
  const call = `mcp --host ${host}`;
  const at = words.findIndex((_, index) => words.slice(index, index + 3).join(" ") === call);
  if (at >= 0) return words.slice(0, at);
  // The user has wrapped the call in a script for a shell.
  return words.some((word) => word.includes(` ${call}`)) ? words : undefined;
}

/** Keeps the wrapper and the flags that the user has given an earlier entry. */
export function serverCommand({ host, command, renew }: Target, earlier: unknown): string[] {
  const program = findServerProgram(earlier, host);
  return program ? [...renew(program), ...wordsOf(earlier).slice(program.length)] : [...command, "mcp", "--host", host];
}

export function warnOfOtherServer(path: string): Diagnostic {
  const message =
    `${path} already has an MCP server called ${SERVER_NAME}, which is left as it is. ` +
    "It lacks the tool that lifts strict mode's gate: to get that, remove the entry and run install again.";
  return { code: "server-exists", message };
}
