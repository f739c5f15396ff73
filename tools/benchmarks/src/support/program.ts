import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Runs a benchmark in a scratch directory that is removed afterwards. `main` returns whether its checks held. */
export async function runProgram(main: (scratch: string) => Promise<boolean>): Promise<void> {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "project-map-benchmark-")));
  try {
    process.exitCode = (await main(scratch)) ? 0 : 1;
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 2;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

export function parseCount(flag: string, value: string): number {
  if (/^[1-9]\d*$/.test(value)) return Number(value);
  throw new Error(`--${flag} takes a whole number above zero, not ${JSON.stringify(value)}.`);
}
