import { printError } from "./output.js";

/** How long a command may take to stop by itself. It may be waiting for what cannot be cancelled, such as git. */
const GRACE_MS = 1000;

/** Raised by Ctrl-C and SIGTERM. Exiting at any moment is safe: files are replaced whole, and core releases its lock. */
export function watchForInterruption(): AbortSignal {
  const interruption = new AbortController();
  const { signal } = interruption;
  const giveUp = (): void => {
    if (process.exitCode === undefined) printError(signal.reason, false);
    process.exit();
  };
  signal.addEventListener("abort", () => setTimeout(giveUp, GRACE_MS).unref());
  for (const name of ["SIGINT", "SIGTERM"]) process.once(name, () => interruption.abort());
  return signal;
}
