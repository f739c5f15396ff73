import type { Node } from "./nodes.js";

const HOLDERS = new Set(["modifiers", "attribute_list", "attribute_group"]);
const MARKS = new Set(["annotation", "marker_annotation", "attribute", "decorator", "class_modifier"]);
/** The last part of the name, before any arguments: `Entity` in `ORM\Entity(table: "a")` and `@get:Rule`. */
const NAME = /^@?(?:[\w$]*[.:\\])*(\w+)/;

function marksIn(holder: Node): Node[] {
  return holder.namedChildren.flatMap((child) =>
    MARKS.has(child.type) ? [child] : HOLDERS.has(child.type) ? marksIn(child) : [],
  );
}

/** The names of the annotations, attributes and decorators that are among a node's children, and Kotlin's `data`. */
export function marksOf(node: Node): string[] {
  return marksIn(node).flatMap(({ text }) => NAME.exec(text)?.[1] ?? []);
}
