import pluralize from "pluralize";

// Words of programming that the library's rules of English get wrong.
for (const word of ["axis", "canvas", "dns", "https", "ios", "postgres", "redis", "sms"]) {
  pluralize.addSingularRule(new RegExp(`(?<![a-z])${word}$`, "i"), "$0");
}
pluralize.addSingularRule(/^.s$/i, "$0");
pluralize.addSingularRule(/(cache|cookie|cpu|uri)s$/i, "$1");

const LAST_WORD = /(?<![a-z])[a-z]{1,40}$/i;
/** The library tries dozens of patterns on a word, and the ranks ask about every word of every symbol. */
const MAX_REMEMBERED = 20_000;
const singulars = new Map<string, string>();

/** The singular of an English word, or of the last word of `line_items`. A singular is returned as it is. */
export function singularOf(word: string): string {
  let singular = singulars.get(word);
  if (singular === undefined) {
    if (singulars.size >= MAX_REMEMBERED) singulars.clear();
    singular = word.replace(LAST_WORD, (last) => pluralize.singular(last));
    singulars.set(word, singular);
  }
  return singular;
}

export function pluralOf(word: string): string {
  return word.replace(LAST_WORD, (last) => pluralize.plural(last));
}
