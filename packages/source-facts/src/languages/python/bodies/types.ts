// Python's written types, which are expressions: `Optional[Cart]`, `Cart | None`, and either of them in quotes.
import type { TermId } from "../../../occurrences/terms.js";
import type { Node } from "../../../tree-sitter/nodes.js";
import { declareFunctionType, readQuotedType } from "../../../tree-sitter/quoted-types.js";
import { EXPRESSIONS } from "../../../tree-sitter/term-expressions.js";
import { childrenOf } from "../../../tree-sitter/term-items.js";
import type { ReadItem, Terms } from "../../../tree-sitter/term-rules.js";

/** These say something of a variable, and leave its type as it is. */
const QUALIFIER = /^(Annotated|ClassVar|Final|InitVar|Mapped|NotRequired|ReadOnly|Required)$/;
const TYPE_VARIABLE = /^_?([A-Z]{1,2}\d?|T[A-Z]\w*|\w*[a-z_]T|Self)(_co|_contra)?$/;

export function lastNameOf(node: Node | null | undefined, terms: Terms): string {
  const last = node?.type === "attribute" ? node.childForFieldName("attribute") : node;
  return last?.type === "identifier" ? terms.text(last) : "";
}

/** `type[Cart]` is the class itself. What a type variable stands for is only known as an object. */
function classOf(id: TermId, terms: Terms): TermId {
  const term = terms.out.get(id);
  const named = term.kind === "instance" ? terms.out.get(term.type) : undefined;
  if (term.kind !== "instance" || named?.kind !== "name" || TYPE_VARIABLE.test(named.name)) return id;
  // A bare name would be read as an object again.
  return terms.out.add({ kind: "either", parts: [term.type] });
}

/** The forms of `typing` that are no generic class. Undefined for any other name. */
function applySpecialForm(name: string, parts: TermId[], terms: Terms): TermId | undefined {
  const { out } = terms;
  const [first = out.unknown, second] = parts;
  if (QUALIFIER.test(name)) return first;
  if (name === "Optional" || name === "Union") return out.add({ kind: "either", parts });
  if (name === "type" || name === "Type") return classOf(first, terms);
  if (name !== "tuple" && name !== "Tuple") return undefined;
  return second === out.nothing && parts.length === 2
    ? out.add({ kind: "list", parts: [first] })
    : out.add({ kind: "tuple", parts });
}

function readCallable(node: Node, [taken, result]: Node[], terms: Terms): TermId {
  const list = taken?.type === "type" ? taken.firstNamedChild : taken;
  const types = (list?.type === "list" ? childrenOf(list) : []).map((each) => terms.type(each));
  return declareFunctionType(node.startIndex, types, terms.type(result), terms.out);
}

export const readBrackets: ReadItem = (item, terms, asType) => {
  const { node } = item;
  const [base, ...rest] = childrenOf(node);
  const inner = node.type === "generic_type" && rest[0] ? childrenOf(rest[0]) : rest;
  if (!asType) {
    const of = terms.value(base);
    if (inner[0]?.type === "slice") return of;
    const position = inner[0]?.type === "integer" ? Number(terms.text(inner[0])) : Number.NaN;
    return terms.out.add(Number.isInteger(position) ? { kind: "item", of, position } : { kind: "index", of });
  }
  const name = lastNameOf(base, terms);
  if (name === "Literal") return terms.out.plain;
  if (name === "Callable") return readCallable(node, inner, terms);
  const parts = (name === "Annotated" ? inner.slice(0, 1) : inner).map((each) => terms.type(each));
  return applySpecialForm(name, parts, terms) ?? terms.type(base, parts);
};

function readForwardReference(text: string, offset: number, terms: Terms): TermId {
  const { out } = terms;
  return readQuotedType(text, offset, out, (path, start, typeArguments) => {
    if (path === "None" || path.endsWith("Literal")) return out.plain;
    if (path === "Self") return out.add({ kind: "self", at: start });
    const names = path.split(".");
    let [at, type] = [start, out.unknown];
    for (const [position, name] of names.entries()) {
      type = out.name(name, at, position === names.length - 1 ? "type" : "value", position > 0 ? type : undefined);
      at += name.length + 1;
    }
    const special = typeArguments && applySpecialForm(names.at(-1) ?? "", typeArguments, terms);
    return special ?? out.add({ kind: "instance", type, typeArguments });
  }).type;
}

export const readString: ReadItem = ({ node }, terms, asType) => {
  const content = asType && node.namedChildCount === 3 ? node.namedChild(1) : null;
  const isType = content?.type === "string_content";
  if (!isType) return terms.out.add({ kind: "string", at: node.startIndex, end: node.endIndex });
  terms.out.text(node.startIndex, node.endIndex);
  return readForwardReference(terms.text(content), content.startIndex, terms);
};

export const readIdentifier: ReadItem = ({ node }, terms, asType) =>
  asType && terms.text(node) === "Self"
    ? terms.out.add({ kind: "self", at: node.startIndex })
    : terms.name(node, "value");

/** `a or b`, `a if test else b`, and a union. Any other operator may give anything. */
export const readEither: ReadItem = (item, terms, asType) => {
  const { node } = item;
  if (node.type === "binary_operator" && !asType) return terms.out.unknown;
  const [first, , last] = node.type === "conditional_expression" ? childrenOf(node) : [];
  if (first && last) return terms.out.add({ kind: "either", parts: [terms.value(first), terms.value(last)] });
  if (node.childForFieldName("operator")?.type === "and") return terms.value(childrenOf(node).at(-1));
  return EXPRESSIONS.either?.(item, terms, asType);
};
