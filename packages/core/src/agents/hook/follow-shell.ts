// Claude Code's shell keeps its directory between calls, and an event's `cwd` is where the command left it. But after a
// subagent's command, or one that left the project, the shell is put back. The output decides between these readings.
import { isAbsolute, resolve } from "node:path";
import { readShellCommand } from "@project-map/injection-policy";
import type { HookEvent } from "../adapter.js";
import type { Journal } from "./journal.js";

/** Stands for a directory that the command climbed out of, and whose name it does not tell. */
const UNNAMED = "\u2026";

/** The directory from which `way` leads to `end`. */
function retrace(way: string, end: string): string | undefined {
  if (isAbsolute(way)) return undefined;
  const back = way.split("/").map((step) => (step === ".." ? UNNAMED : ".."));
  const start = resolve(end, ...back.reverse());
  return resolve(start, way) === resolve(end) ? start : undefined;
}

/** Notes where the agent is, and gives a shell command the directories in which it may have started. */
export function followShell(journal: Journal, event: HookEvent): HookEvent {
  const { cwd } = event;
  const last = journal.read().findLast((record) => record.kind === "cwd")?.dir;
  if (last !== cwd) journal.append([{ kind: "cwd", dir: cwd }]);
  if (event.kind !== "after-tool" || event.call.kind !== "shell") return event;
  const { endDir } = readShellCommand(event.call.command);
  if (endDir === ".") return event;
  const dirs = [last === cwd ? cwd : undefined, endDir && retrace(endDir, cwd), last, cwd];
  const startDirs = [...new Set(dirs.flatMap((dir) => dir || []))];
  return { ...event, call: { ...event.call, startDirs } };
}
