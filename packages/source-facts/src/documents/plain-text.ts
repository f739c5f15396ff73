import { tidy } from "./block.js";

const IMAGE = /image::?[^\s[]{1,200}\[[^[\]]*\]|\|[\w-]+\|_?/g;
const ASCIIDOC_LINK = /(?:https?|link|xref):[^\s[]{1,200}\[([^[\]]*)\]/g;
const ROLE_OR_LINK =
  /(?::[\w:]{1,40}:)?`([^`<]*?)\s<[^`>]*>`_{0,2}|:[\w:]{1,40}:`~?([^`]*)`|(?<=^|\s)`([^`]+)`__?(?!\w)/g;
const CODE_OR_REFERENCE = /`{1,2}([^`]*)`{1,2}|(?<!\S)([A-Z][a-z]+)_(?!\w)/g;
const EMPHASIS = /(?<![\w*])(\*{1,3}|_)(?=[^\s_])([^*_]*[^\s*_])\1(?![\w*])/g;

/** reStructuredText or AsciiDoc without its inline markup. */
export function plainText(markup: string): string {
  return tidy(
    markup
      .replace(IMAGE, "")
      .replace(ASCIIDOC_LINK, "$1")
      .replace(ROLE_OR_LINK, "$1$2$3")
      .replace(CODE_OR_REFERENCE, "$1$2")
      .replace(EMPHASIS, "$2")
      .replace(/\\(?=[^\w\s])/g, ""),
  );
}
