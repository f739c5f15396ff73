import { messageOf } from "../base/errors.js";
import { findNewWorktree } from "../discovery/worktrees.js";
import { mapNewWorktree } from "../verbs/map-worktree.js";
import type { Host } from "./contract.js";

/** Gives the agent's directory its maps if it is in a new worktree. The agent goes on whatever happens. */
export async function mapWorktreeFor(host: Pick<Host, "cwd" | "warn" | "supervise">): Promise<void> {
  const { cwd } = host;
  if (!findNewWorktree(cwd)) return;
  try {
    for (const { message } of await host.supervise((options) => mapNewWorktree({ ...options, cwd })))
      host.warn(message);
  } catch (error) {
    host.warn(`This worktree has no maps yet: ${messageOf(error)}`);
  }
}
