// What the members that Rails declares stand for.
import { isQuotedName } from "../../../occurrences/term-builder.js";
import type { TermId } from "../../../occurrences/terms.js";
import type { Node } from "../../../tree-sitter/nodes.js";
import type { Terms } from "../../../tree-sitter/term-rules.js";
import { modelOf } from "../associations.js";

/** The type of what an association gives. */
export function typeOfAssociation(call: Node, macro: string, terms: Terms): TermId | undefined {
  const { out } = terms;
  const path = /^(belongs_to|has_one|has_many)$/.test(macro) ? modelOf(call)?.split("::") : undefined;
  if (!path?.every((name, position) => isQuotedName(name) || (name === "" && position === 0))) return undefined;
  let type: TermId | undefined;
  for (const name of path) type = out.name(name || "::", call.endIndex - 1, "type", type);
  const model = out.add({ kind: "instance", type: type as TermId });
  return macro === "has_many" ? out.add({ kind: "list", parts: [model] }) : model;
}

/** The object that `delegate` passes its calls to. */
export function readDelegate(given: readonly Node[], terms: Terms): TermId {
  const { out } = terms;
  const target = given.find((each) => each.type === "pair" && each.firstChild?.text === "to")?.lastNamedChild;
  if (target?.type !== "simple_symbol") return terms.value(target ?? undefined);
  const [name, at] = [terms.text(target).slice(1), target.startIndex + 1];
  if (!isQuotedName(name.replace(/^@/, ""))) return out.unknown;
  terms.claim(target);
  return out.name(name, at, "value", out.add({ kind: "self", at }));
}
