// The export list decides what is public, and a function is its signature and all its clauses, so this is code and no query.
import type { ImportFact, ImportTarget, SourceTree } from "@project-map/core-model";
import { fileTarget, nearest, packageTarget } from "../../resolution/targets.js";
import { firstSentence } from "../../text/doc-text.js";
import type { Collector } from "../../tree-sitter/collector.js";
import { defineReader } from "../../tree-sitter/define-reader.js";
import { childOf, fieldText, itemsOf, type Node, textBetween, textsOf, wordSet } from "../../tree-sitter/nodes.js";
import { blank } from "../../tree-sitter/preprocessor.js";

const WRAPPERS = wordSet("declarations imports");
const TYPE = /^(data_type|newtype|type_synomym|type_family|data_family|class)$/;
/** These mostly hold the standard library, and say nothing of which package a module is in. */
const COMMON_ROOTS =
  /^(Prelude|Data|Control|System|GHC|Foreign|Numeric|Debug|Type|Unsafe|Text\.(Read|Printf|Show)|Paths_\w+)(\.|$)/;

const bare = (name: string): string => name.replace(/^\((.+)\)$/, "$1");

function haddockIn(comment: string): string | undefined {
  const text = comment.replace(/^\{-\s*\|?|-\}$|^[ \t]*--+ ?\|?/gm, "");
  const description = /^[ \t]*Description\s*:(.+)/m.exec(text)?.[1];
  return firstSentence(
    (
      description ??
      text.replace(/^[ \t]*(Module|Copyright|Licen[sc]e|Maintainer|Stability|Portability)\s*:.*(\n {6,}.*)*/gm, "")
    ).replace(/(?<!\w)['@](\w[^'@\n]*)['@]/g, "$1"),
  );
}

/** The grammar hangs a comment on whatever came before it, so it is looked for by its place. */
function leadOf(node: Node, out: Collector): { doc: string | undefined; startRow?: number } {
  let row = node.startPosition.row;
  while (/^(\{-#.*#-\})?\s*$/.test(out.lines[out.rowOf(node) - node.startPosition.row + row - 1] ?? "x")) row--;
  const above =
    row > 0 ? node.tree.rootNode.descendantForPosition({ row: row - 1, column: node.startPosition.column + 1 }) : null;
  if (above?.type !== "haddock" || !/^(--|\{-)\s*\|/.test(above.text)) return { doc: out.docAbove(node) };
  return { doc: haddockIn(above.text), startRow: out.rowOf(above) };
}

function namesOf(node: Node): string[] {
  const signature = node.type === "pattern_synonym" ? childOf(node, "signature") : node;
  const name =
    fieldText(signature, "name") ||
    fieldText(signature, "synonym") ||
    fieldText(childOf(signature, "infix"), "operator");
  return name ? [bare(name).replaceAll("`", "")] : textsOf(signature?.childForFieldName("names")).map(bare);
}

function readDeclarations(root: Node, out: Collector): void {
  const list = childOf(root, "header")?.childForFieldName("exports");
  const entries = list?.namedChildren ?? [];
  const own = `module ${fieldText(childOf(root, "header"), "module")}`;
  const names = new Set(
    entries.map(({ text }) => bare(text.replace(/^(type|pattern)\s+|(?<=[\w')])\s*\([^()]*\)$/g, ""))),
  );
  const isPublic = (name: string): boolean => !list || names.has(name) || names.has(own);
  const seen = new Set<string>();
  let last: string | undefined;
  for (const node of itemsOf(root, WRAPPERS)) {
    if (TYPE.test(node.type)) readType(node, isPublic, out);
    else if (node.type === "import") readImport(node, names, out);
    else if (/^(signature|function|bind|pattern_synonym)$/.test(node.type)) {
      for (const name of namesOf(node)) {
        const type = fieldText(node, "type");
        if (!seen.has(name) || (name !== last && node.type !== "signature")) {
          out.declare(node, {
            name,
            kind: "function",
            exported: isPublic(name),
            head: type ? `${name} :: ${type}` : name,
            ...leadOf(node, out),
          });
        } else out.extendLast(node, Number.POSITIVE_INFINITY);
        seen.add(name);
        last = name;
      }
    }
  }
}

function readType(node: Node, isPublic: (name: string) => boolean, out: Collector): void {
  const [name] = namesOf(node);
  if (!name) return;
  const exported = isPublic(name);
  const head = textBetween(node, node).split(/\s(?:=|where|deriving|::)\s/)[0];
  const kind = /^(data_type|newtype)$/.test(node.type) ? "class" : "type";
  out.declare(node, { name, kind, exported, head, ...leadOf(node, out) });
  for (const member of itemsOf(node.childForFieldName("declarations"))) {
    for (const method of member.type === "signature" ? namesOf(member) : []) {
      out.declareMethod(member, { name, exported }, { name: method, head: member.text, ...leadOf(member, out) });
    }
  }
}

function readImport(node: Node, exported: ReadonlySet<string>, out: Collector): void {
  const module = fieldText(node, "module");
  const as = fieldText(node, "alias") || undefined;
  const names = /\bhiding\b/.test(node.text) ? [] : textsOf(node.childForFieldName("names"));
  const bindings =
    as || names.length === 0
      ? [{ name: "*", as }]
      : names.map((name) => ({ name: bare(name.replace(/(?<=\w)\s*\(.*/s, "")) }));
  out.import(module, { bindings, reexport: exported.has(`module ${as ?? module}`) });
}

function finish(root: Node, out: Collector): void {
  const header = childOf(root, "header");
  const module = fieldText(header, "module") || "Main";
  const comment = root.namedChildren.find(
    ({ type, startIndex }) => type === "haddock" && startIndex < (header?.startIndex ?? 0),
  );
  out.doc = (comment && haddockIn(comment.text)) ?? out.namesakeDoc();
  out.entry = module === "Main" && out.symbols.some(({ name }) => name === "main");
  out.provide(`haskell:${module}`);
}

function resolve({ specifier }: ImportFact, from: string, tree: SourceTree): ImportTarget[] {
  const file = nearest(tree.providersOf(`haskell:${specifier}`), from);
  if (file) return fileTarget(file);
  return COMMON_ROOTS.test(specifier) ? [] : packageTarget(specifier.split(".").slice(0, 2).join("."));
}

export const haskell = defineReader({
  grammar: "haskell",
  syntax: "dash",
  prepare: (text) => text.replace(/^#[ \t]*(if|el|endif|define|include|undef).*/gm, blank),
  recovery: {
    pattern: /^([a-z][\w']*) ::|^(?:data|newtype|type) ([A-Z]\w*)/gm,
  },
  declarations: readDeclarations,
  finish,
  resolve,
});
