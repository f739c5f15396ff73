// Turns the items of a language's `occurrences.scm` into terms.
//
// The query runs over the whole tree. Each pattern has a main capture, which says what a node is, and may capture that
// node's parts. Patterns with the same main capture on one node are merged, so each can say one thing. `@name`,
// `@type`, `@value`, `@body`, `@receiver` and `@pattern` fall back on the node's field of that name. A plural, such as
// `@arguments`, stands for the node's children. An expression that no pattern captures is unknown.
//
// The main captures, each with its parts in brackets:
// - `@function` (`@name`, `@type` (its result), `@value` (an expression that it returns), `@body`, `@owner`): a
//   function, a method, a lambda or a function type. `@owner` is the type that it adds to, or its receiver.
// - `@class`, `@interface`, `@module` (`@name`, `@base`, `@body`): a type. Whatever is declared directly within it is
//   its member, so its body must not be a `@block`.
// - `@extension` (`@owner`, `@base`): a block that adds members to a type.
// - `@alias` (`@name`, `@type`): another name for a type.
// - `@variable`, `@parameter`, `@field`, `@case`, `@type-parameter` (`@name` or `@pattern`, `@type`, `@value`, `@body`
//   (a getter's)): a declaration with a value. A variable directly in a type is a field.
// - `@block`: a scope.
// - `@assign` (`@target`, `@value`, `@type`): an assignment. With `declares` in `occurrences.ts`, the first one
//   declares its variable or field.
// - `@return` (`@value`, or the last child): a function's result.
// - `@narrow` (`@name`, `@type`): within this node, the variable has that type.
// - `@shared`: a name that an assignment in this function does not declare.
// - `@annotation` (`@callee` and `@arguments`, or `@value`): it belongs to the next declaration.
// - `@keyword`: a word of the language that a member may also be named, such as `get`. It is no use of that member.
// - `@import`: a statement whose names are imports.
// - `@comment`, `@string`, `@text`: no code, except for the names that are captured within.
// - `@joined`, `@appended`: a sum of strings, and an assignment that appends. Each adds to what the node's other
//   captures give.
// - `@identifier`, `@type-name`: a bare name.
// - `@member` (`@receiver`, `@name`): a name after a dot.
// - `@call`, `@new` (`@callee`, or `@receiver` and `@name`; `@argument`, `@type-argument`): a call. Without a callee,
//   `@new` makes the type that its place expects.
// - `@labelled` (`@label`, `@value`): a named argument.
// - `@generic` (`@type`, `@type-argument`): `List<Cart>`.
// - `@index` (`@value`, `@position`, `@type-argument`): brackets. In a written type they hold its arguments.
// - `@cast` (`@value`, `@type`): a value that is given a type.
// - `@list`, `@map`, `@tuple`, `@either`, `@both` (`@part`, or the children): a literal or a written type. `@either` is
//   a union or a condition's branches.
// - `@same`, `@unwrap`, `@spread` (`@value`, or the last child): parentheses and pointers; `await` and `?`; `...`.
// - `@self`, `@super`, `@nothing`, `@plain`, `@unknown`: the object, its base, null, a number, and what is not
//   followed.
//
// A `@pattern` or a `@target` is taken apart by its own captures: a `@tuple` by position, and a `@new` by its labels.
//
// The settings that `(#set! …)` gives:
// - `takes "element"`, `"key"`, `"unwrap"`, on a variable, an assignment, or a `@call` in a pattern: it gets that part
//   of the value, as in a loop.
// - `hoisted`, on a variable: it can be named before it is declared.
// - `reach "function"`, `"itself"`, `"type"`, on a declaration: it belongs to the whole function, only to itself, or to
//   the type around it.
// - `rest`, `optional`, on a parameter: it takes all further arguments, or may be left out.
// - `name "init"`, `anonymous`, on a function or a type: its name, where the tree has none or the wrong one.
// - `implicit "it"`, on a lambda: its parameter, where it declares none.
// - `receiver "self"`, `"super"`, `"expected"`, on a member or a call: what stands before the name, where nothing is
//   written.
// - `format`, on `@joined`: the second part fills the placeholders of the first.
// - `key`, on `@labelled`: it sets a field, and names no parameter.
// - `type`, on a group, or `@same`: its parts are written types wherever it stands.
// - `loose`, on a tuple: with one part it is that part, and a single value fills its first variable.
import type { Query } from "web-tree-sitter";
import type { Declaring } from "../occurrences/bind-names.js";
import { TermBuilder } from "../occurrences/term-builder.js";
import type { FileTerms, Role, TermId } from "../occurrences/terms.js";
import type { Node } from "./nodes.js";
import type { Parse } from "./runtime.js";
import { DECLARATIONS } from "./term-declarations.js";
import { EXPRESSIONS, STATEMENTS } from "./term-expressions.js";
import { matchItems, type TermItem } from "./term-items.js";
import type { ReadItem, Terms } from "./term-rules.js";
import { readAppended, readHoles, readJoined } from "./term-strings.js";

export interface TermRules {
  readonly query: string;
  /** Names that are the same in this Unicode form are one name. */
  readonly normalForm?: "NFKC";
  /**
   * Mends what the grammar misreads and the facts recover from. Every name keeps its line and column. `text` is what
   * the facts are read from, and `written` the file's own.
   */
  prepare?(text: string, written: string): string;
  /** Set where an assignment declares its variable. */
  readonly declares?: Declaring;
  /** Whether a field's own marks keep it from other files or packages. `node` is the one captured as `@field`. */
  isPrivate?(name: string, node: Node): boolean;
  /** Reports the names that were blanked before parsing. `parsed` is the text that was left. */
  readHidden?(terms: Terms, parsed: string): void;
  /** Code for main captures of the language's own, for what a query cannot say. They outrank the shared ones. */
  readonly captures?: Readonly<Record<string, ReadItem>>;
}

/** A deeper expression is read in pieces, and nothing is known of what joins them. */
const MAX_DEPTH = 200;
/** A part is parsed again for each one around it. */
const MAX_NESTED_PARTS = 8;
/** Main captures that add to what a node's other captures give. */
const ADDING = ["joined", "appended"];

class TermReader implements Terms {
  readonly out = new TermBuilder();
  readonly declares: Declaring | undefined;
  readonly #readers: Readonly<Record<string, ReadItem>>;
  #items: ReadonlyMap<number, readonly TermItem[]>;
  readonly #read = new Map<TermItem, TermId | undefined>();
  #depth = 0;
  #nestedParts = 0;
  #importsEnd = 0;

  constructor(
    root: Node,
    private readonly source: string,
    private readonly rules: TermRules,
    private readonly query: Query,
    private readonly parse: Parse,
  ) {
    this.declares = rules.declares;
    this.#readers = { ...rules.captures, ...DECLARATIONS, ...STATEMENTS, ...EXPRESSIONS, ...rules.captures };
    this.#items = matchItems(query, root, [...Object.keys(this.#readers), ...ADDING]);
  }

  readAll(): FileTerms {
    this.#readRest();
    this.rules.readHidden?.(this, this.source);
    for (let id = 0; this.rules.normalForm && id < this.out.size; id++) {
      const term = this.out.get(id);
      if ("name" in term && term.name) term.name = term.name.normalize(this.rules.normalForm);
    }
    return this.out.finish();
  }

  readPart<Result>(text: string, offset: number, read: (root: Node) => Result, isLenient = false): Result | undefined {
    if (this.#nestedParts >= MAX_NESTED_PARTS || this.#depth > MAX_DEPTH / 2) return undefined;
    const outer = this.#items;
    let result: Result | undefined;
    const visit = (root: Node): void => {
      if (root.hasError && !isLenient) return;
      this.#items = matchItems(this.query, root, [...Object.keys(this.#readers), ...ADDING]);
      result = read(root);
      this.#readRest();
    };
    this.#nestedParts++;
    this.parse(text, visit, offset);
    this.#nestedParts--;
    this.#items = outer;
    return result;
  }

  /** Outer nodes come first, and read those of their parts that they know a use for. */
  #readRest(): void {
    const nodes = [...this.#items.values()].map((items) => {
      const { node } = items[0] as TermItem;
      return { items, start: node.startIndex, end: node.endIndex };
    });
    const isName = (items: readonly TermItem[]): number => Number(/^(identifier|type-name)$/.test(items[0]?.is ?? ""));
    nodes.sort((a, b) => a.start - b.start || b.end - a.end || isName(a.items) - isName(b.items));
    for (const { items, end } of nodes) {
      if (items.some(({ is }) => is === "import")) this.#importsEnd = Math.max(end, this.#importsEnd);
      this.#readItems(items, false);
    }
    for (const item of nodes.flatMap(({ items }) => items)) {
      const id = this.#read.get(item);
      if (item.is === "string" && id !== undefined) readHoles(item, id, this);
      if (item.is === "appended") readAppended(item, this);
    }
  }

  readonly text = (node: Node): string => this.source.slice(node.startIndex, node.endIndex);

  itemOf(node: Node, ...kinds: string[]): TermItem | undefined {
    return this.#items.get(node.id)?.find(({ is }) => kinds.includes(is));
  }

  claim(node: Node, id?: TermId): void {
    for (const item of this.#items.get(node.id) ?? [])
      if (item.is in EXPRESSIONS || item.is === "joined") this.#read.set(item, id);
  }

  isPrivate(name: string, node: Node): boolean {
    return this.rules.isPrivate?.(name, node) === true;
  }

  skip(item: TermItem): void {
    this.#read.set(item, undefined);
  }

  name(node: Node, role: Role, receiver?: TermId): TermId {
    const isImport = node.startIndex < this.#importsEnd;
    const id = this.out.name(this.text(node), node.startIndex, isImport ? "import" : role, receiver);
    this.claim(node, id);
    return id;
  }

  value(node: Node | undefined): TermId {
    return this.#readItems((node && this.#items.get(node.id)) ?? [], false) ?? this.out.unknown;
  }

  type(node: Node | undefined, typeArguments?: readonly TermId[]): TermId {
    const id = this.#readItems((node && this.#items.get(node.id)) ?? [], true) ?? this.out.unknown;
    const term = this.out.get(id);
    if (term.kind === "name" && term.role === "value") term.role = "type";
    const isType = term.kind === "name" || (term.kind === "declaration" && term.form !== "function");
    return isType ? this.out.add({ kind: "instance", type: id, typeArguments }) : id;
  }

  /** The first term that the items give. A node is one expression, but may declare or open a scope beside that. */
  #readItems(items: readonly TermItem[], asType: boolean): TermId | undefined {
    if (this.#depth >= MAX_DEPTH) return undefined;
    this.#depth++;
    let first: TermId | undefined;
    for (const item of items) {
      if (!this.#read.has(item)) {
        this.#read.set(item, undefined);
        if (item.is === "joined") this.#read.set(item, asType ? first : readJoined(item, this, first));
        else if (first === undefined || !(item.is in EXPRESSIONS))
          this.#read.set(item, this.#readers[item.is]?.(item, this, asType) ?? undefined);
      }
      first = item.is === "joined" ? (this.#read.get(item) ?? first) : (first ?? this.#read.get(item));
    }
    this.#depth--;
    return first;
  }
}

export function readTerms(root: Node, source: string, rules: TermRules, query: Query, parse: Parse): FileTerms {
  return new TermReader(root, source, rules, query, parse).readAll();
}
