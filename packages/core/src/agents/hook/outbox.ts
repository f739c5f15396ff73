// Text for the model waits in the journal until a hook can pass it on: not every event takes text, and a host may cap
// its length. Of hooks that run at once, the first to write that it has sent a text is the one that sends it.
import { hashOf } from "../../base/hash.js";
import { type Journal, type JournalRecord, sinceSummary } from "./journal.js";

const CONTINUED = "project-map, continued:\n";

/** Cuts between lines, and within a line only if that alone is too long. */
export function splitText(text: string, maxLength: number): string[] {
  const parts: string[] = [];
  let [lead, from] = ["", 0];
  while (lead.length + text.length - from > maxLength) {
    const room = maxLength - lead.length;
    const ahead = text.slice(from, from + room + 1);
    const lineEnd = ahead.lastIndexOf("\n");
    const cut = lineEnd > 0 ? lineEnd : ahead.slice(0, room).replace(/\p{Cs}$/u, "").length;
    parts.push(lead + ahead.slice(0, cut));
    from += lineEnd > 0 ? cut + 1 : cut;
    lead = CONTINUED;
  }
  return [...parts, lead + text.slice(from)];
}

/** Hooks that queue the same text on the same `occasion` have it sent once. */
export function toQueued(text: string, occasion: string, maxLength: number): JournalRecord[] {
  return splitText(text, maxLength).map((part) => ({ kind: "queued", key: hashOf(occasion + part), text: part }));
}

/** Takes as many of the waiting texts as fit, oldest first. What waited at a compaction is dropped. */
export function takeQueued(journal: Journal, maxLength: number): string | undefined {
  const records = sinceSummary(journal.read());
  const sent = new Set(records.flatMap((record) => (record.kind === "sent" ? record.key : [])));
  const taken = new Map<string, string>();
  let length = -1;
  for (const record of records) {
    if (record.kind !== "queued" || sent.has(record.key) || taken.has(record.key)) continue;
    // A text that no reply can hold must not keep the others waiting.
    if (record.text.length > maxLength) continue;
    length += 1 + record.text.length;
    if (length > maxLength) break;
    taken.set(record.key, record.text);
  }
  if (taken.size === 0) return undefined;

  const by = `${process.pid}-${Math.random()}`;
  journal.append([...taken.keys()].map((key) => ({ kind: "sent", key, by })));
  const claims = sinceSummary(journal.read()).filter((record) => record.kind === "sent");
  const firstSenders = new Map(claims.toReversed().map((claim) => [claim.key, claim.by]));
  const won = [...taken].flatMap(([key, text]) => (firstSenders.get(key) === by ? text : []));
  const joined = won.map((text, at) => (at > 0 && text.startsWith(CONTINUED) ? text.slice(CONTINUED.length) : text));
  return joined.join("\n") || undefined;
}
