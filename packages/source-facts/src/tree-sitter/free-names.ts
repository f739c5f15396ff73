// The names that a file uses and does not declare. A search of the text proposes them and the tree confirms each,
// because a walk over every identifier would cost several times as much.
import type { Collector } from "./collector.js";
import type { Node } from "./nodes.js";
import { isCommentOrText } from "./not-code.js";

/** A capitalised word that is not `ALL_CAPITALS`, and not a member of something else. */
export const TYPE_NAME = /(?<![\w$.])[A-Z][A-Z\d]*[a-z]\w*/g;

/** A declaration hides its name from the offset `from` to the end of `scope`. */
export interface Binding {
  readonly from?: number;
  readonly scope: Node | null | undefined;
}

export interface NameRules {
  /** A global pattern that matches every name which may be free, and as little else as it can. */
  readonly candidates: RegExp;
  /** A global pattern that ends with the names of declarations which are seen above their own place too, as types are. */
  readonly hoisted?: RegExp;
  /** Names that no project declares. */
  readonly builtIn?: ReadonlySet<string>;
  /** Undefined for a node that neither uses nor declares a name, such as a label. */
  roleOf(node: Node): "use" | Binding | undefined;
}

export function isField(node: Node, parent: Node | null, field: string): boolean {
  return parent?.childForFieldName(field)?.id === node.id;
}

/** The last words of a pattern's matches, where the tree says that they declare a name. */
export function findDeclared(
  root: Node,
  text: string,
  pattern: RegExp,
  isDeclaration: (node: Node) => boolean,
): string[] {
  return [...text.matchAll(pattern)].flatMap(({ index, 0: match }) => {
    const node = root.descendantForIndex(index + match.length - 1, index + match.length);
    return node && !isCommentOrText(node) && isDeclaration(node) ? node.text : [];
  });
}

export function findFreeNames(root: Node, out: Collector, rules: NameRules): string[] {
  const { text } = out.file;
  const { symbols = [], imports = [] } = out.result();
  const { hoisted, builtIn, roleOf } = rules;
  const settled = new Set([
    ...symbols.flatMap(({ name, kind }) => (kind === "method" ? [] : name)),
    ...imports.flatMap(({ bindings = [] }) => bindings.map(({ name, as = name }) => as)),
    ...(hoisted ? findDeclared(root, text, hoisted, (node) => typeof roleOf(node) === "object") : []),
  ]);
  const hidden = new Map<string, { readonly from: number; readonly until: number }>();
  const free: string[] = [];
  const pattern = new RegExp(rules.candidates);
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const { 0: name, index } = match;
    if (settled.has(name) || builtIn?.has(name)) continue;
    const { from = 0, until = 0 } = hidden.get(name) ?? {};
    if (from <= index && index < until) continue;
    const node = root.descendantForIndex(index, index + name.length);
    if (!node) continue;
    if (isCommentOrText(node)) {
      if (node.namedChildCount === 0) pattern.lastIndex = Math.max(pattern.lastIndex, node.endIndex);
      continue;
    }
    const role = roleOf(node);
    if (role === "use") {
      settled.add(name);
      free.push(name);
    } else if (role) {
      const end = role.scope?.endIndex ?? text.length;
      if (end > until) hidden.set(name, { from: role.from ?? index, until: end });
    }
  }
  return free;
}
