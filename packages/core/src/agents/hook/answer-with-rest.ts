import { isOwnerDead } from "../../disk/owner.js";
import { type Adapter, type HookEvent, type Reply, roomFor } from "../adapter.js";
import { TIMEOUT_SECONDS } from "../handler.js";
import { canRemember, Journal } from "./journal.js";
import { takeQueued } from "./outbox.js";

/** How far apart in time a host may start the two handlers of one event. */
const APART_MS = 1200;
const POLL_MS = 20;

/**
 * For a start's second handler, which runs beside the first and carries what that one's reply could not hold. If the
 * first never finishes, the rest comes with the next event.
 */
export async function answerWithRest(
  root: string,
  event: HookEvent,
  adapter: Adapter,
  startedAt: number,
): Promise<Reply> {
  if (!canRemember(root)) return {};
  const journal = new Journal(root, event.conversation);
  while (Date.now() < startedAt + (TIMEOUT_SECONDS - 2) * 1000) {
    const last = journal.read().findLast(({ kind }) => kind === "opening" || kind === "opened");
    if (last?.kind === "opened" && last.at > startedAt - APART_MS) {
      return { context: takeQueued(journal, roomFor(event, adapter)) };
    }
    const isAtWork = last?.kind === "opening" && !isOwnerDead(last.by);
    if (!isAtWork && Date.now() > startedAt + APART_MS) break;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  return {};
}
