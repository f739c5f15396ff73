// The extractor that languages share. Their queries say what each node is, in the captures below,
// and this walks the scopes. Function bodies are never entered.
//
// A query is tried on each top-level node, and then on each member of a type. A pattern must start at that node and
// name its type. All patterns that match one node are merged, so each can say one thing.
// - `@class`, `@type`, `@module`, `@function`, `@constant`: a declaration. Inside a type, a function is a method and a
//   constant is left out.
// - `@name`: its name, if that is not its `name` field. Several names make several symbols.
// - `@body`: its body, if that is not its `body` field. A type's body holds its members.
// - `@base`: a type that it extends or implements.
// - `@owner`: the type of a method that is declared outside it.
// - `@extension`: a block whose `@body` adds members to the type `@name`.
// - `@scope`: a node whose children count as if they stood in its place, such as an `if` or a namespace.
// - `@prefix`, `@suffix`: a node that belongs to the declaration after it, or before it.
// - `@public`: a node that is public whatever its modifiers say.
// - `@key`: an enum member or a key of a table.
// - `@entry`: what makes the file a program.
// - `@import`: a specifier. With it, `@binding` is an imported name, `@withheld` one that is left out, `@alias` the
//   module's local name, and `@reexport` passes them on.
//
// A signature is `{keyword} {head}`, or for a constant `{keyword} {name}`, unless `(#set! signature "…")` gives another
// template. `{head}` is the text from `@from` or the name up to `@until` or the body, and `{lead}` the text before the
// name. Any other word stands for the capture or the field of that name.
import type { SymbolKind } from "@project-map/core-model";
import type { Query } from "web-tree-sitter";
import type { Collector, Owner } from "./collector.js";
import { marksOf } from "./marks.js";
import { type Item, matchItem } from "./match-item.js";
import { itemsOf, type Node, textBetween, unquote } from "./nodes.js";

const KINDS: readonly SymbolKind[] = ["class", "type", "module", "function", "constant"];

export interface Candidate {
  readonly name: string;
  /** The text of each child whose node type holds `modifier`: `public`, `static`, `@Override`. */
  readonly modifiers: readonly string[];
  /** Where it is a member, the kind of its type. Interfaces are of the kind `type`. */
  readonly memberOf: SymbolKind | undefined;
}

export interface QueryRules {
  readonly query: string;
  /** By the declaration's own marks. A member of a private type is private whatever this says. */
  isPublic(candidate: Candidate): boolean;
  /** Takes out of a signature's source text what only this language has. */
  tidy?(head: string): string;
  /** Code for captures of the language's own, by the capture's name. It is called with each captured node. */
  readonly captures?: Readonly<Record<string, (node: Node, out: Collector) => void>>;
}

interface Scope extends Owner {
  readonly kind: SymbolKind;
}

function modifiersOf(node: Node): string[] {
  return node.namedChildren
    .filter(({ type }) => type.includes("modifier"))
    .flatMap((child) => (child.type.endsWith("modifiers") ? child.children : [child]))
    .map(({ text }) => text);
}

function fillSignature(item: Item, kind: SymbolKind, nameNode: Node, name: string): string {
  const template = item.settings.signature ?? (kind === "constant" ? "{keyword} {name}" : "{keyword} {head}");
  const filled = template.replace(/\{(\w+)\}/g, (_, key: string) => {
    if (key === "name") return name;
    if (key === "lead") return textBetween(item.node, item.node, nameNode);
    if (key !== "head")
      return item
        .parts(key)
        .map(({ text }) => text)
        .join(", ");
    return textBetween(item.node, item.all("from")[0] ?? nameNode, item.all("until")[0] ?? item.parts("body")[0]);
  });
  // Where the template puts a type last, `void` or nothing stands for no type.
  return /: \{\w+\}$/.test(template) ? filled.trim().replace(/:( void)?$/, "") : filled.trim();
}

class QueryReader {
  constructor(
    private readonly rules: QueryRules,
    private readonly query: Query,
    private readonly out: Collector,
  ) {}

  readScope(parent: Node | undefined, scope: Scope | undefined): void {
    this.out.nest(() => {
      let prefix: Node | undefined;
      for (const node of itemsOf(parent)) {
        if (node.type.includes("comment")) continue;
        const item = matchItem(this.query, node);
        if (item?.has("prefix")) {
          prefix ??= node;
          continue;
        }
        // Some grammars make a function's body the sibling of its head.
        if (item?.has("suffix")) this.out.extendLast(node);
        else if (item) this.readItem(item, scope, prefix);
        prefix = undefined;
      }
    });
  }

  private readItem(item: Item, scope: Scope | undefined, prefix: Node | undefined): void {
    const { rules, out } = this;
    let modifiers: readonly string[] | undefined;
    const isPublic = (name: string): boolean => {
      modifiers ??= modifiersOf(item.node);
      return item.has("public") || rules.isPublic({ name, modifiers, memberOf: scope?.kind });
    };
    const kind = KINDS.find((candidate) => item.has(candidate));
    const nameNodes = item.parts("name");
    const name = nameNodes[0]?.text ?? "";
    if (item.has("entry")) out.entry = true;
    if (item.has("import")) this.readImport(item);
    out.hideIf(scope !== undefined && !isPublic(name), () => {
      // A constant is a symbol at the top level, and at most a key inside a type.
      if (kind !== "constant" || scope) out.labelKeys(item.all("key").map(({ text }) => unquote(text) ?? text));
      if (kind) for (const nameNode of nameNodes) this.declare(item, kind, nameNode, isPublic, scope, prefix);
      for (const [capture, read] of Object.entries(rules.captures ?? {})) {
        for (const node of item.all(capture)) read(node, out);
      }
      for (const inner of item.all("scope")) this.readScope(inner, scope);
      if (item.has("extension")) {
        const extended = name.replace(/<.*/s, "");
        const owner = { name: extended, exported: !out.isPrivateType(extended), kind: "class" } as const;
        out.hideIf(!isPublic(name), () => this.readScope(item.parts("body")[0], owner));
      }
    });
  }

  private declare(
    item: Item,
    kind: SymbolKind,
    nameNode: Node,
    isPublic: (name: string) => boolean,
    scope: Scope | undefined,
    prefix: Node | undefined,
  ): void {
    const { rules, out } = this;
    const name = nameNode.text;
    const receiver = item.all("owner")[0]?.text;
    const owner = receiver ? { name: receiver, exported: isPublic(receiver) } : scope;
    const exported = (owner?.exported ?? true) && isPublic(name);
    const written = fillSignature(item, kind, nameNode, name);
    const declaration = {
      name,
      nameNode,
      head: rules.tidy?.(written) ?? written,
      bases: item.all("base").map(({ text }) => text),
      marks: owner ? [] : marksOf(item.node),
      ...(prefix && { startRow: out.rowOf(prefix), doc: out.docAbove(prefix) }),
    };
    if (kind === "function" && owner) out.declareMethod(item.node, { ...owner, exported }, declaration);
    else if (kind !== "constant" || !owner)
      out.declare(item.node, { ...declaration, kind, exported, owner: owner?.name });
    if (kind === "function" || kind === "constant") return;
    this.readScope(item.parts("body")[0], { name: owner ? `${owner.name}.${name}` : name, exported, kind });
  }

  private readImport(item: Item): void {
    const as = item.all("alias")[0]?.text;
    const names = item.all("binding").map(({ text }) => text);
    const bindings = as || names.length === 0 ? [{ name: "*", as }] : names.map((name) => ({ name }));
    const withheld = item.all("withheld").map(({ text }) => text);
    for (const { text } of item.all("import")) {
      this.out.import(unquote(text) ?? text, { bindings, withheld, reexport: item.has("reexport") });
    }
    for (const node of item.has("reexport") ? item.all("binding") : []) {
      this.out.declare(node, { name: node.text, kind: "reexport", exported: true, doc: undefined });
    }
  }
}

export function readByQuery(root: Node, rules: QueryRules, query: Query, out: Collector): void {
  new QueryReader(rules, query, out).readScope(root, undefined);
}
