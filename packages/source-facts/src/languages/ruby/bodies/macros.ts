// Calls that declare something: `attr_reader` and its like, aliases, and the members of a `Struct`.
import { isQuotedName } from "../../../occurrences/term-builder.js";
import type { TermId } from "../../../occurrences/terms.js";
import type { Node } from "../../../tree-sitter/nodes.js";
import { childrenOf } from "../../../tree-sitter/term-items.js";
import type { ReadItem, Terms } from "../../../tree-sitter/term-rules.js";
import { declareType, isConstant, skipClosure } from "./definitions.js";
import { readDelegate, typeOfAssociation } from "./rails.js";
import { stateOf } from "./state.js";
import { tagsOf } from "./yard.js";

const TYPE_MAKER = /^((Struct|Class|Module)\.new|Data\.define)$/;
const ATTRIBUTES = /^attr(_reader|_writer|_accessor)?$/;
/** Each of their symbols is a member. */
const DECLARES_ALL = /^([cm]attr_(reader|writer|accessor)|class_attribute)$/;
/** Their first symbol is. */
const DECLARES_FIRST = /^(define_method|attribute|belongs_to|has_one|has_many|has_and_belongs_to_many|scope)$/;

export interface Word {
  readonly name: string;
  readonly at: number;
}

/** The name that a symbol, a string or a bare word spells. It is kept from being read as anything else. */
export function takeWord(node: Node | undefined, terms: Terms): Word | undefined {
  const skipped = node && { identifier: 0, simple_symbol: 1, string: 1 }[node.type];
  if (!node || skipped === undefined) return undefined;
  const name = terms.text(node).slice(skipped, node.type === "string" ? -1 : undefined);
  if (!isQuotedName(name.replace(/[?!=]$/, ""))) return undefined;
  terms.claim(node);
  return { name, at: node.startIndex + skipped };
}

function takeWords(nodes: readonly Node[], terms: Terms): Word[] {
  return nodes.flatMap((node) => (node.type !== "identifier" && takeWord(node, terms)) || []);
}

function declareMember({ name, at }: Word, form: "field" | "function", terms: Terms): TermId {
  return terms.out.declare({ form, name, at, start: at, end: at + name.length, reach: "type" });
}

function declareFields(nodes: readonly Node[], terms: Terms): TermId[] {
  return takeWords(nodes, terms).map((word) => declareMember(word, "field", terms));
}

export function isTypeMaker(call: Node): boolean {
  const receiver = call.type === "call" ? call.childForFieldName("receiver") : null;
  return receiver?.type === "constant" && TYPE_MAKER.test(`${receiver.text}.${call.childForFieldName("method")?.text}`);
}

/** `Struct.new(:x, :y) do … end` is a class. It has a name if `node` assigns it to one. */
export function declareMadeType(node: Node, path: Node | undefined, call: Node, terms: Terms): TermId {
  const [method, list, block] = ["method", "arguments", "block"].map((field) => call.childForFieldName(field));
  const given = list ? childrenOf(list) : [];
  if (block) skipClosure(block, terms);
  if (method) terms.claim(method);
  const id = declareType(node, path, block?.childForFieldName("body"), given.find(isConstant), terms);
  terms.claim(call, id);
  declareFields(
    given.filter(({ type }) => type === "simple_symbol"),
    terms,
  );
  return id;
}

function declareAlias([added, original]: readonly Node[], terms: Terms): void {
  const { out } = terms;
  const [alias, target] = [takeWord(added, terms), takeWord(original, terms)];
  if (!alias || !target) return;
  const isStatic = (added && stateOf(terms).open.around(added)?.isStatic) || undefined;
  // The method's own scope says whose `self` this is.
  const standsFor = out.name(target.name, target.at, "call", out.add({ kind: "self", at: alias.at }));
  out.describe(declareMember(alias, "function", terms), { standsFor, isStatic });
}

export const readAlias: ReadItem = ({ node }, terms) => void declareAlias(childrenOf(node), terms);

/** RSpec's `let(:cart) { … }` gives the examples around it a value. */
function declareLet(call: Node, macro: string, given: readonly Node[], block: Node, terms: Terms): void {
  const { out } = terms;
  const unnamed = macro === "subject" ? [{ name: macro, at: call.startIndex }] : [];
  for (const { name, at } of [...unnamed, ...takeWords(given, terms)]) {
    const value = out.add({ kind: "result", of: terms.value(block) });
    out.declare({ form: "variable", name, at, start: at, end: block.endIndex, isLocal: true }, { values: [value] });
  }
}

/** Within `describe Cart do … end`, RSpec's `described_class` is that class. */
export function declareDescribed([first]: readonly Node[], block: Node, terms: Terms): void {
  if (!isConstant(first)) return;
  const at = block.startIndex;
  const declared = { name: "described_class", at, start: at, end: at, isLocal: true };
  terms.out.declare({ form: "variable", ...declared }, { values: [terms.value(first)] });
}

/** Reads a call without a receiver for what it declares. */
export function readMacro(call: Node, name: string, given: readonly Node[], block: Node | null, terms: Terms): void {
  const { out } = terms;
  const { open } = stateOf(terms);
  const around = open.around(call);
  if (block && !around?.method && /^(let!?|subject)$/.test(name)) declareLet(call, name, given, block, terms);
  if (!around || around.method || around.type === undefined) return;
  const isStatic = around.isStatic || name === "scope" || undefined;
  if (ATTRIBUTES.test(name)) {
    const type = tagsOf(call, terms).find(({ is }) => is === "return")?.type;
    for (const word of takeWords(given, terms)) {
      const stored = out.name(`@${word.name}`, word.at - 1, "value", out.add({ kind: "self", at: word.at }));
      // Whoever has a writer may store anything.
      const values = /reader|attr$/.test(name) ? [stored] : [stored, out.unknown];
      out.describe(declareMember(word, "field", terms), { type, values, isStatic });
    }
  } else if (name === "delegate") {
    if (given.some((each) => each.type === "pair" && each.firstChild?.text === "prefix")) return;
    const target = readDelegate(given, terms);
    for (const word of takeWords(given, terms))
      out.describe(declareMember(word, "field", terms), {
        values: [out.name(word.name, word.at, "value", target)],
        isStatic,
      });
  } else if (DECLARES_ALL.test(name) || DECLARES_FIRST.test(name)) {
    const fields = declareFields(DECLARES_ALL.test(name) ? given : given.slice(0, 1), terms);
    const isOnBoth = /^([cm]attr_|class_)/.test(name);
    const type =
      name === "scope"
        ? out.add({ kind: "list", parts: [out.add({ kind: "instance", type: around.type })] })
        : typeOfAssociation(call, name, terms);
    for (const id of fields) out.describe(id, { type, isStatic: isOnBoth ? "too" : isStatic });
  } else if (name === "alias_method") declareAlias(given, terms);
  else if (block && (name === "class_methods" || name === "included")) {
    skipClosure(block, terms);
    open.enter(block, { type: around.type, isStatic: name === "class_methods" });
  }
}
