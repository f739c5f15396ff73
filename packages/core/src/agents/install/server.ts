import type { Diagnostic } from "../../base/diagnostic.js";

export const SERVER_NAME = "project-map";

/** What follows `mcp --host <host>` in a server's entry. Only `install` writes those words. */
function findOwnFlags(entry: unknown, host: string): string[] | undefined {
  const { command, args } = Object(entry) as { command?: unknown; args?: unknown };
  const words = [command, args].flat().filter((word) => typeof word === "string");
  const at = words.findIndex((_, index) => words.slice(index, index + 3).join(" ") === `mcp --host ${host}`);
  return at < 0 ? undefined : words.slice(at + 3);
}

export function isOurServer(entry: unknown, host: string): boolean {
  return findOwnFlags(entry, host) !== undefined;
}

/** Keeps the flags that the user has added to an earlier entry. */
export function serverCommand(program: readonly string[], host: string, earlier: unknown): string[] {
  return [...program, "mcp", "--host", host, ...(findOwnFlags(earlier, host) ?? [])];
}

export function warnOfOtherServer(path: string): Diagnostic {
  const message =
    `${path} already has an MCP server called ${SERVER_NAME}, which is left as it is. ` +
    "It lacks the tool that lifts strict mode's gate: to get that, remove the entry and run install again.";
  return { code: "server-exists", message };
}
