import MarkdownIt, { type Env, type StateBlock } from "markdown-it";
import { type Block, LEAD_BLOCKS, MAX_BLOCK, MAX_BLOCKS } from "./block.js";
import { openHtml } from "./html-blocks.js";

/** Paragraphs to Markdown, and to the tools that extend it: alerts, directives, templates and MDX statements. */
const NOT_PROSE = /^(?:\|.*\||\[!\w+\]|\[\[?[\w,= -]+\]\]?$|\.\. |\{[{%]|\/\/|\$ |!!! |<<<|(?:import|export) )/;
const CONTAINER_START = /^:{3,}(?= ?\w)/;

/** Inline markup is most of the work, so it is parsed only for the few blocks that are used. */
const blockParser = new MarkdownIt({ html: true }).disable("inline");
const inlineParser = new MarkdownIt({ html: true });
blockParser.block.ruler.before("fence", "container", skipContainer, { alt: ["paragraph"] });
// Where a link leads is of no interest.
for (const parser of [blockParser, inlineParser]) parser.normalizeLink = () => "";

/** The `::: tip` … `:::` of documentation sites is an aside. Like a fence, one that is left open runs to the end. */
function skipContainer(state: StateBlock, start: number, end: number, isProbe: boolean): boolean {
  const lineAt = (i: number): string =>
    state.src.slice((state.bMarks[i] ?? 0) + (state.tShift[i] ?? 0), state.eMarks[i]);
  const marker = CONTAINER_START.exec(lineAt(start))?.[0];
  if (!marker || isProbe) return marker !== undefined;
  let line = start + 1;
  while (line < end && lineAt(line).trimEnd() !== marker) line++;
  state.line = Math.min(end, line + 1);
  return true;
}

/** One paragraph or heading's text. `env` holds the document's link definitions. */
export function readInline(markdown: string, env: Env = {}): Block[] {
  return openHtml().read(inlineParser.renderInline(markdown.slice(0, MAX_BLOCK), env));
}

/** The headings and first paragraphs of Markdown or MDX, without its code, comments, lists and tables. */
export function readMarkdownBlocks(text: string): Block[] {
  const env: Env = {};
  const tokens = blockParser.parse(text, env);
  const html = openHtml();
  const blocks: Block[] = [];
  let listDepth = 0;
  for (const [i, { type, content, nesting }] of tokens.entries()) {
    if (blocks.length >= MAX_BLOCKS) break;
    const opener = type === "inline" ? tokens[i - 1] : undefined;
    const isShown = listDepth === 0 && !html.isHiding();
    if (type === "list_item_open" || type === "list_item_close") listDepth += nesting;
    else if (type === "html_block") {
      const found = html.read(content).slice(0, MAX_BLOCKS);
      if (listDepth === 0) blocks.push(...found);
    } else if (opener?.type === "heading_open" && isShown) {
      const [heading = { text: "", unlinked: "" }] = readInline(content, env);
      blocks.push({ ...heading, level: Number(opener.tag[1]), isHtml: false });
    } else if (opener?.type === "paragraph_open" && isShown && blocks.length < 2 * LEAD_BLOCKS) {
      if (!NOT_PROSE.test(content.slice(0, MAX_BLOCK))) blocks.push(...readInline(content, env));
    }
  }
  return blocks;
}
