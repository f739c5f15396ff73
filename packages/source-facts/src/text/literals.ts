// Comments and strings in text that has no syntax tree: schemas without a grammar, build scripts that are read as
// manifests, and source that is mended before it is parsed. Where there is a tree, `tree-sitter/not-code.ts` decides.
//
// No pattern may search far and then fail, or a text of many openings takes time by their square. So one that spans
// lines also ends with the text, and an escaped quote opens nothing.

export const SLASH_COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|(?![\s\S]))/;
export const HASH_COMMENT = /#.*/;
export const DOUBLE_QUOTED = /(?<!\\)"(?:\\.|[^"\\\n])*"/;
export const SINGLE_QUOTED = /(?<!\\)'(?:\\.|[^'\\\n])*'/;
export const TRIPLE_QUOTED = /"""[\s\S]*?(?:"""|(?![\s\S]))/;
export const CHARACTER = /'(?:\\.|[^'\\\n])'/;

/** A global pattern for any of these, in which `^` is the start of a line. */
export function anyOf(...patterns: readonly RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join("|"), "gm");
}

/** A comment's marker in a string, such as the slashes of a URL, starts no comment. */
export function withoutComments(text: string, comment: RegExp): string {
  return text.replace(anyOf(TRIPLE_QUOTED, DOUBLE_QUOTED, comment), (found) => (found.startsWith('"') ? found : ""));
}
