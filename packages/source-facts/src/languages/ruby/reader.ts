// `private` is a call that applies to what follows it, or to names given elsewhere, so this is code and no query.
import { type Collector, EVERY_NAME, type Owner } from "../../tree-sitter/collector.js";
import { defineReader } from "../../tree-sitter/define-reader.js";
import { fieldText, itemsOf, type Node, textsOf, unquote, wordSet } from "../../tree-sitter/nodes.js";
import { autoload } from "./autoload.js";
import { resolveRequire } from "./resolve.js";
import { lowerRuby } from "./routes/lower.js";
import { rails } from "./routes/rails.js";
import { sinatra } from "./routes/sinatra.js";

const WRAPPERS = wordSet("body_statement if unless elsif else then begin rescue ensure if_modifier unless_modifier");
const REQUIRE = /\b(require_relative|require|autoload)[ (]+(?::\w+,\s*)?["']([^"'#\n]+)["']/g;
const COMMAND = /\bdesc[ (]+["']([\w:-]+)(?![\w:-])[^"'\n]*["'],\s*(["'])(.{1,1000}?)\2/g;
const TASK = /\b(?:desc[ (]+(["'])(.{1,500})\1\)?\s+)?task[ (]+[:"']?([a-z][\w:]*\w)(?<=^[ \t]*task.{0,200})/gm;
const FLAG = /\.on\(?\s*(?:["']-\w[^"']*["'],\s*)?["'](--\w[\w-]*)/g;
const MAIN_GUARD = /__FILE__ == \$(0|PROGRAM_NAME)|\$(0|PROGRAM_NAME) == __FILE__/;

function readMethod(node: Node, owner: Owner | undefined, out: Collector): void {
  const name = fieldText(node, "name");
  const parameters = fieldText(node, "parameters").replace(/^[^(].*/s, "($&)");
  // A keyword's default follows a colon, which the shared tidying would take for a type.
  const defaults = node
    .childForFieldName("parameters")
    ?.namedChildren.filter(({ type }) => type === "keyword_parameter");
  const bare = (defaults ?? []).reduce(
    (text, keyword) =>
      text.replace(keyword.text, `${fieldText(keyword, "name")}:${fieldText(keyword, "value") && " …"}`),
    parameters,
  );
  const head = name + bare;
  if (owner) out.declareMethod(node, owner, { name, head });
  else out.declare(node, { name, kind: "function", exported: true, head });
}

/** `module A; class B` is how a file places B. A module without methods is an export only of its own file. */
function isNamespace(node: Node, name: string, out: Collector): boolean {
  const members = [...itemsOf(node.childForFieldName("body"), WRAPPERS)];
  const hasMethods = members.some(
    ({ type, text }) => /method$|^singleton_class$/.test(type) || /^class_methods\b/.test(text),
  );
  return node.type === "module" && !hasMethods && !out.isNamesake(name);
}

function readType(node: Node, out: Collector): void {
  const name = fieldText(node, "name").replace(/^.*::/, "");
  const base = fieldText(node, "superclass").replace(/\(.*/s, "");
  const head = `${node.type} ${fieldText(node, "name")} ${base}`;
  const exported = !isNamespace(node, name, out);
  const mixins = [...itemsOf(node.childForFieldName("body"))]
    .filter((call) => call.type === "call" && /^(include|extend|prepend)$/.test(fieldText(call, "method")))
    .flatMap((call) => textsOf(call.childForFieldName("arguments")));
  const bases = [...textsOf(node.childForFieldName("superclass")), ...mixins].map((text) => text.replace(/^::/, ""));
  out.declare(node, { name, kind: node.type === "class" ? "class" : "module", exported, head, bases });
  out.nest(() => readBody(node.childForFieldName("body"), exported ? { name, exported } : undefined, out));
}

function readConstant(node: Node, owner: Owner | undefined, out: Collector): void {
  if (node.childForFieldName("left")?.type !== "constant") return;
  const name = fieldText(node, "left");
  const value = node.childForFieldName("right");
  if (/^(Struct\.new|Class\.new|Data\.define)\b/.test(value?.text ?? "")) {
    out.declare(node, { name, kind: "class", exported: true, head: `class ${name}` });
    const block = value?.childForFieldName("block")?.childForFieldName("body") ?? null;
    out.nest(() => readBody(block, { name, exported: true }, out));
  } else out.declare(node, { name, kind: "constant", exported: true, owner: owner?.name });
  const table = value?.childForFieldName("receiver") ?? value;
  const keys = table?.type === "hash" ? table.namedChildren.map((pair) => fieldText(pair, "key")) : [];
  out.labelKeys(keys.map((key) => unquote(key) ?? key.replace(/^:/, "")));
}

function readBody(body: Node | null, owner: Owner | undefined, out: Collector): void {
  const items = [...itemsOf(body, WRAPPERS)];
  const hiding = items.filter((node) => node.type === "call" && /^(private|protected)/.test(fieldText(node, "method")));
  const hidden = new Set(
    hiding.flatMap((call) => [...itemsOf(call.childForFieldName("arguments"))].map(({ text }) => text)),
  );
  let isPublic = true;
  for (const node of items) {
    if (node.type === "identifier" && /^(public|private|protected)$/.test(node.text)) isPublic = node.text === "public";
    const isHidden = hidden.has(`:${fieldText(node, "name") || fieldText(node, "left")}`) || hiding.includes(node);
    out.hideIf(isHidden || (node.type === "method" && !isPublic), () => readItem(node, owner, out));
  }
}

function readItem(node: Node, owner: Owner | undefined, out: Collector): void {
  if (node.type === "class" || node.type === "module") readType(node, out);
  else if (node.type === "singleton_method" || node.type === "method") readMethod(node, owner, out);
  else if (node.type === "singleton_class") out.nest(() => readBody(node.childForFieldName("body"), owner, out));
  else if (node.type === "assignment") readConstant(node, owner, out);
  else if (node.type === "call" && fieldText(node, "method") === "class_methods") {
    const block = node.childForFieldName("block")?.childForFieldName("body") ?? null;
    out.nest(() => readBody(block, owner, out));
  } else if (node.type === "call" && /^(private|protected)/.test(fieldText(node, "method"))) {
    out.nest(() => readBody(node.childForFieldName("arguments"), owner, out));
  }
}

function finish(root: Node, out: Collector): void {
  out.doc = out.namesakeDoc() ?? out.headerDoc();
  out.entry = MAIN_GUARD.test(out.file.text);
  const feature = /(?:^|\/)lib\/(.+)\.rb$/.exec(out.file.path)?.[1];
  if (feature) out.provide(`ruby:${feature}`);
  for (const [, method, path = ""] of out.matches(root, REQUIRE)) {
    out.import(method === "require_relative" && !path.startsWith(".") ? `./${path}` : path, {
      bindings: EVERY_NAME,
      reexport: true,
    });
  }
  out.readRoutes(root, [rails, sinatra], lowerRuby);
  for (const [, name, , help] of out.matches(root, COMMAND)) out.label("command", name, help);
  for (const [, , help, name] of out.matches(root, TASK)) out.label("command", name, help);
  for (const [, flag] of out.matches(root, FLAG)) out.label("flag", flag);
}

export const ruby = defineReader({
  grammar: "ruby",
  syntax: "hash",
  declarations: (root, out) => readBody(root, undefined, out),
  finish,
  occurrences: async () => (await import("./occurrences.js")).occurrences,
  resolve: resolveRequire,
  implied: autoload,
});
