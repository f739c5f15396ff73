import { setImmediate } from "node:timers/promises";
import type { CommonOptions, Progress } from "./options.js";

const SLICE_MS = 20;

export type Pace = (progress: Progress) => Promise<void>;

/** Lets signals and timers through if a slice of time has passed, and throws once the signal is raised. */
export function createPause(signal: AbortSignal | undefined): (beforeWaiting?: () => void) => Promise<void> {
  let sliceStart = Date.now();
  return async (beforeWaiting) => {
    signal?.throwIfAborted();
    if (Date.now() - sliceStart < SLICE_MS) return;
    beforeWaiting?.();
    await setImmediate();
    sliceStart = Date.now();
    signal?.throwIfAborted();
  };
}

/** Long loops await the result at each step. It keeps a host's interface alive, reports progress and cancels. */
export function createPacer({ signal, onProgress }: CommonOptions): Pace {
  const pause = createPause(signal);
  let phase: Progress["phase"] | undefined;
  return async (progress) => {
    signal?.throwIfAborted();
    const isNew = progress.phase !== phase;
    phase = progress.phase;
    if (isNew) onProgress?.(progress);
    await pause(isNew ? undefined : () => onProgress?.(progress));
  };
}
