// What hooks remember of one conversation: a file with one JSON record on each line. A host runs several hooks at once,
// so the file is only ever appended to, which needs no lock.
import { appendFileSync, closeSync, constants, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { InjectionMode } from "@project-map/core-model";
import type { Entry } from "@project-map/injection-policy";
import { hashOf } from "../../base/hash.js";
import { isInitialized } from "../../discovery/project.js";
import { makeOwnedName } from "../../disk/owner.js";
import { canWriteIn, openWithoutLinks, statOf } from "../../disk/read-file.js";
import { readPart } from "../../disk/read-part.js";
import { CACHE_DIR, ensureDirectory, ensureStateDir } from "../../disk/state-dir.js";
import type { Started } from "../../host/session.js";
import type { Cause } from "../adapter.js";

export const JOURNALS_DIR = `${CACHE_DIR}/conversations`;
/** A conversation that is resumed later than this gets the block a second time, and loses nothing else. */
const KEEP_MS = 14 * 24 * 60 * 60_000;
/**
 * What lies further back is forgotten, as after a compaction, which bounds a hook's work in a long conversation. The
 * largest block must fit with room to spare.
 */
const RECALL_BYTES = 8 * 1024 * 1024;
const APPEND = constants.O_WRONLY | constants.O_APPEND | constants.O_CREAT;

export type JournalRecord =
  | { readonly kind: "entry"; readonly entry: Entry }
  | { readonly kind: "started"; readonly id: string; readonly started: Started }
  /** A text for the model, and the hook that passed it on. See outbox.ts. */
  | { readonly kind: "queued"; readonly key: string; readonly text: string }
  | { readonly kind: "sent"; readonly key: string; readonly by: string }
  | { readonly kind: "warned"; readonly text: string }
  /** The mode as the session last found it. */
  | { readonly kind: "mode"; readonly mode: InjectionMode }
  /** Where the agent was at this event. See follow-shell.ts. */
  | { readonly kind: "cwd"; readonly dir: string }
  /** A subagent began or ended; a compaction was taken for its own; and rightly so. See whose-compaction.ts. */
  | { readonly kind: "subagent"; readonly conversation: string; readonly isAtWork: boolean }
  | { readonly kind: "doubt"; readonly subagent: string; readonly offset: number }
  | { readonly kind: "settled" }
  /** Not written, but read in front of the records of a `Claimed` that counts. */
  | { readonly kind: "claim"; readonly claim: string }
  /** The hook of a start has begun, in the process `by`, and has finished. */
  | { readonly kind: "opening"; readonly by: string }
  | { readonly kind: "opened"; readonly at: number };

/** Hooks that run at once may each decide on the same message. Of those with one `claim`, only the first counts. */
export interface Claimed {
  readonly kind: "claimed";
  readonly claim: string;
  readonly records: readonly JournalRecord[];
}

/** A line that a full disk or a killed hook cut short is passed over. */
export function parseLines<Line>(text: string): Line[] {
  // Each record follows a line break, so what precedes the first is the end of one that was cut.
  const lines = text.split("\n").slice(1);
  return lines.flatMap((line) => {
    try {
      return line.startsWith("{") ? [JSON.parse(line)] : [];
    } catch {
      return [];
    }
  });
}

export function appendLines(path: string, records: readonly object[]): void {
  const descriptor = openWithoutLinks(path, APPEND);
  try {
    appendFileSync(descriptor, records.map((record) => `\n${JSON.stringify(record)}`).join(""));
  } finally {
    closeSync(descriptor);
  }
}

function parseRecords(text: string): JournalRecord[] {
  const claims = new Set<string>();
  return parseLines<JournalRecord | Claimed>(text).flatMap((line) => {
    if (line.kind !== "claimed") return line;
    if (claims.has(line.claim)) return [];
    claims.add(line.claim);
    return [{ kind: "claim", claim: line.claim }, ...line.records];
  });
}

/** The same for all hooks that saw the same last claim on this subject, however far back each of them could read. */
export function nextClaim(records: readonly JournalRecord[], subject: string): string {
  const claims = records.flatMap((record) => (record.kind === "claim" ? record.claim : []));
  const last = claims.findLast((claim) => claim.startsWith(`${subject} `));
  return `${subject} ${last === undefined ? 0 : Number(last.slice(subject.length)) + 1}`;
}

/** Before `init` nothing may be written, and in a read-only checkout nothing can be. */
export function canRemember(root: string): boolean {
  return isInitialized(root) && canWriteIn(root);
}

export class Journal {
  readonly #root: string;
  readonly #path: string;
  #parsed: { readonly text: string; readonly records: readonly JournalRecord[] } = { text: "", records: [] };

  constructor(root: string, conversation: string) {
    this.#root = root;
    this.#path = join(root, JOURNALS_DIR, `${hashOf(conversation)}.jsonl`);
  }

  read(): readonly JournalRecord[] {
    const text = readPart(this.#path, -RECALL_BYTES, RECALL_BYTES)?.text ?? "";
    if (text !== this.#parsed.text) this.#parsed = { text, records: parseRecords(text) };
    return this.#parsed.records;
  }

  /** As `Date.now()` counts, and 0 if never. */
  writtenAt(): number {
    return statOf(this.#path)?.mtimeMs ?? 0;
  }

  append(records: readonly (JournalRecord | Claimed)[]): void {
    if (records.length === 0) return;
    ensureStateDir(this.#root);
    ensureDirectory(this.#root, JOURNALS_DIR);
    appendLines(this.#path, records);
  }

  /** The conversation starts, or starts again. */
  open(cause: Cause): void {
    ensureStateDir(this.#root);
    ensureDirectory(this.#root, JOURNALS_DIR);
    if (cause === "clear") rmSync(this.#path, { force: true });
    if (cause === "compaction") this.append([{ kind: "entry", entry: { kind: "summary" } }]);
    this.append([{ kind: "opening", by: makeOwnedName() }]);
    this.#sweep();
  }

  /** Removes the project's journals and logs of edits that have not been written to for a long time. */
  #sweep(): void {
    const dir = join(this.#root, JOURNALS_DIR);
    for (const name of readdirSync(dir)) {
      const age = Date.now() - (statOf(join(dir, name))?.mtimeMs ?? Date.now());
      if (/\.(jsonl|edits)$/.test(name) && age > KEEP_MS) rmSync(join(dir, name), { recursive: true, force: true });
    }
  }
}

/** Those since the last compaction, which is the first of them. */
export function sinceSummary(records: readonly JournalRecord[]): JournalRecord[] {
  const summary = records.findLastIndex((record) => record.kind === "entry" && record.entry.kind === "summary");
  return records.slice(Math.max(summary, 0));
}

export function entriesIn(records: readonly JournalRecord[]): Entry[] {
  return records.flatMap((record) => (record.kind === "entry" ? record.entry : []));
}
