// YARD's tags above a method or a class, which are the usual way to write a type in Ruby.
import type { TermId } from "../../../occurrences/terms.js";
import type { Node } from "../../../tree-sitter/nodes.js";
import { readQuotedType } from "../../../tree-sitter/quoted-types.js";
import type { ReadItem, Terms } from "../../../tree-sitter/term-rules.js";
import { stateOf } from "./state.js";

export interface Tag {
  readonly is: string;
  readonly name: string | undefined;
  readonly type: TermId;
}

const TAG = /^#+ *@(param|return|yieldparam|yieldreturn|generic) +(?:(\w+):? *)?(?:\[([^\]]*)\] *(\w+)?)?/d;

export const readComment: ReadItem = ({ node }, terms) => {
  terms.out.comment(node.startIndex, node.endIndex);
  const { tagged, commentRows } = stateOf(terms);
  commentRows.add(node.startPosition.row);
  if (TAG.test(terms.text(node))) tagged.set(node.startPosition.row, node);
  return undefined;
};

function readTypes(text: string, offset: number, terms: Terms): TermId {
  const { out } = terms;
  const readNamed = (path: string, start: number, typeArguments: TermId[] | undefined): TermId => {
    if (/^(nil|void|true|false|Boolean)$/.test(path)) return out.plain;
    if (path === "self") return out.add({ kind: "self", at: start });
    if (!/^(::|__)?\p{Lu}/u.test(path)) return out.unknown;
    const parts = typeArguments ?? [];
    if (parts.length > 0 && /^(Array|Set|Enumerable)$/.test(path)) return out.add({ kind: "list", parts });
    if (parts.length === 2 && path === "Hash") return out.add({ kind: "map", parts });
    let [at, type]: [number, TermId | undefined] = [start, undefined];
    for (const name of path.split("::")) {
      type = out.name(name || "::", at, "type", type);
      at += name.length + 2;
    }
    return out.add({ kind: "instance", type: type as TermId, typeArguments });
  };
  // A comma between the brackets means "or".
  return readQuotedType(text.replaceAll(/,(?![^<>]*>)/g, "|"), offset, out, readNamed).type;
}

function commentsAbove(node: Node, terms: Terms): Node[] {
  const { tagged, commentRows } = stateOf(terms);
  const found: Node[] = [];
  for (let row = node.startPosition.row - 1; commentRows.has(row); row--) {
    const comment = tagged.get(row);
    if (comment) found.push(comment);
  }
  return found.reverse();
}

/** Where a declaration starts, if its tags count as part of it. */
export function startOf(node: Node, terms: Terms): number {
  return (commentsAbove(node, terms)[0] ?? node).startIndex;
}

/** Reads the tags above a node, and declares its type parameters. */
export function tagsOf(node: Node, terms: Terms): Tag[] {
  return commentsAbove(node, terms).flatMap((comment) => {
    stateOf(terms).tagged.delete(comment.startPosition.row);
    const match = TAG.exec(terms.text(comment).slice(0, 300));
    const [, is = "", before, types, after] = match ?? [];
    const offsetOf = (group: number): number => comment.startIndex + (match?.indices?.[group]?.[0] ?? 0);
    if (is === "generic" && before)
      terms.out.declare({
        form: "type-parameter",
        name: before,
        at: offsetOf(2),
        start: offsetOf(2),
        end: offsetOf(2),
      });
    return types ? { is, name: before ?? after, type: readTypes(types, offsetOf(3), terms) } : [];
  });
}
