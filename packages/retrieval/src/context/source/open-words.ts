// The words of a request that its names do not account for. Ranked source is only for those.
import { type Term, visitTerms } from "../../search/terms.js";
import type { Named } from "../named/find-named.js";
import { rangeOf } from "../ranking/passages.js";
import type { Concept } from "../request/request.js";
import type { Search } from "../search.js";

/** With more words than this, a request describes something, even if the named code has them all. */
const MAX_ANSWERED_WORDS = 2;

/** The words that tell files apart, and that none of the texts has. */
export function findOpenWords({ request, ranking }: Search, texts: readonly string[]): Concept[] {
  const terms = new Set<Term>();
  for (const text of texts) visitTerms(text, (term) => terms.add(term));
  const { title, body } = request;
  return [...title.words, ...body.words].filter(
    (word) => !word.isFiller && ranking.evidence.weights.get(word) !== 0 && !word.terms.some((term) => terms.has(term)),
  );
}

/** The names have answered a request if it has few words beside the `given` texts, and their declarations have them all. */
export function isAnsweredBy(search: Search, { symbols }: Named, given: readonly string[]): boolean {
  const definitions = symbols.flatMap((symbol) => (symbol.isWordlike ? [] : symbol.definitions));
  if (definitions.length === 0 || findOpenWords(search, given).length > MAX_ANSWERED_WORDS) return false;
  const texts = definitions.flatMap(({ file, symbol }) => [
    file.path,
    file.lines.slice(rangeOf(symbol).start, symbol.end),
  ]);
  return findOpenWords(search, [...given, ...texts]).length === 0;
}
