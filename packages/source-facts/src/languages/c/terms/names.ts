// Names with `::` and with template arguments.
import type { Role, TermId } from "../../../occurrences/terms.js";
import type { Node } from "../../../tree-sitter/nodes.js";
import { childrenOf } from "../../../tree-sitter/term-items.js";
import { fieldOf } from "../../../tree-sitter/term-nodes.js";
import type { Terms } from "../../../tree-sitter/term-rules.js";

const MAX_ALIASED = 32;

export interface Path {
  /** An undefined first one stands for a leading `::`. */
  readonly qualifiers: readonly (Node | undefined)[];
  readonly name: Node;
  readonly typeArguments: Node | undefined;
}

function isTemplate({ type }: Node): boolean {
  return type === "template_type" || type === "template_function" || type === "template_method";
}

/** The parts of `shop::Box<Item>::open<int>`. The nodes that join them are read no more. */
export function splitPath(path: Node, terms: Terms): Path {
  const qualifiers: (Node | undefined)[] = [];
  let typeArguments: Node | undefined;
  for (let name = path; ; ) {
    const isQualified = name.type === "qualified_identifier";
    const isDependent = name.type === "dependent_name";
    const inner = isDependent ? childrenOf(name)[0] : (isQualified || isTemplate(name)) && fieldOf(name, "name");
    if (!inner) return { qualifiers, name, typeArguments };
    if (isQualified) qualifiers.push(fieldOf(name, "scope"));
    else typeArguments = fieldOf(name, "arguments");
    terms.claim(name);
    name = inner;
  }
}

/** The grammar takes any bare name among them for a type, though it may be a constant. */
export function readTypeArguments(list: Node | undefined, terms: Terms): TermId[] | undefined {
  return (
    list &&
    childrenOf(list).map((node) => {
      const written = node.type === "type_descriptor" && node.childCount === 1 ? fieldOf(node, "type") : undefined;
      if (written?.type !== "type_identifier")
        return node.type === "type_descriptor" ? terms.type(node) : terms.value(node);
      return terms.out.add({ kind: "instance", type: terms.name(written, "value") });
    })
  );
}

/** What each short name that the file has given to a namespace stands for. */
const aliases = new WeakMap<Terms, Map<string, readonly string[]>>();

export function noteNamespaceAlias(node: Node, terms: Terms): void {
  const [name = "", ...path] = node.descendantsOfType("namespace_identifier").slice(0, MAX_ALIASED).map(terms.text);
  aliases.set(terms, (aliases.get(terms) ?? new Map()).set(name, path));
}

function readAliased(node: Node, terms: Terms): TermId | undefined {
  let id: TermId | undefined;
  for (const name of aliases.get(terms)?.get(terms.text(node)) ?? [])
    id = terms.out.name(name, node.startIndex, "type", id);
  if (id !== undefined) terms.claim(node, id);
  return id;
}

/** What stands before the last `::`. */
export function readQualifiers({ qualifiers, name }: Path, terms: Terms): TermId | undefined {
  const { out } = terms;
  let id: TermId | undefined;
  for (const node of qualifiers) {
    const part = node && splitPath(node, terms);
    if (!part) id = out.name("", name.startIndex, "type");
    else if (!part.name.type.endsWith("identifier")) id = terms.value(node);
    else id = (id === undefined ? readAliased(part.name, terms) : undefined) ?? terms.name(part.name, "type", id);
    const typeArguments = readTypeArguments(part?.typeArguments, terms);
    if (typeArguments) id = out.add({ kind: "instance", type: id, typeArguments });
  }
  return id;
}

/** `receiver` is the object before the path, which a qualifier outranks. */
export function readPath(path: Path, role: Role, terms: Terms, receiver?: TermId): TermId {
  return terms.name(path.name, role, readQualifiers(path, terms) ?? receiver);
}
