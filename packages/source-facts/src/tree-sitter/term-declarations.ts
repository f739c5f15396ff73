// The main captures of `occurrences.scm` that declare something.
import type { Placement } from "../occurrences/bind-names.js";
import type { Form, Span, TermId } from "../occurrences/terms.js";
import type { Node } from "./nodes.js";
import type { TermItem } from "./term-items.js";
import { bindPattern, readSource } from "./term-patterns.js";
import type { ReadItem } from "./term-rules.js";

function extentOf(item: TermItem): { start: number; end: number } {
  const { startIndex, endIndex } = item.node;
  // Some grammars make a function's body the sibling of its head.
  return { start: startIndex, end: Math.max(endIndex, item.all("body").at(-1)?.endIndex ?? 0) };
}

function reachOf(item: TermItem): Placement["reach"] {
  return item.settings.reach as Placement["reach"];
}

/** A function or a type. It has at most one name, and its parameters and members are items of their own. */
function withBody(form: Form): ReadItem {
  return (item, terms) => {
    const { out } = terms;
    const [nameNode] = form === "extension" || item.has("anonymous") ? [] : item.parts("name");
    const { start, end } = extentOf(item);
    const name = item.settings.name ?? (nameNode && terms.text(nameNode));
    const id = out.declare({ form, name, at: nameNode?.startIndex ?? start, start, end, reach: reachOf(item) });
    if (nameNode) terms.claim(nameNode, id);
    const implicit = item.settings.implicit;
    if (implicit) out.declare({ form: "parameter", name: implicit, at: start, start, end: start });
    const [type] = form === "function" || form === "alias" ? item.parts("type") : [];
    const [owner] = item.all("owner");
    const bases = item.list("base").map((node) => terms.type(node));
    out.describe(id, {
      head: form === "function" && nameNode ? [nameNode.endIndex, item.parts("body")[0]?.startIndex ?? end] : undefined,
      type: type && terms.type(type),
      values: item.all("value").length > 0 ? item.all("value").map((node) => terms.value(node)) : undefined,
      owner: owner && terms.type(owner),
      bases: bases.length > 0 ? bases : undefined,
    });
    return id;
  };
}

/** Variables and their like. One item may declare several, by several names or by a pattern. */
function withValue(form: Form): ReadItem {
  return (item, terms) => {
    const { out } = terms;
    const { start, end } = extentOf(item);
    const [written] = item.parts("type");
    const element = written && terms.type(written);
    const type = item.has("rest") && element !== undefined ? out.add({ kind: "list", parts: [element] }) : element;
    const valueNodes = item.parts("value");
    const source = readSource(item, terms);
    const [owner] = item.all("owner");
    const head: Span | undefined = written && [written.startIndex, written.endIndex];
    const declare = (node: Node | undefined, as: Form, typed?: TermId, value?: TermId): TermId => {
      const from = item.has("hoisted") ? 0 : Math.max(node?.endIndex ?? 0, valueNodes.at(-1)?.endIndex ?? 0);
      const hasBody = item.all("body").length > 0;
      const [name, at] = [node && terms.text(node), node?.startIndex ?? start];
      const id = out.declare(
        { form: as, name, at, start, end, from: as === "type-parameter" ? 0 : from, reach: reachOf(item), hasBody },
        {
          head: as === "parameter" ? undefined : head,
          type: typed,
          values: value === undefined ? undefined : [value],
          owner: owner && terms.type(owner),
          isPrivate: (as === "field" && name !== undefined && terms.isPrivate(name, item.node)) || undefined,
          isRest: item.has("rest") || undefined,
          isOptional: (as === "parameter" && (item.has("optional") || value !== undefined)) || undefined,
        },
      );
      if (node) terms.claim(node, id);
      return id;
    };
    const names = item.parts("name");
    if (names.length > 0) return names.map((node) => declare(node, form, type, source))[0];
    const [pattern] = item.parts("pattern");
    if (pattern && terms.itemOf(pattern, "identifier")) return declare(pattern, form, type, source);
    const whole = form === "parameter" ? declare(undefined, form, type, source) : (type ?? source ?? out.unknown);
    if (pattern) {
      bindPattern(pattern, whole, terms, (node, part) => {
        if (terms.itemOf(node, "identifier")) declare(node, form === "parameter" ? "variable" : form, undefined, part);
      });
    }
    return whole;
  };
}

export const DECLARATIONS: Readonly<Record<string, ReadItem>> = {
  function: withBody("function"),
  class: withBody("class"),
  interface: withBody("interface"),
  alias: withBody("alias"),
  module: withBody("module"),
  extension: withBody("extension"),
  field: withValue("field"),
  case: withValue("case"),
  variable: withValue("variable"),
  parameter: withValue("parameter"),
  "type-parameter": withValue("type-parameter"),
};
