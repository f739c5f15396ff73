// A doc comment may stand before or after its declaration, and one `let` binds several names, so this is code and no query.
import { type ImportFact, type ImportTarget, type SourceTree, stemOf } from "@project-map/core-model";
import { fileTarget, nearest, packageTarget } from "../../resolution/targets.js";
import { firstSentence } from "../../text/doc-text.js";
import type { Collector, Declaration, Owner } from "../../tree-sitter/collector.js";
import { defineReader } from "../../tree-sitter/define-reader.js";
import { childOf, fieldText, itemsOf, type Node, textBetween, wordSet } from "../../tree-sitter/nodes.js";

const MODULE =
  /(?<![\w.'`])(?:(open!?|include)\s+([A-Z]\w*)|module (?!type)\w+ = ([A-Z]\w*)|([A-Z]\w*)(?=\.))(?:\.([A-Z]\w*))?/g;
const STANDARD_LIBRARY = wordSet(`
  Arg Array Atomic Bigarray Bool Buffer Bytes Char Digest Domain Effect Either Filename Float Format Fun Gc Hashtbl
  In_channel Int Int32 Int64 Lazy Lexing List ListLabels Map Marshal Mutex Obj Option Out_channel Printexc Printf Queue
  Random Result Scanf Seq Set Stack StdLabels Stdlib Str String Sys Thread Uchar Unix
`);

function docIn(comment: Node | null | undefined): string | undefined {
  if (comment?.type !== "comment") return undefined;
  // By convention a doc opens with an example call in brackets.
  return firstSentence(
    comment.text.replace(/^\(\*+|(?<!\*)\*+\)$/g, "").replace(/\[([^\][\n]*)\]|\{!(?:\w+[-:])?([^{}\n]*)\}/g, "$1$2"),
  );
}

function leadOf(node: Node, out: Collector): Pick<Declaration, "doc" | "startRow"> {
  const { previousNamedSibling: before, nextNamedSibling: after } = node;
  const touches = (a: Node | null, b: Node | null): boolean =>
    !!a && !!b && b.startPosition.row - a.endPosition.row <= 1;
  const isAbove = before?.type === "comment" && touches(before, node) && !touches(before.previousNamedSibling, before);
  if (isAbove) return { doc: docIn(before), startRow: out.rowOf(before) };
  return { doc: touches(node, after) && after?.text.startsWith("(**") ? docIn(after) : undefined };
}

function describeParameter({ text }: Node): string {
  return text.replace(/^([?~])\(\s*(\w+).*/s, "$1$2").replace(/^\{.*/s, "{…}");
}

function describe(part: Node): Pick<Declaration, "kind" | "head"> & { readonly nameNode: Node | null | undefined } {
  const named = childOf(
    part,
    "value_name",
    "parenthesized_operator",
    "module_name",
    "module_type_name",
    "class_name",
    "class_type_name",
  );
  switch (part.type) {
    case "let_binding": {
      const nameNode = part.childForFieldName("pattern")?.id === named?.id ? named : undefined;
      const parameters = part.namedChildren.filter(({ type }) => type === "parameter").map(describeParameter);
      const isFunction = parameters.length > 0 || /^fun/.test(part.childForFieldName("body")?.type ?? "");
      return { nameNode, kind: isFunction ? "function" : "constant", head: [named?.text, ...parameters].join(" ") };
    }
    case "value_specification":
    case "external": {
      const type = fieldText(part, "type");
      return { nameNode: named, kind: type.includes("->") ? "function" : "constant", head: `${named?.text} : ${type}` };
    }
    case "type_binding": {
      const nameNode = part.childForFieldName("name");
      return { nameNode, kind: "type", head: `type ${textBetween(part, part, nameNode)}${nameNode?.text}` };
    }
    case "constructor_declaration":
      return { nameNode: part.firstNamedChild, kind: "type", head: `exception ${part.firstNamedChild?.text}` };
    case "module_type_definition":
      return { nameNode: named, kind: "type", head: `module type ${named?.text}` };
    case "module_binding":
      return { nameNode: named, kind: "class", head: `module ${named?.text}` };
    default:
      return {
        nameNode: /^class_(type_)?binding$/.test(part.type) ? named : undefined,
        kind: "class",
        head: `class ${named?.text}`,
      };
  }
}

function readStructure(parent: Node | undefined, owner: Owner | undefined, out: Collector): void {
  for (const node of itemsOf(parent)) {
    if (node.type === "include_module") out.nest(() => readStructure(childOf(node, "structure"), owner, out));
    const parts = /^(value|type|module|exception|class|class_type)_definition$/.test(node.type)
      ? node.namedChildren
      : [node];
    for (const [at, part] of parts.entries()) {
      const { nameNode, kind, head } = describe(part);
      if (!nameNode) continue;
      const name = nameNode.text.replace(/^\(\s*|(?<!\s)\s*\)$/g, "");
      // `module T = Shop.Tax` only shortens a name, while `module Tax = Tax` passes one on.
      const isAlias = part.childForFieldName("body")?.type === "module_path";
      const exported =
        (owner?.exported ?? true) && !name.startsWith("_") && (!isAlias || fieldText(part, "body").endsWith(name));
      const lead = at === 0 ? leadOf(node, out) : { doc: undefined };
      const own = isAlias ? "reexport" : owner && kind === "function" ? "method" : kind;
      out.declare(parts.length === 1 ? node : part, {
        name,
        nameNode,
        kind: own,
        exported,
        owner: owner?.name,
        head,
        ...lead,
      });
      const inner = { name: owner ? `${owner.name}.${name}` : name, exported };
      out.nest(() => readStructure(childOf(part, "structure") ?? childOf(part, "signature"), inner, out));
    }
  }
}

function finish(root: Node, out: Collector): void {
  const comments = root.namedChildren.slice(
    0,
    root.namedChildren.findIndex(({ type }) => type !== "comment"),
  );
  const header = comments.filter(
    ({ nextNamedSibling, endPosition }) => (nextNamedSibling?.startPosition.row ?? 0) > endPosition.row + 1,
  );
  out.doc = header.map(docIn).find(Boolean);
  const module = stemOf(out.file.path).replace(/^./, (first) => first.toUpperCase());
  out.entry = module === "Main" && /^let (\(\)|_) =/m.test(out.file.text);
  if (out.file.path.endsWith(".ml")) out.provide(`ocaml:${module}`);
  const local = new Set(
    out.symbols.filter(({ kind }) => kind === "class" || kind === "reexport").map(({ name }) => name),
  );
  for (const [, verb, opened, aliased, used, inner] of out.matches(root, MODULE)) {
    const name = opened ?? aliased ?? used ?? "";
    if (name === module || (used && local.has(name))) continue;
    const bindings = [{ name: "*", as: verb ? undefined : name }];
    out.import(name, {
      bindings: verb || name.length > 1 ? bindings : [],
      names: inner ? [inner] : [],
      reexport: verb === "include",
    });
  }
}

/** A module is the file of its name. `Shop.Tax` may also be `tax.ml` in the library `shop`, which has no file of its own. */
function resolve({ specifier, names = [], bindings }: ImportFact, from: string, tree: SourceTree): ImportTarget[] {
  const find = (module: string): string | undefined => nearest(tree.providersOf(`ocaml:${module}`), from);
  const own = find(specifier);
  if (own || STANDARD_LIBRARY.has(specifier)) return fileTarget(own);
  const folder = new RegExp(`(^|/)(${specifier}|lib|src)/[^/]+$`, "i");
  const inside = names
    .flatMap((name) => find(name) ?? [])
    .filter(
      (path) => folder.test(path) && !STANDARD_LIBRARY.has(stemOf(path).replace(/^./, (first) => first.toUpperCase())),
    );
  if (inside.length > 0) return inside.flatMap(fileTarget);
  // A module that is only used may have come from an `open` or be a functor's argument.
  return bindings?.some(({ as }) => !as) ? packageTarget(specifier.toLowerCase()) : [];
}

export const ocaml = defineReader({
  grammar: ({ path }) => (path.endsWith(".mli") ? "ocaml_interface" : "ocaml"),
  syntax: "plain",
  recovery: { pattern: /^(?:let(?: rec)?|val) ([a-z]\w*)|^(?:type|module|exception)\b/gm },
  declarations: (root, out) => readStructure(root, undefined, out),
  finish,
  leaves: { accessSigns: [".", "#"] },
  resolve,
});
