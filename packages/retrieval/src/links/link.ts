// A link joins places that share a key rather than an import, such as an event's senders and its listeners.
import type { Declaration } from "@project-map/code-graph";
import type { Graph } from "../graph.js";
import type { LeftOutReason } from "../quoting.js";

export interface LineRange {
  readonly start: number;
  readonly end: number;
}

export const ALL_LINES: LineRange = { start: 1, end: Number.POSITIVE_INFINITY };

/** A line that defines or uses a key. */
export interface End {
  readonly path: string;
  /** 1-based. */
  readonly line: number;
  /** What the line does with the key. Each kind has its own roles. */
  readonly role: string;
  /** False for a guess. */
  readonly certain: boolean;
  /** The constant or the pattern that the line has in place of the key. */
  readonly through?: string | undefined;
}

export interface LinkPlace extends End {
  readonly through?: string;
  /** The declaration around it. */
  readonly in?: string;
  /** The line without its indentation. Empty where it is left out, or only the file's keys may be shown. */
  readonly text: string;
  readonly leftOut?: LeftOutReason;
}

export interface Link {
  readonly kind: string;
  readonly key: string;
  /** In the order of the kind's roles, and within a role the product first. */
  readonly places: readonly LinkPlace[];
  /** What was not found or not followed, in whole sentences. */
  readonly notes: readonly string[];
}

/** A kind may keep more in its keys than their names. */
export interface Key {
  readonly name: string;
}

export interface KeyAt<Own extends Key> {
  readonly key: Own;
  /** The lines define the key. Otherwise they use it. */
  readonly defines: boolean;
  /** As the lines have it, where that is not the key's name. */
  readonly written?: string;
  /** False if the lines only may mean this key. */
  readonly certain?: boolean;
}

/** A file before it was edited. */
export interface OldText {
  readonly text: string;
  readonly removed: readonly string[];
}

/** What a question gives: a text as it was typed, the declarations that it names, or both. */
export interface Asked {
  readonly text?: string | undefined;
  readonly declarations: readonly Declaration[];
}

export interface Role {
  readonly heading: string;
  /** Its lines are named, and not quoted. */
  readonly isBrief?: true;
  /** Its lines are a record of the past, which no change affects. */
  readonly isPast?: true;
  /** Its lines do not have the key, and are no uses of it. */
  readonly isAside?: true;
}

/** A key with the lines that define and use it. */
export interface KeyEnds {
  readonly name: string;
  readonly ends: readonly End[];
}

/** Each file in `kinds/` exports one as its default. Every query reads links through these functions alone. */
export interface LinkKind<Own extends Key = Key> {
  readonly name: string;
  /** Links are listed in this order, and a line that one has is left out of the later ones for the same text. */
  readonly order: number;
  /** In the order in which they are listed. */
  readonly roles: Readonly<Record<string, Role>>;
  /** Code that uses a key leads on to the definitions with this role, as a request does to its handler. */
  readonly leadsTo?: "handler" | "template" | "listener";
  /** A change to a use affects the definitions too, as a sender's does its listeners. */
  readonly isMutual?: true;
  /** With `leadsTo`: the view asks `keysOn` only about the files whose text matches. */
  readonly signal?: RegExp;
  /** The keys that a question may mean. One without any definition or use is dropped. */
  keysOf(graph: Graph, asked: Asked): Promise<readonly Own[]>;
  /** The keys that some lines define or use. */
  keysOn?(graph: Graph, path: string, range: LineRange): Promise<readonly KeyAt<Own>[]>;
  /** The keys that an edit took out of a file. Whatever still has one is affected, at either end. */
  keysGone?(graph: Graph, path: string, old: OldText): Promise<readonly Own[]>;
  findDefinitions(graph: Graph, key: Own): Promise<readonly End[]>;
  findUses(graph: Graph, key: Own): Promise<readonly End[]>;
  /** For the view's search: the keys that the project has, beyond those that `keysOn` finds behind `signal`. */
  listAll?(graph: Graph): Promise<{ readonly keys: readonly KeyEnds[]; readonly unlisted: number }>;
  notesOn?(key: Own, ends: readonly End[]): readonly string[];
}
