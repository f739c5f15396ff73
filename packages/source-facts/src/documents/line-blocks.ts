import { type Block, LEAD_BLOCKS, MAX_BLOCK, MAX_BLOCKS } from "./block.js";
import { plainText } from "./plain-text.js";

const UNDERLINE = /^([=\-~^"#*+`])\1{2,}\s*$/;
const ASCIIDOC_FENCE = /^([-.=*_+/]{4,}|\|===|```)/;
const ASCIIDOC_HEADING = /^(={1,6}|#{1,6}) (.*)/;
/** Indented text, lists, tables, directives, attributes, templates and comments. */
const NOT_PROSE =
  /^(?:\s|[-*+] |\d+[.)] |\|.*\|.*\||\[\[?[\w,= -]+\]\]?$|\.\. |:[\w-]+:(?: |$)|\{[{%]|\/\/|\$ |<<<|\w+::)/;
const LINK = /`[^`]*`_|\|[\w-]+\||(?:https?|image|link):\S+/g;

/** The headings and first paragraphs of reStructuredText or AsciiDoc. Their parsers on npm are whole publishing tools. */
export function readLineBlocks(text: string, format: "rst" | "adoc"): Block[] {
  const isRst = format === "rst";
  const blocks: Block[] = [];
  const underlines = isRst ? [] : ["=", "-"];
  let lines: string[] = [];
  let fence: string | undefined;

  const add = (level: number, whole: string): void => {
    const markup = whole.slice(0, MAX_BLOCK);
    blocks.push({ level, text: plainText(markup), unlinked: markup.replace(LINK, "") });
  };
  const endBlock = (level = 0, heading = ""): void => {
    const [first] = lines;
    if (first !== undefined && blocks.length < 2 * LEAD_BLOCKS && !NOT_PROSE.test(first)) {
      const list = lines.findIndex((line) => /^\s*[-*+] /.test(line));
      add(0, (list < 0 ? lines : lines.slice(0, list)).join("\n"));
    }
    if (level > 0) add(level, heading);
    lines = [];
  };

  for (const whole of text.split("\n")) {
    if (blocks.length >= MAX_BLOCKS) break;
    const line = whole.slice(0, MAX_BLOCK);
    if (fence !== undefined) {
      if (line.trimStart().startsWith(fence)) fence = undefined;
      continue;
    }
    const heading = isRst ? null : ASCIIDOC_HEADING.exec(line);
    const underline = UNDERLINE.exec(line)?.[1];
    fence = isRst ? undefined : ASCIIDOC_FENCE.exec(line)?.[1];
    if (fence !== undefined || line.trim() === "") endBlock();
    else if (heading) endBlock(heading[1]?.length, heading[2]);
    else if (underline) {
      if (isRst && lines.length > 0 && !underlines.includes(underline)) underlines.push(underline);
      const level = underlines.indexOf(underline) + 1;
      const title = lines.pop();
      if (title !== undefined && level === 0) lines.push(title);
      endBlock(title === undefined ? 0 : level, title);
    } else lines.push(line);
  }
  endBlock();
  return blocks;
}
