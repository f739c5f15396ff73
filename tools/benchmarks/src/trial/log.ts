import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

export interface Call {
  readonly task: number;
  readonly command: string;
  readonly bytes: number;
  /** What the reader was shown, after any cut. */
  readonly output: string;
}

/** The files that the reader says must change. */
export interface Verdict {
  readonly task: number;
  readonly paths: readonly string[];
}

function logOf(directory: string, run: string): string {
  if (!/^\w[\w.-]*$/.test(run)) throw new Error(`A run's name is one word, not ${JSON.stringify(run)}.`);
  return join(directory, "runs", `${run}.jsonl`);
}

export function appendToLog(directory: string, run: string, entry: Call | Verdict): void {
  const log = logOf(directory, run);
  mkdirSync(dirname(log), { recursive: true });
  appendFileSync(log, `${JSON.stringify(entry)}\n`);
}

export function readLog(directory: string, run: string): { calls: Call[]; verdicts: Verdict[] } {
  const log = logOf(directory, run);
  if (!existsSync(log)) throw new Error(`${directory} has no run named ${run}.`);
  const lines = readFileSync(log, "utf8").trimEnd().split("\n");
  const entries = lines.map((line): Call | Verdict => JSON.parse(line));
  return {
    calls: entries.filter((entry) => "command" in entry),
    verdicts: entries.filter((entry) => "paths" in entry),
  };
}
