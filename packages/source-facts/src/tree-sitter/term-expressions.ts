// The main captures of `occurrences.scm` for expressions, written types and statements.
import { isQuotedName } from "../occurrences/term-builder.js";
import type { GroupTerm, TakenTerm, TermId } from "../occurrences/terms.js";
import type { Node } from "./nodes.js";
import { childrenOf, type TermItem } from "./term-items.js";
import { bindPattern, readSource } from "./term-patterns.js";
import type { ReadItem, Terms } from "./term-rules.js";

/** The `@value`, or else the last child. */
function innerOf(item: TermItem): Node | undefined {
  return item.parts("value")[0] ?? childrenOf(item.node).at(-1);
}

function orNone<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined;
}

function readMember(item: TermItem, terms: Terms): TermId | undefined {
  const [name] = item.parts("name");
  const [receiver] = item.parts("receiver");
  if (!name) return undefined;
  const implied = item.settings.receiver as "self" | "super" | "expected" | undefined;
  if (receiver) return terms.name(name, "value", terms.value(receiver));
  return terms.name(name, "value", implied && terms.out.add({ kind: implied, at: name.startIndex }));
}

function readCall(item: TermItem, terms: Terms, isNew: boolean): TermId {
  const { out } = terms;
  const [node] = item.all("callee");
  const typeArguments = orNone(item.list("type-argument").map((each) => terms.type(each)));
  const written = node && (isNew ? terms.type(node, typeArguments) : terms.value(node));
  const callee = written ?? readMember(item, terms) ?? out.add({ kind: "expected" });
  const nodes = item.list("argument");
  const labels = nodes.map((argument) => {
    const labelled = terms.itemOf(argument, "labelled");
    const [label] = labelled?.all("label") ?? [];
    return label ? terms.name(label, labelled?.has("key") ? "key" : "label") : null;
  });
  return out.add({
    kind: "call",
    at: item.node.startIndex,
    end: item.node.endIndex,
    callee,
    arguments: nodes.map((argument) => terms.value(argument)),
    labels: labels.some((label) => label !== null) ? labels : undefined,
    typeArguments: isNew ? undefined : typeArguments,
    isNew: isNew || undefined,
  });
}

function readGeneric(item: TermItem, terms: Terms): TermId {
  const typeArguments = item.list("type-argument").map((each) => terms.type(each));
  return terms.type(item.parts("type")[0] ?? item.parts("value")[0] ?? childrenOf(item.node)[0], typeArguments);
}

/** In a written type, a string names a type that is declared later. */
const readString: ReadItem = ({ node }, { out, text }, asType) => {
  const [at, end] = [node.startIndex, node.endIndex];
  const name = asType ? text(node).slice(1, -1) : "";
  return isQuotedName(name) ? out.name(name, at + 1, "type") : out.add({ kind: "string", at, end });
};

function group(kind: GroupTerm["kind"]): ReadItem {
  return (item, terms, asType) => {
    const nodes = orNone(item.list("part")) ?? childrenOf(item.node);
    const parts = nodes.map((node) => (asType || item.has("type") ? terms.type(node) : terms.value(node)));
    return item.has("loose") && parts.length === 1 ? parts[0] : terms.out.add({ kind, parts });
  };
}

function taken(kind: TakenTerm["kind"]): ReadItem {
  return (item, terms) => terms.out.add({ kind, of: terms.value(innerOf(item)) });
}

const readInner: ReadItem = (item, terms, asType) =>
  asType || item.has("type") ? terms.type(innerOf(item)) : terms.value(innerOf(item));

/** Of several on one node, the first in this list counts. */
export const EXPRESSIONS: Readonly<Record<string, ReadItem>> = {
  self: ({ node }, { out }) => out.add({ kind: "self", at: node.startIndex }),
  super: ({ node }, { out }) => out.add({ kind: "super", at: node.startIndex }),
  nothing: (_, { out }) => out.nothing,
  plain: (_, { out }) => out.plain,
  unknown: (_, { out }) => out.unknown,
  string: readString,
  new: (item, terms) => readCall(item, terms, true),
  call: (item, terms) => readCall(item, terms, false),
  member: readMember,
  generic: readGeneric,
  index(item, terms, asType) {
    if (asType) return readGeneric(item, terms);
    const of = terms.value(item.parts("value")[0]);
    const position = Number(item.all("position").map(terms.text)[0]);
    return terms.out.add(
      Number.isInteger(position) && position >= 0 ? { kind: "item", of, position } : { kind: "index", of },
    );
  },
  cast: (item, terms) =>
    terms.out.add({ kind: "cast", of: terms.value(item.parts("value")[0]), type: terms.type(item.parts("type")[0]) }),
  list: group("list"),
  map: group("map"),
  tuple: group("tuple"),
  either: group("either"),
  both: group("both"),
  unwrap: taken("unwrap"),
  spread: taken("spread"),
  labelled: readInner,
  same: readInner,
  "type-name": ({ node }, terms) => terms.name(node, "type"),
  identifier: ({ node }, terms) => terms.name(node, "value"),
};

export const STATEMENTS: Readonly<Record<string, ReadItem>> = {
  comment: ({ node }, { out }) => void out.comment(node.startIndex, node.endIndex),
  text: ({ node }, { out }) => void out.text(node.startIndex, node.endIndex),
  block: ({ node }, { out }) => void out.block(node.startIndex, node.endIndex),
  import: () => undefined,
  keyword({ node }, terms) {
    // Such a word may be a name too, and then has a name's node around it.
    if (!node.parent?.type.endsWith("identifier")) terms.name(node, "label", terms.out.plain);
    return undefined;
  },
  shared: ({ node }, { out, text }) => void out.share(text(node), node.startIndex),
  return: (item, terms) => void terms.out.returns(item.node.startIndex, terms.value(innerOf(item))),
  annotation(item, terms) {
    const id = item.all("callee").length > 0 ? readCall(item, terms, false) : terms.value(innerOf(item));
    return void terms.out.annotate(id, item.node.startIndex, item.node.endIndex);
  },
  narrow(item, terms) {
    const parts = item.all("type").map((node) => terms.type(node));
    const type = terms.out.add({ kind: "either", parts });
    for (const name of item.all("name"))
      terms.out.narrow(terms.text(name), type, item.node.startIndex, item.node.endIndex);
    return undefined;
  },
  assign(item, terms) {
    const [written] = item.parts("type");
    const [type, value] = [written && terms.type(written), readSource(item, terms) ?? terms.out.nothing];
    const end = item.node.endIndex;
    for (const target of item.all("target")) {
      bindPattern(target, value, terms, (node, source) => {
        terms.out.assign({ target: terms.value(node), value: source, type, declares: terms.declares, end });
      });
    }
    return value;
  },
};
