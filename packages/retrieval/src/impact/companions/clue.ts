// The names and lines of a change by which another file can be tied to it.

/** What a name has to do with a change. */
export type Role =
  /** It was removed, and its file has it no longer. */
  | "gone"
  /** A declaration of that name was edited: its first lines, or only its body. */
  | "signature"
  | "body"
  /** It is on a line that was added, or on one that was replaced or removed. */
  | "added"
  | "replaced"
  /** It is on a line beside a hunk, or on one that opens the call or block around it. */
  | "near"
  /** It is in a changed test. */
  | "tested"
  /** It is in a file that has no hunks, since it is new or yet to be edited. */
  | "whole"
  /** It is elsewhere in an edited file. */
  | "elsewhere"
  /** A changed file is named so. */
  | "title"
  /** A file is named so that lies beside a changed one which nothing imports. What lists the one may lack the other. */
  | "sibling";

/** A line of a changed file. */
export interface Origin {
  readonly path: string;
  readonly line: number;
}

/** Where a new name is used with another. */
export interface Want extends Origin {
  /** It is taken from the other, as its member or by an import, and does not merely stand near it. */
  readonly isDirect: boolean;
}

export interface Clue {
  readonly name: string;
  /** Where it first has each of its roles, and how it is spelled there. */
  readonly roles: Map<Role, Origin & { readonly name: string }>;
  /** The changed files that have it, and whether one has it in or beside a hunk. */
  readonly sources: Map<string, boolean>;
  /** The unchanged files that have its words in a row, as positions in the corpus. */
  readonly holders: readonly number[];
  /** The files that declare it, changed ones included. */
  readonly declarers: readonly number[];
  /** The names that the change uses with this one for the first time, and that no file declares. */
  readonly wants: Map<Clue, Want>;
  /** One of those is taken for its member, so a type of this name may be meant. */
  isReceiver: boolean;
}

/** One hunk, by the keys of the names that stood in and beside it before the change. */
export interface Patch extends Origin {
  readonly keys: ReadonlySet<string>;
}

export interface Clues {
  /** By their keys. */
  readonly names: Map<string, Clue>;
  readonly patches: Patch[];
  /** The lines that were replaced or removed, by their trimmed text. */
  readonly oldLines: Map<string, Origin>;
}

const DISTANT: ReadonlySet<Role> = new Set(["elsewhere", "title", "sibling"]);

export const isOfEdit = (role: Role): boolean => !DISTANT.has(role);

/** 1 for a name that no file has, and falling with the number of those that do. */
export const rarityAmong = (files: number): number => (files + 1) ** -0.8;
