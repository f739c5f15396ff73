import type { Entry, Injection, ToolFact, Transcript } from "@project-map/core/host";
import { hashInMarker } from "@project-map/injection-policy";
import type { CustomMessage, Message, SessionEntry } from "./pi.js";

const CUSTOM_TYPE = "project-map";

export function textOf({ content = "" }: Pick<Message, "content">): string {
  return typeof content === "string" ? content : content.map((part) => part.text ?? "").join("");
}

/** Maps are for the agent; what needs the user's attention is shown. */
export function toMessage({ text, ...details }: Injection): CustomMessage {
  const display = details.kind !== "block" && details.kind !== "outdated";
  return { customType: CUSTOM_TYPE, content: text, display, details };
}

/** pi saves a result's details and never sends them to the model. */
export function withFacts(details: unknown, facts: readonly ToolFact[]): unknown {
  const isExtensible = details === undefined || (typeof details === "object" && !Array.isArray(details));
  return facts.length > 0 && isExtensible ? { ...details, projectMap: facts } : details;
}

/** The hash in the message's marker, if it is a block of ours. */
export function blockHashOf(message: Message): string | undefined {
  return message.customType === CUSTOM_TYPE ? hashInMarker(textOf(message)) : undefined;
}

export function entriesOf(message: Message): readonly Entry[] {
  switch (message.role) {
    case "user":
      return [{ kind: "request", text: textOf(message) }];
    case "compactionSummary":
    case "branchSummary":
      return [{ kind: "summary" }];
    case "toolResult":
      return (message.details as { projectMap?: ToolFact[] } | undefined)?.projectMap ?? [];
    case "custom":
      if (message.customType !== CUSTOM_TYPE) return [];
      return [{ ...(message.details as Injection), text: textOf(message) }];
    default:
      return [];
  }
}

function entriesOfSaved(saved: SessionEntry): readonly Entry[] {
  if (saved.type === "custom_message") return entriesOf({ ...saved, role: "custom" });
  if (saved.type === "branch_summary") return [{ kind: "summary" }];
  return saved.message ? entriesOf(saved.message) : [];
}

/** The saved branch, and the part of it that the last compaction left for the model. */
export function transcriptOf(branch: readonly SessionEntry[]): Transcript {
  const history = branch.flatMap(entriesOfSaved);
  const compaction = branch.findLast((saved) => saved.type === "compaction");
  if (!compaction) return { history, outgoing: history };
  const kept = branch.findIndex((saved) => saved.id === compaction.firstKeptEntryId || saved === compaction);
  return { history, outgoing: [{ kind: "summary" }, ...branch.slice(kept).flatMap(entriesOfSaved)] };
}
