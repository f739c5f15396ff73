// Patterns, such as `(first, second)` or `Cart { total }`, which take a value apart and give its parts to variables.
import type { TakenTerm, TermId } from "../occurrences/terms.js";
import type { Node } from "./nodes.js";
import { childrenOf, type TermItem } from "./term-items.js";
import type { Terms } from "./term-rules.js";

const MAX_DEPTH = 32;

/** What a declaration or an assignment is given: its `@value`, or what `(#set! takes "element")` takes out of that. */
export function readSource(item: TermItem, terms: Terms, node = item.parts("value").at(-1)): TermId | undefined {
  const kind = item.settings.takes as TakenTerm["kind"] | undefined;
  const value = node && terms.value(node);
  return kind && value !== undefined ? terms.out.add({ kind, of: value }) : value;
}

/** Calls `bind` with each name, member or subscript in the pattern, and with the part of `source` that it gets. */
export function bindPattern(
  pattern: Node,
  source: TermId,
  terms: Terms,
  bind: (target: Node, source: TermId) => void,
  depth = 0,
): void {
  const { out } = terms;
  const item = terms.itemOf(
    pattern,
    "self",
    "new",
    "call",
    "member",
    "index",
    "list",
    "tuple",
    "labelled",
    "same",
    "identifier",
  );
  const descend = (node: Node | undefined, part: TermId): void => {
    if (node && depth < MAX_DEPTH) bindPattern(node, part, terms, bind, depth + 1);
  };
  if (item && /^(self|member|index|identifier)$/.test(item.is)) {
    bind(pattern, source);
    return;
  }
  if (!item) {
    if (!terms.itemOf(pattern, "string")) for (const child of childrenOf(pattern)) descend(child, out.unknown);
    return;
  }
  terms.claim(pattern);
  const captured = item.list("part");
  const parts = captured.length > 0 ? captured : childrenOf(pattern);
  if (item.is === "same" || item.is === "labelled") descend(item.parts("value")[0] ?? parts.at(-1), source);
  else if (item.is === "new" || item.is === "call") bindFields(item, source, terms, descend);
  else if (item.has("loose") && parts.length === 1) descend(parts[0], source);
  else {
    for (const [position, part] of parts.entries()) {
      descend(part, out.add({ kind: "item", of: source, position, isLoose: item.has("loose") || undefined }));
    }
  }
}

/** `Cart { total: sum }` takes fields. Of `Some(cart)` nothing is known, unless it says `(#set! takes "unwrap")`. */
function bindFields(
  item: TermItem,
  source: TermId,
  terms: Terms,
  descend: (node: Node | undefined, part: TermId) => void,
): void {
  const { out } = terms;
  const [callee] = item.all("callee");
  const whole = callee && item.is === "new" ? terms.type(callee) : source;
  const kind = item.settings.takes as TakenTerm["kind"] | undefined;
  for (const argument of item.list("argument")) {
    const [label] = terms.itemOf(argument, "labelled")?.all("label") ?? [];
    if (label) descend(argument, terms.name(label, "value", whole));
    else descend(argument, kind ? out.add({ kind, of: source }) : out.unknown);
  }
}
