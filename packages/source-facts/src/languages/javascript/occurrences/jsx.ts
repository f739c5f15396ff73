// An element is a call of its component, with one object of its attributes.
import type * as t from "@babel/types";
import type { TermId } from "../../../occurrences/terms.js";
import { readTypeArguments } from "./annotations.js";
import { endOf, spanOf, startOf, type Walk } from "./walk.js";

function readTag(walk: Walk, node: t.JSXIdentifier | t.JSXMemberExpression): TermId {
  if (node.type === "JSXMemberExpression") {
    return walk.name({ name: node.property.name, at: startOf(node.property) }, "value", readTag(walk, node.object));
  }
  const at = startOf(node);
  return node.name === "this" ? walk.readSelf("self", at) : walk.name({ name: node.name, at });
}

/** A tag in lower case is one of HTML, whatever is in scope. */
function isComponent(node: t.JSXOpeningElement["name"]): node is t.JSXIdentifier | t.JSXMemberExpression {
  return node.type === "JSXMemberExpression" || (node.type === "JSXIdentifier" && !/^[a-z]/.test(node.name));
}

function readAttributes(walk: Walk, node: t.JSXOpeningElement): TermId {
  const { terms } = walk;
  const start = endOf(node.name);
  const object = terms.declare({ form: "object", at: start, start, end: endOf(node) });
  const bases: TermId[] = [];
  for (const attribute of node.attributes) {
    if (attribute.type === "JSXSpreadAttribute") bases.push(walk.expression(attribute.argument));
    else {
      const values = [walk.expression(attribute.value)];
      const named = walk.nameOf(attribute.name);
      if (named) terms.declare({ form: "field", ...named, ...spanOf(attribute) }, { values });
    }
  }
  if (bases.length > 0) terms.describe(object, { bases });
  for (const base of bases) terms.get(base).parent ??= object;
  return object;
}

function readHtmlTag(walk: Walk, { name, attributes }: t.JSXOpeningElement): void {
  walk.terms.text(startOf(name), endOf(name));
  for (const attribute of attributes) {
    if (attribute.type === "JSXAttribute") walk.terms.text(startOf(attribute.name), endOf(attribute.name));
    walk.expression(attribute.type === "JSXAttribute" ? attribute.value : attribute.argument);
  }
}

export function readElement(walk: Walk, node: t.JSXElement | t.JSXFragment): TermId {
  const { terms } = walk;
  for (const child of node.children) walk.expression(child);
  if (node.type === "JSXFragment") return terms.plain;
  const { openingElement: opening, closingElement: closing } = node;
  if (closing && isComponent(closing.name)) readTag(walk, closing.name);
  else if (closing) terms.text(startOf(closing), endOf(closing));
  if (isComponent(opening.name)) {
    const [callee, typeArguments] = [readTag(walk, opening.name), readTypeArguments(walk, opening)];
    const given = [readAttributes(walk, opening)];
    terms.add({ kind: "call", at: startOf(node), end: endOf(opening), callee, arguments: given, typeArguments });
  } else readHtmlTag(walk, opening);
  return terms.plain;
}
