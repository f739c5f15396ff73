// The types in doc comments, which are the only place where PHP says what an array holds.
import type { TermId } from "../../../occurrences/terms.js";
import type { Node } from "../../../tree-sitter/nodes.js";
import { perFile } from "../../../tree-sitter/open-nodes.js";
import { readQuotedType } from "../../../tree-sitter/quoted-types.js";
import type { ReadItem, Terms } from "../../../tree-sitter/term-rules.js";
import { readPath, readRelative } from "./names.js";

export interface Tag {
  readonly is: string;
  readonly type: TermId;
  /** Where the type is written. */
  readonly span: readonly [start: number, end: number];
  /** The variable or the method after the type, or the name of a template. */
  readonly name: string | undefined;
  readonly at: number;
}

const TAG =
  /@(?:phpstan-|psalm-)?(var|param|return|property|method|template|extends|implements|use)(?:-[a-z]+)?[ \t]+(.*)/g;
const PLAIN = /^(null|void|never|true|false|bool(ean)?|int(eger)?|float|double|(?!class-)([a-z-]+-)?(string|int))$/;
const LIST = /^(non-empty-)?(array|list|iterable)$/;

/** By the node that each stands before. */
const docsOf = perFile(() => new Map<number, Node>());

function readType(text: string, offset: number, owner: Node, terms: Terms): ReturnType<typeof readQuotedType> {
  const { out } = terms;
  return readQuotedType(text, offset, out, (path, at, typeArguments) => {
    const last = typeArguments?.at(-1) ?? out.unknown;
    if (PLAIN.test(path)) return out.plain;
    if (path === "class-string") return last;
    if (LIST.test(path)) return typeArguments ? out.add({ kind: "list", parts: [last] }) : out.unknown;
    const relative = readRelative(path, owner.startIndex, owner, terms);
    if (relative !== undefined || /^[a-z$][\w-]*$/.test(path)) return relative ?? out.unknown;
    // `Collection<Cart>` leaves out the type of the keys.
    const isShort = typeArguments?.length === 1 && /(Collection|Generator|Iterator|Traversable)$/.test(path);
    const type = readPath(path, at, "type", terms);
    return out.add({ kind: "instance", type, typeArguments: isShort ? [out.plain, last] : typeArguments });
  });
}

/** `static Cart find(int $id)`. The type may be left out, and a `static` that stands alone is the type. */
function readMethodTag(text: string, start: number, owner: Node, terms: Terms): Tag {
  const skipped = /^static +(?!\w+\()/.exec(text)?.[0].length ?? 0;
  const [rest, from] = [text.slice(skipped), start + skipped];
  const { type, end } = /^\w+\(/.test(rest) ? { type: terms.out.unknown, end: 0 } : readType(rest, from, owner, terms);
  const [, gap = "", name] = /^(\s*)(\w+)\(/.exec(rest.slice(end)) ?? [];
  return { is: "method", type, span: [from, from + end], name, at: from + end + gap.length };
}

function readTags(comment: Node, owner: Node, terms: Terms): Tag[] {
  return [...terms.text(comment).matchAll(TAG)].map(({ 0: whole, 1: is = "", 2: text = "", index }) => {
    const start = comment.startIndex + index + whole.length - text.length;
    if (is === "method") return readMethodTag(text, start, owner, terms);
    const first = (is === "template" ? /^(\w+)(?: +(?:of|as) +|.*)/ : /^(\$(?!this)\w+) */).exec(text);
    const skipped = first?.[0].length ?? 0;
    const { type, end } = readType(text.slice(skipped), start + skipped, owner, terms);
    const after = first ? undefined : /^[\s&.]*(\$[\p{L}\p{N}_]+)/u.exec(text.slice(end));
    const name = (first ?? after)?.[1];
    const at = start + (after ? end + after[0].length - (name?.length ?? 0) : 0);
    return { is, type, span: [start + skipped, start + skipped + end], name, at };
  });
}

/** Where a declaration starts, if its doc comment counts as part of it. */
export function startOf(node: Node, terms: Terms): number {
  return (docsOf(terms).get(node.id) ?? node).startIndex;
}

/** Reads the doc comment before a node, and declares its templates. Call it once for a node. */
export function tagsOf(node: Node, terms: Terms): Tag[] {
  const comment = docsOf(terms).get(node.id);
  const tags = comment ? readTags(comment, node, terms) : [];
  for (const { is, name, at, type } of tags) {
    if (is === "template" && name)
      terms.out.declare({ form: "type-parameter", name, at, start: at, end: at }, { type });
  }
  return tags;
}

/** A doc's type counts where the code has none, or where it says more. */
export function pickType(written: Node | null, tag: Tag | undefined, terms: Terms): TermId | undefined {
  const own = written ? terms.type(written) : undefined;
  const said = tag && terms.out.get(tag.type);
  if (!said || said.kind === "unknown") return own;
  const isBare = said.kind === "instance" && !said.typeArguments;
  return isBare && own !== undefined && terms.out.get(own).kind === "instance" ? own : tag.type;
}

/** `@var Cart $cart` before a statement holds from there on or, if that statement sets the variable, after it. */
function narrowByDoc(comment: Node, next: Node | null, terms: Terms): void {
  const assignment = next?.firstNamedChild?.type === "assignment_expression" ? next.firstNamedChild : undefined;
  const left = assignment?.childForFieldName("left");
  const assigned = left ? terms.text(left) : undefined;
  const body = next?.type === "foreach_statement" ? next.childForFieldName("body") : null;
  for (const { is, name = assigned, type } of readTags(comment, comment, terms)) {
    if (is !== "var" || name === undefined || terms.out.get(type).kind === "unknown") continue;
    const start = body?.startIndex ?? (next && name === assigned ? next : comment).endIndex;
    terms.out.narrow(name, type, start, (body ?? comment.parent ?? comment).endIndex);
  }
}

export const readComment: ReadItem = ({ node }, terms) => {
  terms.out.comment(node.startIndex, node.endIndex);
  const text = terms.text(node);
  if (!text.startsWith("/**") || text.search(TAG) < 0) return undefined;
  const next = node.nextNamedSibling;
  if (next && /_declaration$|^function_definition$|_parameter$/.test(next.type)) docsOf(terms).set(next.id, node);
  else narrowByDoc(node, next, terms);
  return undefined;
};
