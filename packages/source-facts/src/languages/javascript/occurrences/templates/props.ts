// A component's props, found among the terms of its script.
import type { TermId } from "../../../../occurrences/terms.js";
import type { Walk } from "../walk.js";

/** The value of Vue's `defineProps`, the type that Svelte's `$props()` is given, or Astro's type `Props`. */
export function findProps({ terms, framework }: Walk): TermId | undefined {
  for (let id = 0; id < terms.size; id++) {
    const term = terms.get(id);
    if (term.kind === "declaration" && term.name === "Props" && framework === "astro")
      return terms.add({ kind: "instance", type: id });
    if (term.kind !== "name" || term.role !== "call" || term.parent === undefined) continue;
    if (term.name === "defineProps") return term.parent;
    const { parent } = terms.get(term.parent);
    const taker = term.name === "$props" && parent !== undefined ? terms.get(parent) : undefined;
    if (taker?.kind === "cast" || taker?.kind === "declaration") return taker.type;
  }
  return undefined;
}

/** Makes the component a function of its props, unless its script has a default export. */
export function declareComponent({ terms }: Walk, props: TermId): void {
  let hasDefault = false;
  for (let id = 0; id < terms.size; id++) {
    const term = terms.get(id);
    hasDefault ||= term.kind === "declaration" && term.name === "default" && term.form === "variable";
    const receiver = term.kind === "name" && term.receiver !== undefined ? terms.get(term.receiver) : undefined;
    if (term.kind === "name" && term.name === "props" && receiver?.kind === "name" && receiver.name === "Astro")
      term.narrowed = props;
  }
  if (hasDefault) return;
  const place = { at: 0, start: 0, end: 1 };
  terms.declare({ form: "function", name: "default", ...place });
  terms.declare({ form: "parameter", ...place }, { type: props });
}
