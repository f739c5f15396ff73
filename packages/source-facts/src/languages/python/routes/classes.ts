import type { Annotated, AnnotatedType, Annotation } from "../../../routes/annotated.js";
import { type Code, dottedName, literalOf, NOTHING, text } from "../../../routes/code.js";
import { childrenOf, defineLower, lineOf, splitEntries } from "../../../routes/lower-tree.js";
import { VERBS } from "../../../routes/paths.js";
import { fieldText, type Node } from "../../../tree-sitter/nodes.js";
import { entryOf, LOWERING } from "./lower.js";

const lower = defineLower(LOWERING);

/** Other decorators may have long arguments, which say nothing of routes. */
const ROUTING_DECORATOR = /^(\w+\.)?action$|^\w+\.mapping\.\w+$/;

function annotationsOf(definition: Node): Annotation[] {
  return childrenOf(definition).flatMap((decorator) => {
    const value = decorator.type === "decorator" ? decorator.firstNamedChild : undefined;
    const name = value?.type === "call" ? fieldText(value, "function") : (value?.text ?? "");
    if (!ROUTING_DECORATOR.test(name)) return [];
    const entries = splitEntries(childrenOf(value?.childForFieldName("arguments")), lower, entryOf);
    return { name, ...entries, line: lineOf(decorator) };
  });
}

/**
 * The entries of `self.routes[0].mapping.update({...})` or `self.routes[0].mapping["put"] = "..."`, each as
 * `list put method`. The framework's first route is that of the list, and its third that of one item.
 */
function mappingChangeIn(node: Node): string[] | undefined {
  const target = fieldText(node, node.type === "call" ? "function" : "left");
  const [, index, verb] = /^self\.routes\[([02])\]\.mapping(?:\.update|\[["'](\w+)["']\])$/.exec(target) ?? [];
  if (!index) return undefined;
  const code = lower(node);
  const [table] = code.kind === "call" ? code.args : [];
  if (table && table.kind !== "table") return undefined;
  const given = code.kind === "call" ? [...(table?.fields ?? []), ...(code.named ?? [])] : [];
  const entries = verb ? [[verb, lower(node, "right")] as const] : given;
  if (entries.some(([key, value]) => !VERBS.includes(key) || !literalOf(value))) return undefined;
  return entries.map(([key, value]) => `${index === "0" ? "list" : "detail"} ${key} ${literalOf(value)}`);
}

/** What a router's constructor assigns as `self.name`, and the options that it fixes or passes on to its base. */
function readConstructor(method: Node, fields: Map<string, Code>): void {
  const types = ["default_parameter", "typed_default_parameter", "keyword_argument", "assignment", "call"];
  for (const node of method.descendantsOfType(types)) {
    const [first, second] = node.type === "call" ? lower.all(node.childForFieldName("arguments")) : [];
    if (first?.kind === "text" && second && fieldText(node, "function").endsWith(".setdefault"))
      fields.set(first.text, second);
    if (node.type === "call") continue;
    const isAssigned = node.type === "assignment";
    const key = isAssigned ? dottedName(lower(node, "left"))?.replace(/^(?!self\.)\w+\./, "") : fieldText(node, "name");
    const value = lower(node, isAssigned ? "right" : "value");
    if (key && dottedName(value) !== key) fields.set(key, value);
  }
  const changes = method.descendantsOfType(["assignment", "call"]).flatMap((node) => mappingChangeIn(node) ?? []);
  if (changes.length > 0) fields.set("mapping", { kind: "list", items: changes.flat().map(text) });
  if (method.text.split(/\bself\.routes\b/).length - 1 > changes.length) fields.set("changes routes", NOTHING);
}

/** The file's classes at any depth, with all their methods and attributes. */
export function pythonClasses(root: Node): AnnotatedType[] {
  return root.descendantsOfType("class_definition").map((node) => {
    const bases = childrenOf(node.childForFieldName("superclasses"))
      .filter(({ type }) => type !== "keyword_argument")
      .map((base) => base.text.replace(/[[(].*/s, ""));
    const methods: Annotated[] = [];
    const fields = new Map<string, Code>();
    for (const member of childrenOf(node.childForFieldName("body"))) {
      const isDecorated = member.type === "decorated_definition";
      const inner = isDecorated ? member.childForFieldName("definition") : member;
      const assignment = member.type === "expression_statement" ? member.firstNamedChild : member;
      if (inner?.type === "function_definition") {
        const name = fieldText(inner, "name");
        methods.push({ name, annotations: isDecorated ? annotationsOf(member) : [] });
        if (name === "__init__" && bases.some((base) => /Router|Blueprint/.test(base))) readConstructor(inner, fields);
      } else if (
        assignment?.type === "assignment" &&
        /lookup|method|routes|slash/.test(fieldText(assignment, "left"))
      ) {
        fields.set(fieldText(assignment, "left"), lower(assignment, "right"));
      }
    }
    return { name: fieldText(node, "name"), annotations: [], keywords: [], bases, methods, fields };
  });
}
