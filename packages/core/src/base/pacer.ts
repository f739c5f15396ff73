import { setImmediate } from "node:timers/promises";
import type { CommonOptions, Progress } from "./options.js";

const SLICE_MS = 20;

export type Pace = (progress: Progress) => Promise<void>;

/** Long loops await the result at each step. It keeps a host's interface alive, reports progress and cancels. */
export function createPacer({ signal, onProgress }: CommonOptions): Pace {
  let sliceStart = Date.now();
  let phase: Progress["phase"] | undefined;
  return async (progress) => {
    signal?.throwIfAborted();
    const due = Date.now() - sliceStart >= SLICE_MS;
    if (due || progress.phase !== phase) onProgress?.(progress);
    phase = progress.phase;
    if (!due) return;
    await setImmediate();
    sliceStart = Date.now();
    signal?.throwIfAborted();
  };
}
