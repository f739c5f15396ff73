// Only keys, titles and descriptions are read. Examples and defaults may hold real tokens and people's data.
import type { Node } from "yaml";
import type { Extracted, Reader, SourceFile } from "../../language.js";
import { textOf } from "../../manifests/manifest.js";
import { SchemaText, withFields } from "../../schemas/schema-text.js";
import { firstSentence } from "../../text/doc-text.js";
import { VERB, VERSION } from "./operations.js";

async function extract({ text }: SourceFile): Promise<Extracted> {
  if (!VERSION.test(text)) return {};
  const { default: yaml } = await import("yaml");
  const { contents, errors } = yaml.parseDocument(text, { uniqueKeys: false });
  // The parser's own message quotes the file.
  if (errors[0]) return { problem: `syntax error at line ${errors[0].linePos?.[0].line ?? 1}` };
  const at = (node: unknown, ...keys: string[]): unknown => (yaml.isMap(node) ? node.getIn(keys) : undefined);
  if (!at(contents, "openapi") && !at(contents, "swagger")) return {};
  const entriesOf = (node: unknown) =>
    (yaml.isMap<Node, Node | null>(node) ? node.items : []).map(({ key, value }) => ({
      key: String(key),
      value,
      from: key?.range?.[0] ?? 0,
      to: text.slice(0, value?.range?.[1] ?? 0).trimEnd().length - 1,
    }));
  const docOf = (node: unknown): string | undefined =>
    firstSentence(textOf(at(node, "summary")) ?? textOf(at(node, "description")) ?? "");

  const out = new SchemaText(text, "#");
  for (const path of entriesOf(at(contents, "paths"))) {
    for (const { key, value, from, to } of entriesOf(path.value).filter((entry) => VERB.test(entry.key))) {
      const request = `${key.toUpperCase()} ${path.key}`;
      const id = textOf(at(value, "operationId"));
      out.declare(from, to, {
        name: id ?? request,
        kind: "function",
        signature: id ? `${id}: ${request}` : request,
        doc: docOf(value),
      });
    }
  }
  for (const { key, value, from, to } of entriesOf(
    at(contents, "components", "schemas") ?? at(contents, "definitions"),
  )) {
    const fields = entriesOf(at(value, "properties")).map((property) => property.key);
    out.declare(from, to, {
      name: key,
      kind: "type",
      signature: withFields(`schema ${key}`, fields),
      doc: docOf(value),
    });
  }
  return {
    doc: firstSentence(textOf(at(contents, "info", "title")) ?? ""),
    symbols: out.symbols.sort((a, b) => a.line - b.line),
  };
}

export const openapi: Reader = { extract, resolve: () => [] };
