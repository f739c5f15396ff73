import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { cpus, loadavg, totalmem } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export interface Cost {
  /** User and system seconds of all threads, and of all child processes. */
  readonly cpu: number;
  readonly wall: number;
  /** The peak resident size of the largest process. */
  readonly megabytes: number;
}

export interface Run extends Cost {
  readonly stdout: string;
}

export type Runner = (cwd: string, command: readonly string[], env?: NodeJS.ProcessEnv, input?: string) => Run;

export const CLI = fileURLToPath(new URL("../../../apps/cli/dist/cli.js", import.meta.url));
const MEASURE = fileURLToPath(new URL("../measure.py", import.meta.url));

export function projectMap(...args: readonly string[]): string[] {
  return [process.execPath, CLI, ...args];
}

/** Commands get a bare environment and an empty home: settings such as extra certificates can triple Node's start. */
export function createRunner(scratch: string): Runner {
  const home = join(scratch, "home");
  mkdirSync(home, { recursive: true });
  return (cwd, command, extra = {}, input = "") => {
    const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, ...extra };
    const { status, stdout, stderr, error } = spawnSync("python3", [MEASURE, ...command], {
      cwd,
      env,
      encoding: "utf8",
      maxBuffer: 1 << 29,
      input,
    });
    if (status !== 0) throw new Error(`${command.join(" ")} failed:\n${error ?? (stdout + stderr).slice(-2000)}`);
    const [cpu = 0, wall = 0, kilobytes = 0] = stderr.trimEnd().split(/\s/).slice(-3).map(Number);
    return { cpu, wall, megabytes: kilobytes / 1024, stdout };
  };
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? Number.NaN) + (sorted[sorted.length >> 1] ?? Number.NaN)) / 2;
}

export function medianCost(costs: readonly Cost[]): Cost {
  const of = (key: keyof Cost): number => median(costs.map((cost) => cost[key]));
  return { cpu: of("cpu"), wall: of("wall"), megabytes: of("megabytes") };
}

export function describeMachine(): string {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
  return `${cpus().length} x ${cpus()[0]?.model}, ${memory}, load ${loadavg()[1]?.toFixed(1)}, Node ${process.version}`;
}
