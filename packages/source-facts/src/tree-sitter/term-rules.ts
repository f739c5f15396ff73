import type { Declaring } from "../occurrences/bind-names.js";
import type { TermBuilder } from "../occurrences/term-builder.js";
import type { Role, TermId } from "../occurrences/terms.js";
import type { Node } from "./nodes.js";
import type { TermItem } from "./term-items.js";

/** What the code for a capture works with. Each node is read once, however often it is asked for. */
export interface Terms {
  readonly out: TermBuilder;
  readonly declares: Declaring | undefined;
  text(node: Node): string;
  isPrivate(name: string, node: Node): boolean;
  /** The node's item, if it is captured as one of these. */
  itemOf(node: Node, ...kinds: string[]): TermItem | undefined;
  /** The node as an expression. It is `out.unknown` if no pattern captures it. */
  value(node: Node | undefined): TermId;
  /** The node as a written type. */
  type(node: Node | undefined, typeArguments?: readonly TermId[]): TermId;
  /** The node's text as a name, whatever it is captured as. */
  name(node: Node, role: Role, receiver?: TermId): TermId;
  /** Keeps the node from being read as an expression. Whoever asks for it gets `id`. */
  claim(node: Node, id?: TermId): void;
  /**
   * Parses text that the grammar left unparsed, such as a macro's body, as if it stood at the offset. `read` gets its
   * root, and what that leaves is read afterwards. Undefined if the text has an error, unless `isLenient`.
   */
  readPart<Result>(text: string, offset: number, read: (root: Node) => Result, isLenient?: boolean): Result | undefined;
  /** Keeps one item from being read. */
  skip(item: TermItem): void;
}

/** Reads one main capture. It gives the node's term, or undefined for a statement. */
export type ReadItem = (item: TermItem, terms: Terms, asType: boolean) => TermId | undefined;
