// Variables and assignments. A pattern is taken apart into variables, each of whose values is a member or an item.
import type * as t from "@babel/types";
import type { Placement } from "../../../occurrences/bind-names.js";
import type { TermId } from "../../../occurrences/terms.js";
import { readAnnotation } from "./annotations.js";
import { endOf, spanOf, startOf, type Walk } from "./walk.js";

/** Calls `give` for each variable or member that the pattern fills. */
function takeApart(walk: Walk, node: t.Node, value: TermId, give: (target: t.Node, value: TermId) => void): void {
  const { terms } = walk;
  switch (node.type) {
    case "ObjectPattern":
      for (const property of node.properties) {
        if (property.type === "RestElement") {
          takeApart(walk, property.argument, terms.add({ kind: "either", parts: [value] }), give);
          continue;
        }
        const named = property.computed ? undefined : walk.nameOf(property.key);
        const part = named
          ? walk.name(named, "value", value)
          : terms.add({ kind: "index", of: value, key: walk.expression(property.key) });
        takeApart(walk, property.value, part, give);
      }
      break;
    case "ArrayPattern":
      for (const [position, element] of node.elements.entries()) {
        if (element?.type === "RestElement") {
          const parts = [terms.add({ kind: "element", of: value })];
          takeApart(walk, element.argument, terms.add({ kind: "list", parts }), give);
        } else if (element) takeApart(walk, element, terms.add({ kind: "item", of: value, position }), give);
      }
      break;
    case "AssignmentPattern":
      // A default is of the type of what it stands in for.
      terms.add({ kind: "cast", of: walk.expression(node.right), type: value });
      takeApart(walk, node.left, value, give);
      break;
    default:
      give(node, value);
  }
}

/** Declares the variables of a pattern, which takes the value. */
export function declarePattern(walk: Walk, node: t.Node, value: TermId, placement?: Placement): void {
  takeApart(walk, node, value, (target, part) => {
    if (target.type !== "Identifier") return;
    const declaring = { form: "variable", name: target.name, at: startOf(target), ...spanOf(target) } as const;
    walk.terms.declare({ ...declaring, ...placement }, { values: [part] });
  });
}

/** `given` is the value of a loop's variable. */
export function readVariables(walk: Walk, node: t.VariableDeclaration, given?: TermId): void {
  const { terms } = walk;
  const reach = node.kind === "var" ? "function" : undefined;
  for (const declarator of node.declarations) {
    const { id, init } = declarator;
    const { type, head } = readAnnotation(walk, id);
    const value = init ? walk.expression(init) : given;
    if (id.type !== "Identifier") {
      const of = value ?? terms.unknown;
      declarePattern(walk, id, type === undefined ? of : terms.add({ kind: "cast", of, type }), { reach });
      continue;
    }
    if (value === undefined || value === terms.nothing) walk.unset.add(id.name);
    terms.declare(
      { form: "variable", name: id.name, at: startOf(id), start: startOf(id), end: endOf(declarator), reach },
      { type, head, values: value === undefined ? undefined : [value] },
    );
  }
}

/** `appended` is what `+=` adds. */
export function assignTo(walk: Walk, node: t.Node, whole: TermId, end: number, appended?: TermId): void {
  const { terms, self, isTyped } = walk;
  takeApart(walk, node, whole, (each, value) => {
    const target = walk.expression(each);
    const term = terms.get(target);
    if (term.kind !== "name") {
      terms.add({ kind: "cast", of: value, type: target });
      return;
    }
    walk.narrowing.forget(target);
    const isOpen =
      term.receiver === undefined
        ? !isTyped || walk.unset.has(term.name)
        : self !== undefined && "inside" in self && self.declaresFields;
    terms.assign({ target, value, end, declares: isOpen ? "member" : undefined });
    if (appended !== undefined) terms.append(target, appended);
  });
}
