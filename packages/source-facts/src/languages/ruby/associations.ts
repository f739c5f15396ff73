import { singularOf } from "@project-map/core-model";
import { fieldText, type Node, unquote } from "../../tree-sitter/nodes.js";

/** `has_many :line_items` names `LineItem`. */
export function modelOf(call: Node | null | undefined): string | undefined {
  const [first, ...rest] = call?.childForFieldName("arguments")?.namedChildren ?? [];
  if (first?.type !== "simple_symbol") return undefined;
  const options = new Map(rest.map((pair) => [fieldText(pair, "key").replace(":", ""), fieldText(pair, "value")]));
  if (options.has("class_name")) return unquote(options.get("class_name"));
  if (options.has("polymorphic") || options.has("through")) return undefined;
  const name = first.text.slice(1);
  const singular = fieldText(call, "method") === "has_many" ? singularOf(name) : name;
  return singular.replace(/(?:^|_)(\w)/g, (_, letter: string) => letter.toUpperCase());
}
