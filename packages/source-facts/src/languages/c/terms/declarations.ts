// The statements that declare something, and the namespaces, templates and blocks around them.
import type { TermId } from "../../../occurrences/terms.js";
import { childOf, type Node } from "../../../tree-sitter/nodes.js";
import { childrenOf } from "../../../tree-sitter/term-items.js";
import { declareAt, fieldOf } from "../../../tree-sitter/term-nodes.js";
import type { ReadItem, Terms } from "../../../tree-sitter/term-rules.js";
import { type Context, namespaceAround } from "./context.js";
import { applyWrappers, baseTypeOf, declareParameters, declareVariable, typeOf, unwrap } from "./declarators.js";
import { readBraces } from "./expressions.js";
import { type Declared, readFunction, readLambda } from "./functions.js";
import { noteNamespaceAlias, readPath, splitPath } from "./names.js";
import { anchorOf, definesRecord, readRecord } from "./records.js";

const MAX_NAMESPACES = 32;
/** Only the declaration in a condition holds its value itself. A longer one is not searched for it. */
const MAX_CONDITION_PARTS = 16;

/** `Cart cart(items)` reads as a prototype. In a block, it is a variable unless a parameter is clearly one. */
function isConstruction({ call, node }: Declared): boolean {
  const parameters = childrenOf(fieldOf(call, "parameters") ?? node);
  const isArgument = (each: Node): boolean =>
    /identifier|template/.test(fieldOf(each, "type")?.type ?? "") && !unwrap(fieldOf(each, "declarator")).name;
  return fieldOf(node, "type")?.type !== "primitive_type" && parameters.length > 0 && parameters.every(isArgument);
}

function readArguments(list: Node, type: TermId | undefined, terms: Terms): TermId {
  const isMisread = list.type === "parameter_list";
  const values = childrenOf(list).map((each) => {
    if (!isMisread) return terms.value(each);
    const [first = terms.out.unknown] = each
      .descendantsOfType(["qualified_identifier", "type_identifier"])
      .filter((name, at, all) => name.startIndex >= (all[at - 1]?.endIndex ?? 0))
      .map((name) => readPath(splitPath(name, terms), "value", terms));
    return first;
  });
  const [at, end, callee] = [list.startIndex, list.endIndex, type ?? terms.out.unknown];
  return terms.out.add({ kind: "call", at, end, callee, arguments: values, isNew: true });
}

/** `auto resize = &scale` is another name for a function. For an object, `->` gives the same either way. */
function readInitial(given: Node, type: TermId | undefined, terms: Terms): TermId {
  if (
    given.type === "initializer_list" &&
    type !== undefined &&
    terms.out.get(type).kind === "instance" &&
    !childOf(given, "initializer_pair")
  )
    return readBraces(given, given, type, terms);
  const mayBeFunction = type === undefined || terms.out.get(type).kind !== "list";
  const item = mayBeFunction && fieldOf(given, "operator")?.type === "&" && terms.itemOf(given, "pointer");
  if (item) terms.skip(item);
  return terms.value(item ? fieldOf(given, "argument") : given);
}

function readVariable(declared: Declared & { readonly name: Node }, context: Context, terms: Terms): void {
  const { node, whole, name, wrappers, call, extent, marks } = declared;
  const access = context.members.get(whole.startIndex);
  const isLocal = !access && node.startIndex < context.blockEnd;
  const isExtern = marks.has("extern");
  const type = applyWrappers(declared.base, wrappers, terms);
  const given =
    fieldOf(call, "parameters") ??
    fieldOf(wrappers[0], "value") ??
    (node.childCount < MAX_CONDITION_PARTS ? fieldOf(node, "value") : undefined);
  const value =
    given &&
    (/^(argument|parameter)_list$/.test(given.type)
      ? readArguments(given, type, terms)
      : readInitial(given, type, terms));
  const { names, isHidden } = namespaceAround(context, node);
  const namespace = names.join("::") || undefined;
  if (name.type === "structured_binding_declarator" || (isLocal && !isExtern)) {
    declareVariable(name, type, value ?? terms.out.unknown, name.endIndex, terms);
  } else if (isLocal || !/^(field_)?identifier$/.test(name.type)) {
    // `extern int total;` in a block, or `int Cart::total = 0;`, names what is declared elsewhere.
    readPath(splitPath(name, terms), isLocal ? "import" : "write", terms);
    if (!isLocal) declareAt(terms, "variable", node, undefined, { ...extent, hasBody: true }, { namespace });
  } else {
    const written = fieldOf(node, "type");
    const details = access
      ? { isPrivate: access === "private" || undefined, isSealed: true as const }
      : {
          anchor: anchorOf(whole),
          namespace,
          isPrototype: (isExtern && value === undefined) || undefined,
          isPrivate: isHidden || marks.has("static") || undefined,
        };
    // The body of a top-level variable tells the names in it their namespace.
    declareAt(
      terms,
      "variable",
      node,
      name,
      { ...extent, hasBody: !access },
      {
        ...details,
        type,
        values: value === undefined ? value : [value],
        head: written && !definesRecord(written) ? [written.startIndex, name.startIndex] : undefined,
      },
    );
  }
}

function declareAlias(
  node: Node,
  whole: Node,
  name: Node | undefined,
  type: TermId | undefined,
  context: Context,
  terms: Terms,
  start = whole.startIndex,
): void {
  const isMember = context.members.has(whole.startIndex);
  const namespace = namespaceAround(context, node).names.join("::") || undefined;
  const details = { type, namespace, anchor: isMember ? undefined : anchorOf(whole), isSealed: true } as const;
  declareAt(terms, "alias", node, name, { start }, details);
}

function readDeclaration(node: Node, whole: Node, context: Context, terms: Terms): void {
  const written = fieldOf(node, "type");
  const declarators = node.childrenForFieldName("declarator").filter(({ isNamed }) => isNamed);
  const isMark = ({ type }: Node): boolean => type === "storage_class_specifier" || type === "virtual";
  const marks = new Set(node.children.filter(isMark).map(terms.text));
  const isTypedef = node.type === "type_definition";
  const record = definesRecord(written) ? terms.itemOf(written, "class") : undefined;
  const tag = record && fieldOf(written, "name");
  const alias = isTypedef && record && !tag ? unwrap(declarators[0]).name : undefined;
  // A type within another is read by itself, since that one may have asked for it.
  const isOwn = record && (isTypedef || !context.members.has(whole.startIndex));
  if (isOwn) terms.skip(record);
  const base = isOwn
    ? terms.out.add({ kind: "instance", type: readRecord(record.node, whole, context, terms, alias) })
    : baseTypeOf(node, terms);
  for (const [at, declarator] of declarators.entries()) {
    const parts = unwrap(declarator);
    const { name, call, wrappers } = parts;
    if (!name || name.id === alias?.id) continue;
    const start = at === 0 && !record ? whole.startIndex : declarator.startIndex;
    const extent = { start, end: at === declarators.length - 1 ? node.endIndex : declarator.endIndex };
    const declared = { ...parts, name, node, whole, base, extent, marks };
    const isLocal =
      node.type === "declaration" && node.startIndex < context.blockEnd && !context.members.has(whole.startIndex);
    if (isTypedef) {
      if (tag && terms.text(tag) === terms.text(name)) terms.name(name, "type");
      else
        declareAlias(
          declarator,
          whole,
          name,
          applyWrappers(base, call ? [...wrappers, call] : wrappers, terms),
          context,
          terms,
          start,
        );
    } else if (
      node.type === "function_definition" ||
      (call ? !(isLocal && isConstruction(declared)) : name.type === "operator_cast")
    )
      readFunction(declared, context, terms);
    else readVariable(declared, context, terms);
  }
}

function readAlias(node: Node, whole: Node, context: Context, terms: Terms): void {
  declareAlias(node, whole, fieldOf(node, "name"), terms.type(fieldOf(node, "type")), context, terms);
}

/** What a template declares starts at `template`, so that the type parameters lie within it. */
function readTemplate(whole: Node, context: Context, terms: Terms): void {
  let node = whole;
  while (node.type === "template_declaration") {
    for (const written of childrenOf(fieldOf(node, "parameters") ?? node)) {
      const parameter = (written.type.startsWith("template_template") && written.lastNamedChild) || written;
      const isType = parameter.type.includes("type_parameter");
      const name = isType
        ? childrenOf(parameter).find(({ type }) => type === "type_identifier")
        : unwrap(fieldOf(parameter, "declarator")).name;
      declareAt(terms, "type-parameter", parameter, name);
    }
    const item = terms.itemOf(node, "template");
    if (item) terms.skip(item);
    node = childrenOf(node).at(-1) as Node;
  }
  const item = terms.itemOf(node, "class", "alias", "declaration");
  const isScope = item && (item.is !== "class" || definesRecord(node));
  if (!isScope) return void declareAt(terms, "function", whole, undefined);
  terms.skip(item);
  if (item.is === "class") readRecord(node, whole, context, terms);
  else (item.is === "alias" ? readAlias : readDeclaration)(node, whole, context, terms);
}

/** Code may leave an inline namespace out of a name. */
function enterNamespace(node: Node, context: Context, terms: Terms): void {
  const [name, around] = [fieldOf(node, "name"), namespaceAround(context, node)];
  const own = name && node.firstChild?.type !== "inline" ? terms.text(name).split(/\s*::\s*/) : [];
  const names = [...around.names, ...own].slice(0, MAX_NAMESPACES);
  context.namespaces.push({ names, end: node.endIndex, isHidden: around.isHidden || !name });
}

export function declarationsIn(context: Context): Readonly<Record<string, ReadItem>> {
  return {
    declaration: ({ node }, terms) => void readDeclaration(node, node, context, terms),
    class: ({ node }, terms) => readRecord(node, node, context, terms),
    alias: ({ node }, terms) => void readAlias(node, node, context, terms),
    template: ({ node }, terms) => void readTemplate(node, context, terms),
    namespace: ({ node }, terms) => void enterNamespace(node, context, terms),
    "namespace-alias": ({ node }, terms) => void noteNamespaceAlias(node, terms),
    attribute({ node }, terms) {
      for (const name of [fieldOf(node, "prefix"), fieldOf(node, "name")])
        if (name) terms.name(name, "label", terms.out.plain);
      return undefined;
    },
    function: readLambda,
    friend({ node }) {
      for (const inner of childrenOf(node)) context.members.set(inner.startIndex, "friend");
      return undefined;
    },
    block({ node }, { out }) {
      context.blockEnd = Math.max(context.blockEnd, node.endIndex);
      return void out.block(node.startIndex, node.endIndex);
    },
    "binding-block"({ node }, terms) {
      const [range, declarator] = [fieldOf(node, "right"), unwrap(fieldOf(node, "declarator"))];
      terms.out.block(node.startIndex, node.endIndex);
      declareParameters(fieldOf(node, "parameters"), terms, "variable");
      if (!range || !declarator.name) return undefined;
      const element = terms.out.add({ kind: "element", of: terms.value(range) });
      return void declareVariable(declarator.name, typeOf(node, declarator, terms), element, range.endIndex, terms);
    },
  };
}
