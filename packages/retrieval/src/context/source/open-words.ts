// The words of a request that its names do not account for. Ranked source is only for those.
import { type Term, visitTerms } from "../../search/terms.js";
import type { Concept } from "../request/request.js";
import type { Search } from "../search.js";

/** The words that tell files apart, and that none of the texts has. */
export function findOpenWords({ request, ranking }: Search, texts: readonly string[]): Concept[] {
  const terms = new Set<Term>();
  for (const text of texts) visitTerms(text, (term) => terms.add(term));
  const { title, body } = request;
  return [...title.words, ...body.words].filter(
    (word) => !word.isFiller && ranking.evidence.weights.get(word) !== 0 && !word.terms.some((term) => terms.has(term)),
  );
}
