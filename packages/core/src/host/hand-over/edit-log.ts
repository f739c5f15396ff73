// What is remembered of the agent's own edits, from one request of the user's to the next.

/** What a file held at some time. Of a file that is `unread`, only its existence is known. */
export type Version =
  | { readonly kind: "absent" | "unread" }
  /** By git's id for the content, or the id of a copy in the log. */
  | { readonly kind: "blob" | "copy"; readonly id: string };

export interface FileState {
  /** Before the agent's first edit. */
  readonly earlier: Version;
  /** Of the file when the record was made. See fingerprint.ts. */
  readonly fingerprint: string;
}

/** By path from the root. */
export type FileStates = readonly (readonly [path: string, state: FileState])[];

export interface Snapshot {
  /** As `Date.now()` counts. */
  readonly at: number;
  readonly files: FileStates;
  /**
   * For a shell command, each repository's directory and its HEAD, if it has one. A file that is not listed is as that
   * commit has it.
   */
  readonly heads: readonly (readonly [dir: string, commit: string | null])[];
}

export type EditRecord =
  | ({ readonly kind: "before"; readonly call: string } & Snapshot)
  /** It lists the files that the call changed. */
  | { readonly kind: "after"; readonly call: string; readonly files: FileStates }
  /** The agent has had this request's one message. */
  | { readonly kind: "told" };

export interface EditLog {
  read(): readonly EditRecord[];
  append(record: EditRecord): void;
  readCopy(id: string): string | undefined;
  saveCopy(id: string, text: string): void;
  clear(): void;
}

/** For a host that runs the session in one process. */
export function createMemoryLog(): EditLog {
  const copies = new Map<string, string>();
  let records: readonly EditRecord[] = [];
  return {
    read: () => records,
    append(record) {
      records = [...records, record];
    },
    readCopy: (id) => copies.get(id),
    saveCopy: (id, text) => void copies.set(id, text),
    clear() {
      records = [];
      copies.clear();
    },
  };
}

export function isTold(records: readonly EditRecord[]): boolean {
  return records.some(({ kind }) => kind === "told");
}

/** The files that the agent has changed, each with the fingerprint that it left. */
export function listEdited(records: readonly EditRecord[]): Map<string, FileState> {
  return new Map(records.flatMap((record) => (record.kind === "after" ? record.files : [])));
}

export function needsCheck(records: readonly EditRecord[]): boolean {
  return !isTold(records) && listEdited(records).size > 0;
}

export function isClosed(records: readonly EditRecord[]): boolean {
  return records.every(({ kind }) => kind === "told");
}

/** Drops the copies once a request is answered, and keeps only what prevents a second message. */
export function closeLog(log: EditLog, isToldNow: boolean): void {
  const records = log.read();
  if (isClosed(records)) return;
  log.clear();
  if (isToldNow || isTold(records)) log.append({ kind: "told" });
}
