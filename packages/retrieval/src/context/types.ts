import type { Reading } from "../file-text.js";
import type { LeftOutReason } from "../quoting.js";

/** A regular expression, or a text to find as it is. */
export interface Pattern {
  readonly written: string;
  /** The 1-based lines of a file that have a match. */
  findLines(path: string, text: string): number[];
}

export interface Question {
  /** It may be empty if there are patterns. */
  readonly request: string;
  readonly patterns?: readonly Pattern[] | undefined;
  /** How many levels of callers to show. */
  readonly callers?: number | undefined;
  /** Only these files and directories are searched. */
  readonly within?: readonly string[] | undefined;
  /** Paths that were to be searched too, and that do not exist. */
  readonly missing?: readonly string[] | undefined;
  /** The way from the root to a path as the request writes it, or undefined if that lies outside the root. */
  readonly locate?: (path: string) => string | undefined;
  readonly source?: boolean | undefined;
  /** In tokens, for the text and the JSON alike. */
  readonly budget?: number | undefined;
  /** The JSON's other fields, which count against the budget. A function, since the search may add warnings to them. */
  readonly envelope?: () => object;
}

export interface SymbolMatch {
  /** `Owner.name` for a member. */
  readonly name: string;
  /** 1-based. */
  readonly line: number;
}

/** Lines of a file as they are. `start` and `end` are 1-based and included. */
export interface Excerpt {
  readonly start: number;
  readonly end: number;
  readonly text: string;
  /** The declaration that it lies in, where the text does not show that. */
  readonly in?: string;
  /** Where it is the last part shown of a declaration that goes on: that one's name and its last line. */
  readonly stopsIn?: { readonly name: string; readonly end: number };
}

/** Lines that an excerpt would have shown, if they could be shown as they are. */
export interface LeftOutLines {
  readonly start: number;
  readonly end: number;
  readonly reason: LeftOutReason;
}

export interface ContextFile {
  readonly path: string;
  /** Which of the request's words matched, and where. */
  readonly reason: string;
  /** The first sentence of the file's own comment, a document's title, or a manifest's description. */
  readonly summary?: string;
  /** Where to start reading; 1-based. */
  readonly line?: number;
  /** The declarations that match, best first. Of a config file, the keys. */
  readonly symbols: readonly SymbolMatch[];
  /** No parser reads the language, so a pattern found the declarations: some are missing, and their ends are estimates. */
  readonly approximate?: true;
  /** The tests that are named for the file or, failing that, import it and are named for no other. */
  readonly tests: readonly string[];
  /** The indexes from the root down to the file. Empty before `init`. */
  readonly indexes: readonly string[];
  /** With source: in the file's order, and without overlap. */
  readonly excerpts?: readonly Excerpt[];
  /** With source: the lines between the excerpts that could not be quoted, if there are any. */
  readonly leftOut?: readonly LeftOutLines[];
  /** With source: the data between the excerpts that is not shown, if there is any. Asking for its lines shows it. */
  readonly folded?: readonly { readonly start: number; readonly end: number }[];
  /** With source, for a named file: all of it is shown, but for its licence, its imports and what is folded. */
  readonly whole?: true;
  /** For a named file: other files whose paths end the same way, if there are any. */
  readonly namesakes?: readonly string[];
  /** With source, for a named file that is not shown whole: its other declarations or its keys, as many as fit. */
  readonly outline?: readonly SymbolMatch[];
  /** How many more declarations or keys the outline had no room for. */
  readonly outlineCut?: number;
  /** With source, for a named file: how many lines it has. */
  readonly lines?: number;
  /** With source: why its text cannot be shown. */
  readonly withheld?: Exclude<Reading, "text">;
}

export interface NameUse {
  readonly path: string;
  readonly line: number;
  /** The declaration around it. */
  readonly in?: string;
  /** False if it matches by name alone. */
  readonly certain: boolean;
  /** The line, trimmed. Absent where an excerpt shows it, and empty where it is left out. */
  readonly text?: string;
  /** Why the line is left out. */
  readonly leftOut?: LeftOutReason | "has no room";
  /** What the line names in place of the definition: a method that the definition implements, or an alias of it. */
  readonly through?: string;
  /** It overrides or implements the definition. */
  readonly override?: true;
  /** A program wrote its file. */
  readonly generated?: true;
  /** It is in a test, and is the first use in its file. */
  readonly test?: true;
}

/** A declared name that the request gives, or one of its callers. */
export interface NameMatch {
  readonly name: string;
  readonly definitions: readonly { readonly path: string; readonly start: number; readonly end: number }[];
  readonly uses: readonly NameUse[];
  /** It has many definitions and the request picks none of them, so its uses were not looked for. */
  readonly ambiguous?: true;
  /** There are more definitions or uses than are listed. */
  readonly cut: boolean;
  /** How many uses were found and not listed, if any. */
  readonly more?: number;
  /** How many more lines match by name alone, and are too unlikely to be listed, if any. */
  readonly unlikely?: number;
  /** For a caller: how many calls lie between it and what the request names. */
  readonly level?: number;
}

/** A key that the request gives, or that one of its names defines. */
export interface LinkMatch {
  readonly kind: string;
  readonly key: string;
  /** The name that led to it, unless the request has the key itself. */
  readonly of?: string;
  readonly places: readonly (NameUse & { readonly role: string })[];
  readonly notes: readonly string[];
  /** How many places were found and not listed. */
  readonly more: number;
}

/** What a pattern or a quoted text matches. */
export interface PatternMatch {
  readonly pattern: string;
  /** It was asked for as text, and not as a regular expression. */
  readonly literal?: true;
  /** How many lines match, and in how many files. */
  readonly lines: number;
  readonly files: number;
  /** The matches that no excerpt shows, as many as fit. */
  readonly others: readonly NameUse[];
  /** How many matches are neither shown nor listed. */
  readonly more: number;
}

/** Lines that were asked for, and that the answer does not show whole. */
export interface CutPart {
  readonly path: string;
  readonly start: number;
  readonly end: number;
  readonly name?: string;
  readonly reason: "has no room" | "is past the end";
}

/** A name or a path that the request gives, and the project does not have. */
export interface UnknownName {
  readonly name: string;
  readonly nearest: readonly string[];
  /** It is a path that lies outside the root. */
  readonly outside?: true;
  /** It is a file that the search was not allowed to look in. */
  readonly excluded?: true;
  /** It was asked for in this file, and other files may have it. */
  readonly in?: string;
}

/** A caller, callee, handler, listener or template of the code that is shown. */
export interface RelatedPlace {
  readonly relation: "callee" | "caller" | "handler" | "listener" | "template";
  /** The declaration, URL or event in the shown code that leads to this place. */
  readonly of: string;
  readonly path: string;
  readonly line: number;
  /** The declaration at `path` and `line`. */
  readonly name?: string;
}

export interface Answer {
  /** Best first. Empty if nothing matches. */
  readonly files: readonly ContextFile[];
  /** How many more good matches a larger budget would list. */
  readonly omitted: number;
  /** The request's words that no searched text holds. */
  readonly unmatched: readonly string[];
  /** Present if there are any. */
  readonly unknown?: readonly UnknownName[];
  /** With source, or if nothing matches: how many files were not searched in full, by cause. */
  readonly unsearched?: Readonly<Partial<Record<Exclude<Reading, "text">, number>>>;
  /** With `unsearched`, if the search was limited to some files and directories: those. */
  readonly within?: readonly string[];
  /** Present if the request had too many names or paths to look up: how many of each were. */
  readonly namesCutAt?: number;
  /** Present if the request was too long to be read whole: how many characters of it were. */
  readonly requestCutAt?: number;
  /** With source. */
  readonly names?: readonly NameMatch[];
  /** With source. */
  readonly related?: readonly RelatedPlace[];
  /** With source, if there are any. */
  readonly links?: readonly LinkMatch[];
  /** With source, if there are patterns or quoted texts. */
  readonly matches?: readonly PatternMatch[];
  /** With source, if there are any. */
  readonly cut?: readonly CutPart[];
  /** Present if callers were asked for, and not all were followed: how many levels were followed in full. */
  readonly callersCutAt?: number;
}
