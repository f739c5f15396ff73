// Only paths, verbs, prefixes and the names of controllers are read. Other values, such as defaults, may be secrets.
import type { Node } from "yaml";
import type { Reader } from "../../../language.js";
import { type Table, tableAt, textOf } from "../../../manifests/manifest.js";
import { text as literal } from "../../../routes/code.js";
import { RouteCollector } from "../../../routes/collector.js";
import { withLeadingSlash } from "../../../routes/paths.js";
import { handlerOf } from "./chains.js";
import { addImport, routesFileRouter, withoutParameters } from "./symfony-imports.js";

/** A text, a list of texts, or one for each language. */
function textsIn(value: unknown): string[] {
  return (value && typeof value === "object" ? Object.values(value) : [value]).filter((one) => typeof one === "string");
}

function addEntry(entry: Table, line: number, on: string, from: string, out: RouteCollector): void {
  const resource = textOf(entry.resource) ?? textOf(tableAt(entry.resource).path);
  if (resource) {
    const prefixes = entry.prefix ? textsIn(entry.prefix) : [""];
    const isBare = entry.trailing_slash_on_root === false;
    addImport({ resource, prefixes, excluded: textsIn(entry.exclude), isBare, line }, on, from, out);
    return;
  }
  const controller = textOf(entry.controller) ?? textOf(tableAt(entry.defaults)._controller);
  const handler = controller && /^[\w\\.:]+$/.test(controller) ? handlerOf(literal(controller)) : undefined;
  const verbs = textsIn(entry.methods).flatMap((verb) => verb.split("|"));
  for (const path of textsIn(entry.path))
    out.route(verbs, { on, path: withLeadingSlash(withoutParameters(path)) || "/", handler, line });
}

/** What an entry of Symfony's may hold. Other tools have a `routes.yaml` too. */
const KEYS =
  /^(path|controller|methods|defaults|requirements|options|host|schemes|condition|locale|format|utf8|stateless|alias|deprecated|resource|type|prefix|name_prefix|exclude|namespace|trailing_slash_on_root)$/;

export const symfonyYaml: Reader = {
  async extract({ path, text }) {
    if (!/\b(resource|_?controller)\s*:/.test(text)) return {};
    const { default: yaml } = await import("yaml");
    const lineCounter = new yaml.LineCounter();
    const document = yaml.parseDocument(text, { uniqueKeys: false, lineCounter, logLevel: "silent", merge: true });
    // The parser's own message quotes the file.
    if (document.errors[0]) return { problem: `syntax error at line ${document.errors[0].linePos?.[0].line ?? 1}` };
    const out = new RouteCollector();
    const on = routesFileRouter(path, out);
    const read = (node: unknown): void => {
      for (const { key, value } of yaml.isMap<Node, Node | null>(node) ? node.items : []) {
        if (/^when@(?!test)/.test(String(key))) read(value);
        const entry = tableAt(value?.toJS(document));
        const { line } = lineCounter.linePos(key?.range?.[0] ?? 0);
        if (Object.keys(entry).every((one) => KEYS.test(one))) addEntry(entry, line, on, path, out);
      }
    };
    read(document.contents);
    return { routing: out.result() };
  },
  resolve: () => [],
};
