import { openMarkup } from "../text/markup.js";
import { type Block, MAX_BLOCK, tidy } from "./block.js";

export interface HtmlReader {
  /** Whether an element without prose is open. */
  isHiding(): boolean;
  /** The blocks of the next piece. Elements stay open from piece to piece. */
  read(html: string): Block[];
}

const HIDES = /^(script|style|pre|table|details|svg|ul|ol)$/;
const ENDS_BLOCK = /^(h[1-6]|p|div|hr|blockquote|section)$/;
const JOINS_WORDS = /^(a|b|i|em|strong|code|span|s)$/;
/** What is left of a reference without a definition, and of a link or an image inside HTML. */
const BRACKETS =
  /!\[[^[\]]*\](?:\([^()]*\)|\[[^[\]]*\])?|\[([^[\]]*)\](?:\([^()]*\)|\[[^[\]]*\])|(?<!\S)\[(\w[^[\]]+)\]/g;

export function openHtml(): HtmlReader {
  const blocks: Block[] = [];
  const depths = { hidden: 0, link: 0, code: 0 };
  let level = 0;
  let text = "";
  let unlinked = "";

  const endBlock = (): void => {
    const block = { level, text: tidy(text), unlinked, isHtml: true };
    if (block.text !== "" || level > 0) blocks.push(block);
    level = 0;
    text = "";
    unlinked = "";
  };
  const addText = (piece: string): void => {
    if (depths.hidden > 0 || text.length >= MAX_BLOCK) return;
    const kept = piece.slice(0, MAX_BLOCK).replace(/[ \t]+/g, " ");
    text += depths.code > 0 ? kept : kept.replace(BRACKETS, "$1$2");
    if (depths.link === 0) unlinked += kept.replace(BRACKETS, "");
  };
  const passTag = (name: string, step: 1 | -1): void => {
    if (HIDES.test(name)) depths.hidden += step;
    else if (name === "a") depths.link += step;
    else if (name === "code") depths.code += step;
    const heading = Number(/^h([1-6])$/.exec(name)?.[1] ?? 0);
    // A banner's heading may hold a `div` for its logo.
    if (heading > 0 || (level === 0 && ENDS_BLOCK.test(name))) endBlock();
    else if (!JOINS_WORDS.test(name)) addText(" ");
    if (heading > 0 && step === 1 && depths.hidden === 0) level = heading;
  };
  const write = openMarkup("html", {
    open: (name) => passTag(name, 1),
    close: (name) => passTag(name, -1),
    text: addText,
  });

  return {
    isHiding: () => depths.hidden > 0,
    read(html) {
      write(html);
      endBlock();
      return blocks.splice(0);
    },
  };
}
