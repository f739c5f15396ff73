// Classes, functions and properties, each with what its doc comment adds.
import type { Span, TermId } from "../../../occurrences/terms.js";
import { childOf, type Node } from "../../../tree-sitter/nodes.js";
import { childrenOf } from "../../../tree-sitter/term-items.js";
import type { ReadItem, Terms } from "../../../tree-sitter/term-rules.js";
import { pickType, startOf, type Tag, tagsOf } from "./doc-types.js";
import { claimWords, type OpenClass, stateOf } from "./names.js";

function spanOf(node: Node | null): Span | undefined {
  return node ? [node.startIndex, node.endIndex] : undefined;
}

function privacyOf(node: Node): true | "protected" | undefined {
  const modifier = childOf(node, "visibility_modifier")?.text;
  return modifier === "protected" ? modifier : modifier === "private" || undefined;
}

/** A property is named without the `$` of its declaration. */
function declareProperty(
  variable: Node,
  whole: Node,
  type: TermId | undefined,
  value: Node | null,
  terms: Terms,
): void {
  const [name, at] = [terms.text(variable).slice(1), variable.startIndex + 1];
  const isPrivate = privacyOf(whole);
  terms.out.declare(
    { form: "field", name, at, start: whole.startIndex, end: whole.endIndex, reach: "type" },
    {
      type,
      isPrivate,
      head: spanOf(whole.childForFieldName("type")),
      values: value ? [terms.value(value)] : undefined,
    },
  );
}

export const readProperties: ReadItem = ({ node }, terms) => {
  const tag = tagsOf(node, terms).find(({ is }) => is === "var");
  const type = pickType(node.childForFieldName("type"), tag, terms);
  for (const element of childrenOf(node)) {
    const variable = element.type === "property_element" ? element.childForFieldName("name") : null;
    if (!variable) continue;
    claimWords(variable, terms);
    declareProperty(variable, node, type, element.childForFieldName("default_value"), terms);
  }
  return undefined;
};

function declareParameters(owner: Node, tags: readonly Tag[], terms: Terms): void {
  const { out } = terms;
  const list = owner.childForFieldName("parameters");
  const said = new Map(tags.filter(({ is }) => is === "param").map((tag) => [tag.name, tag]));
  for (const node of list ? childrenOf(list) : []) {
    const named = node.childForFieldName("name");
    const variable = named?.type === "by_ref" ? named.firstNamedChild : named;
    if (!variable) continue;
    const [name, at] = [terms.text(variable), variable.startIndex];
    const each = pickType(node.childForFieldName("type"), said.get(name), terms);
    const isRest = node.type === "variadic_parameter" || undefined;
    const type = isRest ? out.add({ kind: "list", parts: [each ?? out.unknown] }) : each;
    const isOptional = node.childForFieldName("default_value") !== null || undefined;
    claimWords(variable, terms);
    out.declare({ form: "parameter", name, at, start: at, end: node.endIndex }, { type, isRest, isOptional });
    if (node.type === "property_promotion_parameter") declareProperty(variable, node, type ?? out.unknown, null, terms);
  }
}

export const readFunction: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  const [name, body, result] = ["name", "body", "return_type"].map((field) => node.childForFieldName(field));
  const [start, end] = [startOf(node, terms), node.endIndex];
  const id = out.declare({ form: "function", name: name?.text, at: name?.startIndex ?? start, start, end });
  if (name) terms.claim(name, id);
  const tags = tagsOf(node, terms);
  declareParameters(node, tags, terms);
  const returned = tags.findLast(({ is }) => is === "return");
  out.describe(id, {
    isPrivate: privacyOf(node),
    head: name ? [name.endIndex, body?.startIndex ?? end] : undefined,
    type: pickType(result ?? null, returned, terms),
    values: body && node.type === "arrow_function" ? [terms.value(body)] : undefined,
  });
  return id;
};

/** A property's `get` or `set`. */
export const readHook: ReadItem = ({ node }, terms) => {
  const word = childOf(node, "name");
  if (word) terms.claim(word);
  terms.out.declare({ form: "function", at: node.startIndex, start: node.startIndex, end: node.endIndex });
  declareParameters(node, [], terms);
  return undefined;
};

/** Declares what `as` names, and gives the methods that `insteadof` picks. */
function readTraitRules(uses: readonly Node[], traits: readonly TermId[], terms: Terms): TermId[] {
  const { out } = terms;
  return uses
    .flatMap((use) => childOf(use, "use_list")?.namedChildren ?? [])
    .flatMap((rule) => {
      const [first, ...rest] = childrenOf(rule);
      const [trait, word] = first?.type === "name" ? [undefined, first] : (first?.namedChildren ?? []);
      if (!first || !word) return [];
      const receiver = trait ? terms.type(trait) : out.add({ kind: "both", parts: traits });
      const method = terms.name(word, "call", receiver);
      terms.claim(first, method);
      if (rule.type === "use_instead_of_clause") return [method];
      const alias = rest.find(({ type }) => type === "name");
      if (!alias) return [];
      const [at, end] = [alias.startIndex, alias.endIndex];
      terms.claim(
        alias,
        out.declare({ form: "function", name: alias.text, at, start: at, end }, { standsFor: method }),
      );
      return [];
    });
}

export const readClass: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  const name = node.childForFieldName("name");
  const form = node.type === "interface_declaration" ? "interface" : "class";
  // The arguments of an anonymous class belong to the code around it.
  const [start, end] = [childOf(node, "arguments")?.endIndex ?? startOf(node, terms), node.endIndex];
  const id = out.declare({ form, name: name?.text, at: name?.startIndex ?? start, start, end });
  if (name) terms.claim(name, id);
  const open: OpenClass = { self: node.type === "trait_declaration" ? undefined : id };
  stateOf(terms).classes.enter(node, open);
  const tags = tagsOf(node, terms);
  // A facade's tags repeat the methods of another class, whose uses its calls may be.
  const isFacade = /\bFacade$/.test(childOf(node, "base_clause")?.text ?? "");
  for (const { is, name: variable, at, type, span } of tags) {
    if (is === "method" && variable && !isFacade)
      out.declare({ form: "function", name: variable, at, start: at, end: at + variable.length }, { type });
    if (is !== "property" || !variable) continue;
    const declared = { name: variable.slice(1), at: at + 1, start: at, end: at + variable.length };
    out.declare({ form: "field", ...declared }, { type, head: span });
  }
  const nameOf = (base: TermId): string | undefined => {
    const term = out.get(base);
    return term.kind === "instance" ? (out.get(term.type) as { name?: string }).name : undefined;
  };
  const generic = new Map(
    tags.filter(({ is }) => /^(extends|implements)$/.test(is)).map(({ type }) => [nameOf(type), type]),
  );
  const basesIn = (clause: Node | undefined | null): TermId[] =>
    (clause ? childrenOf(clause) : [])
      .filter(({ type }) => type !== "use_list")
      .map((base) => terms.type(base))
      .map((base) => generic.get(nameOf(base)) ?? base);
  const uses = childrenOf(node.childForFieldName("body") ?? node).filter(({ type }) => type === "use_declaration");
  const [traits, parents] = [uses.flatMap(basesIn), basesIn(childOf(node, "base_clause"))];
  // The methods of a class's traits are its own, which `parent` passes over.
  if (traits.length > 0) open.parent = parents[0] ?? out.unknown;
  open.standsAlone = open.self !== undefined && traits.length + parents.length === 0;
  const picked = readTraitRules(uses, traits, terms);
  const bases = [...picked, ...traits, ...parents, ...basesIn(childOf(node, "class_interface_clause"))];
  if (node.type === "enum_declaration") bases.push(out.add({ kind: "instance", type: out.name("__Enum", 0, "type") }));
  if (bases.length > 0) out.describe(id, { bases });
  return id;
};
