/** A heading, or a paragraph at level 0, without its markup. */
export interface Block {
  readonly level: number;
  readonly text: string;
  /** The text that lies outside links, with its line breaks. */
  readonly unlinked: string;
  /** The heading is an HTML element, as in a centred banner. */
  readonly isHtml?: boolean;
}

/** No more of a block is read, which bounds the work of every pattern that is run on it. */
export const MAX_BLOCK = 2000;
/** A lead is looked for in this many blocks. Later paragraphs need not be read. */
export const LEAD_BLOCKS = 60;
/** More than a file keeps as labels. */
export const MAX_BLOCKS = 2000;

/** Without emoji, anchors and runs of space. */
export function tidy(text: string): string {
  return text
    .replace(/\{ ?[#/][^{}]*\}|(?<!\S):[a-z_]+:(?!\S)|(?![©®™])\p{Extended_Pictographic}|\ufe0f|\u200d/gu, "")
    .replace(/\s+/g, " ")
    .replace(/ (?=[,.](?: |$))/g, "")
    .trim();
}
