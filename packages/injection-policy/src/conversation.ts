import { isArtifactPath } from "@project-map/core-model";
import { kindOf } from "@project-map/source-facts";
import type { Versions } from "./block.js";
import { hashInMarker, isWholeBlock } from "./marker.js";

/** A message of ours. Hosts save it with the conversation, so its shape must stay readable by later versions. */
export type Injection =
  | { readonly kind: "block"; readonly text: string; readonly tokens: number; readonly versions: Versions }
  | { readonly kind: "outdated"; readonly text: string; readonly paths: readonly string[] }
  | { readonly kind: "hint" | "notice" | "follow-up"; readonly text: string };

/** What a tool call did. Hosts save these with its result. Paths are relative to the root. */
export type ToolFact =
  | { readonly kind: "read"; readonly path: string; readonly version?: string }
  | { readonly kind: "edit"; readonly path: string }
  /** Maps that the agent knew and that were then rewritten for its own change. */
  | { readonly kind: "own-change"; readonly versions: Versions }
  /** The source was searched, without any one file being read. */
  | { readonly kind: "search" }
  | { readonly kind: "reminder" }
  | { readonly kind: "bypass"; readonly paths?: readonly string[] };

export type Entry =
  | Injection
  | ToolFact
  | { readonly kind: "request"; readonly text: string }
  /** Stands for messages that a compaction or a change of branch took away. */
  | { readonly kind: "summary" };

export interface Transcript {
  /** What the model receives, oldest first. */
  readonly outgoing: readonly Entry[];
  /** The whole conversation, with what compaction took away. */
  readonly history: readonly Entry[];
}

/** What the model knows. Always derived from the messages: a fork, a resume or a compaction would falsify a flag. */
export interface Conversation {
  /** The hash in the last block or update, if a whole block is in view. */
  readonly rootHash: string | undefined;
  readonly injectedTokens: number;
  readonly everInjected: boolean;
  readonly everHinted: boolean;
  readonly summarised: boolean;
  readonly sourceRead: boolean;
  /** The texts of the hints and notices in view. */
  readonly told: ReadonlySet<string>;
  /** The version last seen of each injected artifact that has not been called out of date since. */
  readonly injected: ReadonlyMap<string, string>;
  /** The version of each artifact that the model has seen, or that differs from it only by the model's own edits. */
  readonly known: ReadonlyMap<string, string>;
  /** Other files that the model has read or written. */
  readonly files: ReadonlySet<string>;
  /** The current user request, unless it was compacted away. */
  readonly request: string | undefined;
  readonly isFirstRequest: boolean;
  /** The entries since that request. */
  readonly current: readonly Entry[];
  /** A changed root pair was appended since that request. */
  readonly updated: boolean;
}

function isSourceRead(entry: Entry): boolean {
  return entry.kind === "search" || (entry.kind === "read" && kindOf(entry.path) === "source");
}

export function scanConversation({ outgoing, history }: Transcript): Conversation {
  const start = outgoing.findLastIndex((entry) => entry.kind === "request");
  const request = outgoing[start];
  const [injected, known] = [new Map<string, string>(), new Map<string, string>()];
  const [files, told] = [new Set<string>(), new Set<string>()];
  let rootHash: string | undefined;
  let injectedTokens = 0;
  let updated = false;

  for (const [position, entry] of outgoing.entries()) {
    if (entry.kind === "block" && hashInMarker(entry.text)) {
      updated ||= rootHash !== undefined && position > start;
      if (rootHash !== undefined || isWholeBlock(entry.text)) rootHash = hashInMarker(entry.text);
      injectedTokens += entry.tokens;
      for (const [path, version] of Object.entries(entry.versions)) {
        injected.set(path, version);
        known.set(path, version);
      }
    } else if (entry.kind === "outdated") {
      for (const path of entry.paths) injected.delete(path);
    } else if (entry.kind === "own-change") {
      for (const [path, version] of Object.entries(entry.versions)) if (known.has(path)) known.set(path, version);
    } else if (entry.kind === "read" && entry.version) {
      known.set(entry.path, entry.version);
      if (injected.has(entry.path)) injected.set(entry.path, entry.version);
    } else if (entry.kind === "read" || entry.kind === "edit") {
      if (!isArtifactPath(entry.path)) files.add(entry.path);
    } else if (entry.kind === "hint" || entry.kind === "notice") told.add(entry.text);
  }

  const all = [...history, ...outgoing];
  return {
    rootHash,
    injectedTokens,
    everInjected: all.some((entry) => entry.kind === "block"),
    everHinted: all.some((entry) => entry.kind === "hint"),
    summarised: outgoing.some((entry) => entry.kind === "summary"),
    sourceRead: all.some(isSourceRead),
    told,
    injected,
    known,
    files,
    request: request?.kind === "request" ? request.text : undefined,
    isFirstRequest: outgoing.findIndex((entry) => entry.kind === "request") === start,
    current: outgoing.slice(start + 1),
    updated,
  };
}
