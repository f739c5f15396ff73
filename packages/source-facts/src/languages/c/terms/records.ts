// Structs, classes, unions and enums.
import type { TermId } from "../../../occurrences/terms.js";
import { childOf, type Node } from "../../../tree-sitter/nodes.js";
import { childrenOf } from "../../../tree-sitter/term-items.js";
import { declareAt, fieldOf } from "../../../tree-sitter/term-nodes.js";
import type { Terms } from "../../../tree-sitter/term-rules.js";
import { type Context, namespaceAround } from "./context.js";
import { readPath, readQualifiers, splitPath } from "./names.js";

/** The facts give a declaration the line of its `template` or `typedef`, and else that of its name. */
export function anchorOf(whole: Node): number {
  return (fieldOf(whole, "name") ?? whole).startIndex;
}

export function definesRecord(node: Node | undefined): node is Node & { type: `${string}_specifier` } {
  return (
    node !== undefined && /^(class|struct|union|enum)_specifier$/.test(node.type) && fieldOf(node, "body") !== undefined
  );
}

function isUnscopedEnum(node: Node): boolean {
  return node.type === "enum_specifier" && !node.children.some(({ type }) => type === "class" || type === "struct");
}

/** Notes each member's access. Gives the enums whose constants the type has as its own. */
function listMembers(node: Node, body: Node, context: Context, terms: Terms): TermId[] {
  const enums: TermId[] = [];
  let isPublic = node.type !== "class_specifier";
  for (const member of childrenOf(body)) {
    if (member.type === "access_specifier") isPublic = terms.text(member) === "public";
    context.members.set(member.startIndex, isPublic ? "public" : "private");
    const inner = member.type === "field_declaration" ? fieldOf(member, "type") : undefined;
    if (!definesRecord(inner)) continue;
    if (isUnscopedEnum(inner)) enums.push(terms.type(inner));
    // The fields of a bare `union { … };` belong to the type around it.
    else if (!fieldOf(inner, "name") && !fieldOf(member, "declarator")) {
      const item = terms.itemOf(inner, "class");
      if (item) terms.skip(item);
      for (const field of childrenOf(fieldOf(inner, "body") ?? inner))
        context.members.set(field.startIndex, isPublic ? "public" : "private");
    }
  }
  return enums;
}

/** `whole` is the declaration that it starts, and `alias` the name that a `typedef` gives it if it has none. */
export function readRecord(node: Node, whole: Node, context: Context, terms: Terms, alias?: Node): TermId {
  const [tag, body] = [fieldOf(node, "name"), fieldOf(node, "body")];
  const path = tag && splitPath(tag, terms);
  if (!body) return path ? readPath(path, "type", terms) : terms.out.unknown;
  if (path) readQualifiers(path, terms);
  const { names, isHidden } = namespaceAround(context, node);
  const namespace = [...names, ...(path?.qualifiers ?? []).flatMap((each) => (each ? terms.text(each) : []))].join(
    "::",
  );
  const isPrivate = isHidden || node.startIndex < context.blockEnd || undefined;
  const extent = { start: whole.startIndex, end: node.endIndex };
  const id = declareAt(terms, "class", node, path?.name ?? alias, extent, {
    anchor: anchorOf(whole),
    namespace: namespace || undefined,
    isPrivate,
  });
  if (node.type === "enum_specifier") {
    const details = { isUnscoped: isUnscopedEnum(node) || undefined, isSealed: true } as const;
    for (const each of childrenOf(body).filter(({ type }) => type === "enumerator"))
      declareAt(terms, "case", each, fieldOf(each, "name"), {}, details);
    return id;
  }
  const written = childOf(node, "base_class_clause")?.namedChildren.filter(({ type }) => /identifier|type/.test(type));
  const bases = [...listMembers(node, body, context, terms), ...(written ?? []).map((each) => terms.type(each))];
  if (bases.length > 0) terms.out.describe(id, { bases });
  return id;
}
