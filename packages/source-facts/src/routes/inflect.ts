// The regular English forms from which frameworks derive the names of parameters and controllers.

export function singularOf(word: string): string {
  return word.replace(/ies$/, "y").replace(/(ss|sh|ch|x|status|alias)es$|(?<!s|statu)s$/, "$1");
}

export function pluralOf(word: string): string {
  if (/(ss|sh|ch|x|status|alias)$/.test(word)) return `${word}es`;
  return word.endsWith("s") ? word : `${word.replace(/(?<![aeiou])y$/, "ie")}s`;
}
