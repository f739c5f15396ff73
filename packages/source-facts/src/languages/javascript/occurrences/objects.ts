import type * as t from "@babel/types";
import type { TermId } from "../../../occurrences/terms.js";
import { keyOf } from "../syntax/script.js";
import { readKey } from "./classes.js";
import { readFunction } from "./functions.js";
import { readLazyDefault } from "./modules.js";
import { endOf, type Self, spanOf, startOf, type Walk } from "./walk.js";

/** Vue and Pinia make one `this` of these parts of their options, and of what the second sort return. */
const GROUP = /^(?:methods|computed|actions|getters|props)$/;
const FACTORY = /^(?:data|state|setup)$/;
/** The keys under which a router takes `() => import("x")`. */
const LAZY_KEY = /^(?:component|loadComponent)$/;

function isOptions({ properties }: t.ObjectExpression): boolean {
  return properties.some((property) => {
    const key = keyOf(property) ?? "";
    if (property.type === "ObjectMethod") return /^(?:data|setup)$/.test(key) && property.kind === "method";
    const value = "value" in property ? property.value : undefined;
    return key !== "props" && GROUP.test(key) && value?.type === "ObjectExpression";
  });
}

function readProperty(walk: Walk, node: t.ObjectProperty | t.ObjectMethod, self: Self): TermId | undefined {
  const named = readKey(walk, node);
  if (node.type === "ObjectMethod") {
    return readFunction(walk, node, { ...named, start: named ? startOf(node) : endOf(node.key), self });
  }
  const { value } = node;
  const isShared = "value" in self && (GROUP.test(named?.name ?? "") || named?.name === "watch");
  let given = LAZY_KEY.test(named?.name ?? "") ? readLazyDefault(walk, value) : undefined;
  if (value.type === "FunctionExpression") given = readFunction(walk, value, { self });
  else if (value.type === "ObjectExpression" && isShared) given = readObject(walk, value, self);
  const values = [given ?? walk.expression(value)];
  // What a computed key holds is what brackets take out of the object.
  const place = named ?? { name: "__index", at: startOf(node) };
  return walk.terms.declare({ form: "field", ...place, ...spanOf(node) }, { values });
}

/** `shared` is the `this` of its methods, if that is not the object itself. */
export function readObject(walk: Walk, node: t.ObjectExpression, shared?: Self): TermId {
  const { terms } = walk;
  const id = terms.declare({ form: "object", at: startOf(node), ...spanOf(node) });
  const parts: TermId[] = [];
  const made = !shared && isOptions(node) ? terms.add({ kind: "both", parts }) : undefined;
  const self = shared ?? (made === undefined ? { inside: id } : { value: made });
  const bases: TermId[] = [];
  // Within a literal, `this.name = …` is no field of the class around it.
  const outer = walk.self && "inside" in walk.self ? { ...walk.self, declaresFields: false } : walk.self;
  walk.withSelf(outer, () => {
    for (const property of node.properties) {
      if (property.type === "SpreadElement") {
        bases.push(walk.expression(property.argument));
        continue;
      }
      const [member, key] = [readProperty(walk, property, self), keyOf(property) ?? ""];
      if (member !== undefined && made !== undefined && GROUP.test(key)) parts.push(member);
      if (member !== undefined && made !== undefined && FACTORY.test(key))
        parts.push(terms.add({ kind: "result", of: member }));
    }
  });
  if (made !== undefined) {
    parts.push(id);
    walk.options = made;
  }
  if (bases.length > 0) terms.describe(id, { bases });
  for (const base of bases) terms.get(base).parent ??= id;
  return id;
}
