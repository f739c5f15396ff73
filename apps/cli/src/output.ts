import type { Failure, Progress } from "@project-map/core";
import { describeMachineFailure } from "./machine-failure.js";

export const EXIT = { ok: 0, findings: 1, failure: 2, interrupted: 130 } as const;

const MAX_NOTICES = 10;
const PHASES: Readonly<Record<Progress["phase"], string>> = {
  scan: "Listing files",
  parse: "Reading files",
  model: "Building maps",
  write: "Writing",
  enrich: "Enriching",
};
const COLOURS = { warning: 33, error: 31 } as const;

const isTerminal = (): boolean => process.stderr.isTTY === true && process.env.TERM !== "dumb";
let isProgressShown = false;

export function showProgress({ phase, done, total }: Progress): void {
  if (!isTerminal()) return;
  isProgressShown = true;
  const amount =
    phase === "parse" || phase === "enrich" ? `${done}/${total}` : `${Math.floor((100 * done) / Math.max(1, total))}%`;
  process.stderr.write(`\r${PHASES[phase]}… ${phase === "scan" ? "" : amount}\x1b[K`);
}

function clearProgress(): void {
  if (isProgressShown) process.stderr.write("\r\x1b[K");
  isProgressShown = false;
}

export function showWait(): void {
  clearProgress();
  process.stderr.write("Waiting for another project-map process in this project…\n");
}

export function printLines(lines: readonly string[]): void {
  clearProgress();
  if (lines.length > 0) process.stdout.write(`${lines.join("\n")}\n`);
}

export function printNotices(level: keyof typeof COLOURS, messages: readonly string[]): void {
  clearProgress();
  const label = isTerminal() && !process.env.NO_COLOR ? `\x1b[${COLOURS[level]}m${level}:\x1b[0m` : `${level}:`;
  // The last ones are about the whole project, so the cut is made in the middle.
  const half = MAX_NOTICES / 2;
  const shown =
    messages.length > MAX_NOTICES + 1
      ? [
          ...messages.slice(0, half),
          `… ${messages.length - MAX_NOTICES} more; --json lists all.`,
          ...messages.slice(-half),
        ]
      : messages;
  for (const message of shown) process.stderr.write(`${label} ${message}\n`);
}

export function printFailures(failures: readonly Failure[]): void {
  printNotices(
    "error",
    failures.map(({ message }) => message),
  );
}

/** An expected failure is its message; anything else is a bug, and its stack is what a report needs. */
export function describeError(error: unknown): { code: string; message: string } {
  if (!(error instanceof Error)) return { code: "internal", message: String(error) };
  if (error.name === "ProjectMapError" && "code" in error) return { code: String(error.code), message: error.message };
  const failure = describeMachineFailure(error);
  if (failure) return { code: "io", message: failure };
  return { code: "internal", message: `This is a bug in project-map; please report it.\n${error.stack}` };
}

export function printError(error: unknown, json: boolean): void {
  if (error instanceof Error && error.name === "AbortError") {
    printNotices("error", ["Interrupted. Nothing is half written; run the command again to finish."]);
    process.exitCode = EXIT.interrupted;
    return;
  }
  const described = describeError(error);
  printNotices("error", [described.message]);
  if (json) printLines([JSON.stringify({ error: described })]);
  process.exitCode = EXIT.failure;
}
