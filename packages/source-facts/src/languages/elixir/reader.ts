// Every declaration in Elixir is a call of a macro, and its doc is a call before it, so this is code and no query.
import { firstSentence } from "../../text/doc-text.js";
import type { Collector, Owner } from "../../tree-sitter/collector.js";
import { defineReader } from "../../tree-sitter/define-reader.js";
import { childOf, fieldText, itemsOf, type Node, wordSet } from "../../tree-sitter/nodes.js";
import { importModules, lastPartOf, provideModule, resolveModule } from "./modules.js";
import { lowerElixir } from "./routes/lower.js";
import { phoenix } from "./routes/phoenix.js";

const BRANCHES = wordSet("else_block");
const FUNCTION = /^def(?:delegate|(?:macro|guard|n)?(p)?)$/;
const ENV_READ = /\bSystem\.(?:get_env|fetch_env!?)\(\s*"([A-Z][A-Z\d_]+)"/g;

interface Module extends Owner {
  readonly fullName: string;
  /** The functions that `@impl` marks. A behaviour calls them, so they are no part of the module's interface. */
  readonly callbacks: Set<string>;
}

/** What the attributes above a declaration say of it. */
interface Lead {
  startRow?: number;
  isCallback?: boolean;
  doc?: string | undefined;
}

const argumentsOf = (call: Node | null | undefined): Node[] =>
  childOf(call, "arguments")?.namedChildren.filter(({ type }) => type !== "comment") ?? [];
const blockOf = (call: Node): Node[] => [...itemsOf(childOf(call, "do_block"), BRANCHES)];
const attributeOf = (node: Node): Node | null =>
  node.type === "unary_operator" ? node.childForFieldName("operand") : null;
const operatorOf = (node: Node): string => (node.type === "binary_operator" ? fieldText(node, "operator") : "");

function docIn(attribute: Node | null | undefined): string | undefined {
  const [value] = argumentsOf(attribute);
  if (value?.type !== "string" && value?.type !== "sigil") return undefined;
  return firstSentence(value.text.replace(/^(~\w)?("""|'''|.)|("""|'''|.)$/g, ""));
}

/** A pattern as its name, or as the atom or struct that tells its clause from the others. */
function describeParameter(node: Node): string {
  const sides = [node.childForFieldName("left"), node.childForFieldName("right")].flatMap((side) => side ?? []);
  const [first] = node.namedChildren;
  if (operatorOf(node) === "\\\\" && first) return `${describeParameter(first)} \\\\ …`;
  if (operatorOf(node) === "=") return sides.find(({ type }) => type === "identifier")?.text ?? "…";
  if (node.type === "map") return `%${childOf(node, "struct")?.text ?? ""}{}`;
  if (node.type === "tuple" && first?.type === "atom") return `{${first.text}${node.namedChildCount > 1 ? ", …" : ""}}`;
  return /^(identifier|atom|nil|boolean|alias)$/.test(node.type) || node.text === "[]" ? node.text : "…";
}

/** Takes a head out of its guard or its return type. */
function headIn(call: Node): Node | undefined {
  let [head] = argumentsOf(call);
  while (head && /^(when|::)$/.test(operatorOf(head))) head = head.childForFieldName("left") ?? undefined;
  return head;
}

const nameIn = (head: Node): string => operatorOf(head) || fieldText(head, "target") || head.text;

function readFunction(node: Node, call: Node, isPrivate: boolean, module: Module, lead: Lead, out: Collector): void {
  const head = headIn(call);
  // A name that a macro computes is not known.
  if (!head || /^unquote\b/.test(head.text)) return;
  const name = nameIn(head);
  const parameters = (operatorOf(head) ? head.namedChildren : argumentsOf(head)).map(describeParameter);
  if (lead.isCallback) module.callbacks.add(name);
  const owner = { name: module.name, exported: !isPrivate && !module.callbacks.has(name) };
  out.declareMethod(node, owner, { name, head: `${name}(${parameters.join(", ")})`, ...lead });
}

function readModule(node: Node, keyword: string, outer: Module | undefined, out: Collector): void {
  const [first, options] = argumentsOf(node);
  if (!first || /^unquote\b/.test(first.text)) return;
  const items = blockOf(node);
  const isImplementation = keyword === "defimpl";
  const written = first.text.replace(/^__MODULE__\./, "");
  const fullName = outer && !isImplementation ? `${outer.fullName}.${written}` : written;
  const name = lastPartOf(written);
  const calls = items.map((item) => attributeOf(item) ?? item);
  const named = (pattern: RegExp): Node[] => calls.filter((call) => pattern.test(fieldText(call, "target")));
  const table = argumentsOf(named(/^schema$/)[0])[0]?.text.replaceAll('"', "");
  out.declare(node, {
    name,
    kind: keyword === "defprotocol" ? "type" : "class",
    exported: !isImplementation,
    owner: outer?.name,
    head: `${keyword} ${fullName}${options && isImplementation ? `, ${options.text}` : ""}${table ? ` (table ${table})` : ""}`,
    doc: docIn(named(/^moduledoc$/)[0]) ?? out.docAbove(node),
    bases: named(/^(use|behaviour)$/).flatMap((call) => argumentsOf(call)[0]?.text ?? []),
  });
  if (!isImplementation) provideModule(fullName, out);
  for (const field of named(/^(embedded_)?schema$/).flatMap(blockOf)) {
    out.labelKeys([argumentsOf(field)[0]?.text.replace(/^:/, "")]);
  }
  const module = {
    name: outer ? `${outer.name}.${name}` : name,
    exported: true,
    fullName,
    callbacks: new Set<string>(),
  };
  out.hideIf(isImplementation, () => readItems(items, module, out));
}

function readItems(items: readonly Node[], module: Module | undefined, out: Collector): void {
  out.nest(() => {
    let lead: Lead = {};
    for (const node of items) {
      if (node.type === "comment") continue;
      const attribute = attributeOf(node);
      const word = fieldText(attribute ?? node, "target");
      if (/^(doc|typedoc|spec|impl|deprecated|attr|slot)$/.test(word)) {
        lead.isCallback ||= word === "impl";
        lead.startRow ??= out.rowOf(node);
        lead.doc ??= word.endsWith("doc") ? docIn(attribute) : out.docAbove(node);
        continue;
      }
      const definition = FUNCTION.exec(word);
      if (/^def(module|protocol|impl)$/.test(word)) readModule(node, word, module, out);
      else if (/^(if|unless)$/.test(word)) readItems(blockOf(node), module, out);
      else if (module && definition) readFunction(node, node, definition[1] === "p", module, lead, out);
      else if (module && attribute && /^(macro)?callback$/.test(word))
        readFunction(node, attribute, false, module, lead, out);
      else if (module && attribute && /^(typep?|opaque)$/.test(word)) {
        const name = nameIn(headIn(attribute) ?? attribute);
        const type = { name, kind: "type", exported: word !== "typep", owner: module.name } as const;
        out.declare(node, { ...type, head: `@${word} ${name}`, ...lead });
      }
      lead = {};
    }
  });
}

function finish(root: Node, out: Collector): void {
  out.doc = out.namesakeDoc() ?? out.symbols.find(({ owner }) => !owner)?.doc ?? out.headerDoc();
  out.entry = out.symbols.some(({ bases }) => bases?.includes("Application")) || out.file.text.startsWith("#!");
  importModules(root, out);
  out.readRoutes(root, [phoenix], lowerElixir);
  for (const [, name] of out.matches(root, ENV_READ)) out.label("env", name);
}

export const elixir = defineReader({
  grammar: "elixir",
  syntax: "hash",
  recovery: { pattern: /^defmodule (?:\w+\.)*(\w+)/gm },
  declarations: (root, out) => readItems([...itemsOf(root)], undefined, out),
  finish,
  resolve: resolveModule,
});
