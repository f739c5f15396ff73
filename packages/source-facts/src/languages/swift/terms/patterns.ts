// Swift's patterns. The grammar has no node for the pattern of a condition, so a pattern is a run of siblings.
import type { TermId } from "../../../occurrences/terms.js";
import type { Node } from "../../../tree-sitter/nodes.js";
import type { Terms } from "../../../tree-sitter/term-rules.js";

export interface Binding {
  /** A `let` or `var` stands before the pattern, so its names are new. */
  readonly isDeclaring: boolean;
  declare(name: Node, value: TermId): void;
}

const MAX_DEPTH = 32;

export function isName(node: Node | undefined): node is Node & { type: "simple_identifier" } {
  return node?.type === "simple_identifier";
}

export function isType({ type }: Node): boolean {
  return type.endsWith("_type") || type === "metatype";
}

export function tokensOf(node: Node): Node[] {
  return node.children.filter(({ type }) => !type.includes("comment"));
}

/** Splits at the commas that lie outside parentheses. */
export function splitAtCommas(nodes: readonly Node[]): Node[][] {
  const runs: Node[][] = [[]];
  let depth = 0;
  for (const node of nodes) {
    depth += Number(node.type === "(") - Number(node.type === ")");
    if (node.type === "," && depth === 0) runs.push([]);
    else runs.at(-1)?.push(node);
  }
  return runs;
}

/** Declares variables that can be named from the offset on. */
export function variablesFrom(from: number, terms: Terms, isDeclaring = false): Binding {
  return {
    isDeclaring,
    declare(node, value) {
      const [name, at, end] = [terms.text(node), node.startIndex, node.endIndex];
      terms.claim(node, terms.out.declare({ form: "variable", name, at, start: at, end, from }, { values: [value] }));
    },
  };
}

/** The `.open` or `Door.open` before a payload. Without a written type, it is a member of what is matched. */
function readCase(head: readonly Node[], source: TermId, terms: Terms): TermId | undefined {
  const name = head.at(-1);
  if (!isName(name)) return undefined;
  const type = head.find(isType);
  return terms.name(name, "value", type ? terms.type(type) : source);
}

export function bindPattern(run: readonly Node[], source: TermId, outer: Binding, terms: Terms, depth = 0): void {
  const { out } = terms;
  const nodes = run.filter(({ type }) => type !== "case" && type !== "value_binding_pattern");
  const binding = run.some(({ type }) => type === "value_binding_pattern") ? { ...outer, isDeclaring: true } : outer;
  const [first, second] = nodes;
  if (!first || depth > MAX_DEPTH || first.type === "is") return;
  const open = nodes.findIndex(({ type }) => type === "(");
  if (open >= 0) {
    const name = readCase(nodes.slice(0, open), source, terms);
    const of = name === undefined ? source : out.add({ kind: "parameters", of: name });
    const close = nodes.findLastIndex(({ type }) => type === ")");
    const items = splitAtCommas(nodes.slice(open + 1, close));
    for (const [position, item] of items.entries()) {
      if (isName(item[0]) && item.length > 1)
        terms.claim(item[0], out.name(terms.text(item[0]), item[0].startIndex, "label", out.plain));
      const part = name === undefined && items.length === 1 ? of : out.add({ kind: "item", of, position });
      bindPattern(item.slice(-1), part, binding, terms, depth + 1);
    }
  } else if (first.type === "pattern") {
    bindPattern(tokensOf(first), second?.type === "as" ? terms.type(nodes[2]) : source, binding, terms, depth + 1);
  } else if (nodes.some(({ type }) => type === ".")) {
    readCase(
      nodes.filter(({ type }) => !type.startsWith("?")),
      source,
      terms,
    );
  } else if (isName(first) && binding.isDeclaring) binding.declare(first, source);
  else out.add({ kind: "cast", of: terms.value(first), type: source });
}
