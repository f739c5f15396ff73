// PHP's names: variables, `$this`, `static` and `parent`, and names with a namespace.
import type { Role, TermId } from "../../../occurrences/terms.js";
import type { Node } from "../../../tree-sitter/nodes.js";
import { OpenNodes, perFile } from "../../../tree-sitter/open-nodes.js";
import { childrenOf } from "../../../tree-sitter/term-items.js";
import type { ReadItem, Terms } from "../../../tree-sitter/term-rules.js";

export interface OpenClass {
  /** Undefined in a trait, whose `self` is the class that uses it. */
  readonly self: TermId | undefined;
  parent?: TermId;
  /** It has no base or trait that could declare a property for it. */
  standsAlone?: boolean;
}

export const stateOf = perFile(() => ({
  namespace: "",
  /** The full name for each that `use` has brought in. */
  imports: new Map<string, string>(),
  classes: new OpenNodes<OpenClass>(),
}));

/** The namespace that a qualified name's prefix stands for, from the root. */
function expand(prefix: string, terms: Terms): string {
  const { namespace, imports } = stateOf(terms);
  const [first = "", ...rest] = prefix.split("\\");
  const relative = first === "namespace" ? [namespace] : [namespace, first];
  const start = first === "" ? [] : imports.has(first) ? [imports.get(first)] : relative;
  return `\\${[...start, ...rest].filter(Boolean).join("\\")}`;
}

/** The whole namespace is one qualifier. Its words name no declaration, and so count as text. */
export function readPath(path: string, at: number, role: Role, terms: Terms, base?: string): TermId {
  const { out } = terms;
  const length = path.lastIndexOf("\\") + 1;
  if (length === 0 && base === undefined) return out.name(path, at, role);
  const prefix = (base ?? "") + path.slice(0, length);
  if (length > 0) out.text(at, at + length);
  // The qualifier is not spelled as in the file, so it is given no place there.
  return out.name(path.slice(length), at + length, role, out.name(expand(prefix, terms), 0));
}

/** `self`, `static`, `parent` and `$this`. Undefined for any other word. */
export function readRelative(word: string, at: number, around: Node, terms: Terms): TermId | undefined {
  if (!/^(self|static|parent|\$this)$/.test(word)) return undefined;
  const { out } = terms;
  const open = stateOf(terms).classes.around(around);
  if (word === "parent") return open?.parent ?? out.add({ kind: "super", at });
  return word === "self" && open?.self !== undefined
    ? out.add({ kind: "instance", type: open.self })
    : out.add({ kind: "self", at });
}

export function claimWords(node: Node, terms: Terms): void {
  terms.claim(node);
  for (const word of node.descendantsOfType(["name", "qualified_name"])) terms.claim(word);
}

export const skipWords: ReadItem = (item, terms) => {
  for (const word of item.all("word")) terms.claim(word);
  return undefined;
};

export const readName: ReadItem = ({ node }, terms) => {
  const text = terms.text(node);
  if (node.type === "primitive_type" && text !== "static")
    return /^(array|iterable|mixed|object|callable)$/.test(text) ? terms.out.unknown : terms.out.plain;
  if (node.type !== "name") claimWords(node, terms);
  return readRelative(text, node.startIndex, node, terms) ?? readPath(text, node.startIndex, "value", terms);
};

export const readDirective: ReadItem = ({ node }, terms) => {
  const state = stateOf(terms);
  const path = node.namedChildren.find(({ type }) => type === "namespace_name");
  if (path) {
    claimWords(path, terms);
    terms.out.text(path.startIndex, path.endIndex);
  }
  if (node.type === "namespace_definition") {
    state.namespace = path ? terms.text(path) : "";
    state.imports.clear();
    return undefined;
  }
  for (const clause of childrenOf(node.childForFieldName("body") ?? node)) {
    const [name, alias] = childrenOf(clause);
    if (clause.type !== "namespace_use_clause" || !name) continue;
    const [written, base] = [terms.text(name), path ? `\\${terms.text(path)}\\` : "\\"];
    claimWords(clause, terms);
    readPath(written, name.startIndex, "import", terms, base.replace(/^\\+/, written.startsWith("\\") ? "" : "\\"));
    const full = (base + written).replace(/^\\+/, "");
    state.imports.set(alias ? terms.text(alias) : full.slice(full.lastIndexOf("\\") + 1), full);
    if (alias) terms.name(alias, "import");
  }
  return undefined;
};
