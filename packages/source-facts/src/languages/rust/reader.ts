// Items inside macro calls have to be parsed again, and attributes beside an item decide what it is, so this is code
// and no query.
import type { SymbolKind } from "@project-map/core-model";
import { nameOf } from "@project-map/core-model";
import type { Collector, Owner } from "../../tree-sitter/collector.js";
import { defineReader } from "../../tree-sitter/define-reader.js";
import { childOf, fieldText, headOf, type Node, textBetween, textsOf } from "../../tree-sitter/nodes.js";
import { blank } from "../../tree-sitter/preprocessor.js";
import { docOf, type Item, itemsWithAttributes } from "./items.js";
import { labelCalls, labelItem } from "./labels.js";
import { resolveRust } from "./resolve.js";
import { attributes, rustAttributes } from "./routes/attributes.js";
import { axum } from "./routes/axum.js";
import { lowerRust } from "./routes/lower.js";
import { readUse } from "./use-tree.js";

const TYPES = new Map<string, SymbolKind>([
  ["struct_item", "class"],
  ["enum_item", "class"],
  ["union_item", "class"],
  ["trait_item", "class"],
  ["type_item", "type"],
]);
const TEST_ONLY = /#\[(cfg\((all\()?test\b|(\w+::)*test\b)/;
const HOLDS_ITEMS =
  /(?:^|[{};\]])[ \t]*(?:pub\b|(?:async |unsafe )*(?:fn|struct|enum|trait|type|impl|mod|use|const|static|macro_rules!)[ <])/m;
/** These hold templates or patterns that only look like items. */
const NOT_A_WRAPPER = /(^|::)(quote\w*|parse_quote\w*|stringify|proptest)$/;

interface Scope {
  /** The inline modules around the item. */
  readonly modules: readonly string[];
  /** Inside `impl` or `trait`. */
  readonly owner?: Owner;
  readonly inTrait?: boolean;
  /** The trait that the `impl` around the item is for. */
  readonly bases?: readonly string[];
}

function isPublic(node: Node): boolean {
  return /^pub(?!\(self\))/.test(childOf(node, "visibility_modifier")?.text ?? "");
}

/**
 * Only the root of a binary crate has a program's `main`, and a root at an unusual path is the manifest's to name. A macro
 * may give it parameters. Cargo runs `build.rs`, and no user does.
 */
function startsProgram(main: Node, attributes: string, path: string): boolean {
  if (!/^\(\s*\)$/.test(fieldText(main, "parameters")) && !/\bmain\b/.test(attributes)) return false;
  if (/(^|\/)(main|(bin|examples|benches|tests)\/[^/]+)\.rs$/.test(path)) return true;
  return !/(^|\/)src\//.test(path) && !isPublic(main) && !/^(build|lib|mod)\.rs$/.test(nameOf(path));
}

function readFunction({ node, attributes, doc, first }: Item, scope: Scope, out: Collector): void {
  const startRow = out.rowOf(first);
  const name = fieldText(node, "name");
  const head = headOf(node);
  if (!scope.owner) {
    const derived = /proc_macro_derive\(\s*(\w+)/.exec(attributes)?.[1];
    out.declare(node, { name, kind: "function", exported: isPublic(node), head, doc, startRow });
    if (derived) out.label("key", derived);
    if (name === "main" && scope.modules.length === 0 && startsProgram(node, attributes, out.file.path))
      out.entry = true;
  } else {
    const exported = scope.owner.exported && (scope.inTrait === true || isPublic(node));
    out.declareMethod(node, { ...scope.owner, exported }, { name, head, doc, startRow, bases: scope.bases });
  }
}

function readModule({ node, attributes, doc }: Item, scope: Scope, out: Collector): void {
  const name = fieldText(node, "name");
  const body = node.childForFieldName("body");
  // A private `mod x;` is plumbing: the import says all there is to say.
  if (isPublic(node) || body)
    out.declare(node, { name, kind: "module", exported: isPublic(node), head: `mod ${name}`, doc });
  const path = /#\[path\s*=\s*"([^"]+)"/.exec(attributes)?.[1];
  if (body) readItems(body, { modules: [...scope.modules, name] }, out);
  else
    out.import(path ? `./${path}` : ["self", ...scope.modules, name].join("::"), {
      bindings: [{ name: "*", as: name }],
    });
}

/** Two common macros have a syntax of their own. Each branch of `cfg_if!` becomes a wrapper in its turn. */
function asItems(macro: string, inner: string): string {
  if (macro.endsWith("lazy_static")) return inner.replace(/\bstatic ref /g, "static ");
  if (!macro.endsWith("cfg_if")) return inner;
  return inner.replace(
    /\b(?:else\s+)?if\s+#\[cfg[^{]{0,2000}\{|\belse\s*\{/g,
    (opening) => `branch!${blank(opening)}{`,
  );
}

function readMacroCall(node: Node, scope: Scope, out: Collector): void {
  const tokens = node.lastNamedChild;
  if (tokens?.type !== "token_tree" || NOT_A_WRAPPER.test(fieldText(node, "macro"))) return;
  const inner = tokens.text.slice(1, -1);
  if (!HOLDS_ITEMS.test(inner)) return;
  const items = asItems(fieldText(node, "macro"), inner);
  out.read(items, out.rowOf(tokens), (root) => readItems(root, scope, out));
}

function readItem(item: Item, scope: Scope, out: Collector): void {
  const { node, attributes, doc } = item;
  const name = fieldText(node, "name");
  const body = node.childForFieldName("body");
  const kind = TYPES.get(node.type);
  const startRow = out.rowOf(item.first);
  if (node.type.startsWith("function_")) readFunction(item, scope, out);
  else if (node.type === "macro_invocation") readMacroCall(node, scope, out);
  else if (scope.owner) return;
  else if (kind) {
    const exported = isPublic(node);
    const end = body ?? node.childForFieldName("type");
    const head = `${node.type.replace("_item", "")} ${textBetween(node, node.childForFieldName("name"), end)}`;
    out.declare(node, { name, kind, exported, head, doc, startRow, bases: textsOf(node.childForFieldName("bounds")) });
    if (node.type === "trait_item") readItems(body, { ...scope, owner: { name, exported }, inTrait: true }, out);
  } else if (node.type === "const_item" || node.type === "static_item") {
    const head = `${node.type.replace("_item", "")} ${name}: ${fieldText(node, "type")}`;
    out.declare(node, { name, kind: "constant", exported: isPublic(node), head, doc, startRow });
  } else if (node.type === "macro_definition") {
    out.declare(node, {
      name,
      kind: "function",
      exported: attributes.includes("macro_export"),
      head: `${name}!`,
      doc,
      startRow,
    });
  } else if (node.type === "impl_item") {
    const owner = /\b\w+(?=\s*(<|$))/.exec(fieldText(node, "type"))?.[0] ?? fieldText(node, "type");
    readItems(
      body,
      { ...scope, owner: { name: owner, exported: !out.isPrivateType(owner) }, bases: [fieldText(node, "trait")] },
      out,
    );
  } else if (node.type === "mod_item") readModule(item, scope, out);
  else if (node.type === "foreign_mod_item") readItems(body, scope, out);
  else if (node.type === "use_declaration") readUse(node, scope.modules, isPublic(node), out);
  else if (node.type === "extern_crate_declaration") out.import(name);
}

function readItems(parent: Node | null, scope: Scope, out: Collector): void {
  out.nest(() => {
    for (const item of itemsWithAttributes(parent)) {
      if (item.node.type.endsWith("_item")) out.markRead(item.node);
      out.hideIf(TEST_ONLY.test(item.attributes), () => {
        readItem(item, scope, out);
        labelItem(item, out);
      });
    }
  });
}

function finish(root: Node, out: Collector): void {
  const comments = root.namedChildren.filter(({ type }) => type.endsWith("_comment")).map(({ text }) => text);
  out.doc = docOf(comments.filter((text) => /^\/[/*]!/.test(text)));
  labelCalls(root, out);
  out.readRoutes(root, [axum, attributes], (tree) => lowerRust(tree, out.result().imports ?? []), rustAttributes);
}

export const rust = defineReader({
  grammar: "rust",
  syntax: "plain",
  declarations: (root, out) => readItems(root, { modules: [] }, out),
  finish,
  occurrences: async () => (await import("./occurrences.js")).occurrences,
  resolve: resolveRust,
});
