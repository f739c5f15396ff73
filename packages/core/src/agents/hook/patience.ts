// A hook keeps the agent waiting, so it gives up early on a held lock. It then leaves a mark, and whichever hook holds
// the lock, or else the next one to run, patches in its stead.
import { systemCode } from "../../base/errors.js";
import { lookAround } from "../../discovery/surroundings.js";
import type { Host } from "../../host/contract.js";
import { TIMEOUT_SECONDS } from "../handler.js";
import { clearBehind, isBehind, markBehind } from "./behind.js";

/** How long after its start a hook still waits for another process. */
const WAIT_MS = 1200;
/** Short of the host's time-out, so that the agent still gets the block and is told why it may be stale. */
const WORK_MS = (TIMEOUT_SECONDS - 5) * 1000;

export function superviseBriefly(root: string, startedAt: number): Host["supervise"] {
  return async (work) => {
    const signal = AbortSignal.timeout(Math.max(startedAt + WORK_MS - Date.now(), 0));
    try {
      // A hook runs in the CLI, which has set V8's flags for the grammars.
      return await work({ parseInProcess: true, signal, lockDeadline: startedAt + WAIT_MS });
    } catch (error) {
      if (signal.aborted) throw new Error("That takes too long for a hook. Run `project-map patch`.");
      if (systemCode(error) !== "locked") throw error;
      markBehind(root);
      throw new Error("Another project-map process is busy here. They are patched when it is done.");
    }
  };
}

/** The mark goes only once the lock is held, so a hook that leaves one later has it seen by this loop. */
export async function catchUp(root: string, supervise: Host["supervise"]): Promise<void> {
  while (isBehind(root)) {
    const place = await lookAround(root);
    if (place.pair.status !== "ok") return;
    const { refresh } = await import("../../host/refresh.js");
    let hasLock = false;
    const onProgress = (): void => {
      if (!hasLock) clearBehind(root);
      hasLock = true;
    };
    await supervise((options) => refresh(place, [], { ...options, onProgress, lockDeadline: 0 }));
  }
}
