import { lastPartOf } from "../text/names.js";
import { fieldText, type Node, wordSet } from "../tree-sitter/nodes.js";
import { type Annotated, type AnnotatedType, type Annotation, fillConstants } from "./annotated.js";
import type { Code } from "./code.js";
import { childrenOf, defineLower, type Lower, type Lowering, lineOf, splitEntries } from "./lower-tree.js";

/** Where a grammar puts annotations. Node types are separated by spaces. */
export interface AnnotationRules {
  readonly types?: string;
  readonly methods: string;
  /** Nodes that may give a constant its value. */
  readonly constants?: string;
  /** Converts the values of arguments and constants. */
  readonly lowering: Lowering;
  annotationsOf(declaration: Node, lower: Lower): Annotation[];
  /** The nodes that name what a type extends or implements. */
  basesOf?(type: Node): readonly Node[];
  constantOf?(node: Node): Entry | undefined;
}

type Entry = readonly [name: string, value: Node | null];

/** `C` for `a.b.C<D>`. */
function simpleName(node: Node | null | undefined): string {
  return lastPartOf(node?.text.replace(/[<[(].*/s, "") ?? "").trim();
}

/** `entryOf` gives the key and the value of an argument that has a key. */
export function toAnnotation(
  name: Node | null | undefined,
  list: Node | null | undefined,
  lower: Lower,
  entryOf: (argument: Node) => Entry | undefined,
): Annotation {
  return { name: simpleName(name), ...splitEntries(childrenOf(list), lower, entryOf), line: lineOf(name) };
}

export function childrenOfType(node: Node | null | undefined, ...types: string[]): Node[] {
  return node?.namedChildren.filter(({ type }) => types.includes(type)) ?? [];
}

function keywordsOf(type: Node): string[] {
  const nameStart = type.childForFieldName("name")?.startIndex ?? 0;
  const words = type.children
    .filter(({ startIndex }) => startIndex < nameStart)
    .flatMap((child) => (child.type === "modifiers" ? child.children : [child]))
    .map((child) => child.text)
    .filter((word) => /^[a-z]+$/.test(word));
  return childrenOfType(type, "type_parameter_list", "type_parameters").length > 0 ? [...words, "generic"] : words;
}

/** A function that lists the types of a syntax tree, with their annotated methods. */
export function defineAnnotations(rules: AnnotationRules): (root: Node) => AnnotatedType[] {
  const lower = defineLower(rules.lowering);
  const [typeNodes, methodNodes] = [wordSet(rules.types ?? ""), wordSet(rules.methods)];
  const wanted = [...typeNodes, ...methodNodes, ...wordSet(rules.constants ?? "")].filter(Boolean);
  return (root) => {
    const outside = { name: "", annotations: [], keywords: [], bases: [], methods: [] as Annotated[] };
    const types: (AnnotatedType & { methods: Annotated[] })[] = [outside];
    const constants = new Map<string, { owner: string; value(): Code }[]>();
    /** The declarations around a node. A method has no `type`. */
    const open: { readonly type?: (typeof types)[number]; readonly end: number }[] = [];
    for (const node of root.descendantsOfType(wanted)) {
      while ((open.at(-1)?.end ?? Number.POSITIVE_INFINITY) <= node.startIndex) open.pop();
      const { type: holder } = open.at(-1) ?? { type: outside };
      if (typeNodes.has(node.type)) {
        const [name, annotations] = [fieldText(node, "name"), rules.annotationsOf(node, lower)];
        const bases = rules.basesOf?.(node).map(simpleName) ?? [];
        const type = { name, annotations, keywords: keywordsOf(node), bases, methods: [] };
        types.push(type);
        open.push({ type, end: node.endIndex });
      } else if (methodNodes.has(node.type)) {
        const annotations = rules.annotationsOf(node, lower);
        if (annotations.length > 0) (holder ?? outside).methods.push({ name: fieldText(node, "name"), annotations });
        open.push({ end: node.endIndex });
      } else if (holder) {
        const [name, value] = rules.constantOf?.(node) ?? [];
        if (!name || !value) continue;
        if (!constants.has(name)) constants.set(name, []);
        constants.get(name)?.push({ owner: holder.name, value: () => lower(value) });
      }
    }
    return fillConstants(types, constants);
  };
}
