import { firstSentence, stripCommentMarkers } from "../../../text/doc-text.js";
import type { Script } from "../syntax/script.js";
import { findSpanAfter, type Span } from "../syntax/spans.js";

const FILE_TAG = /@(?:file(?:overview)?|overview)\b|@(?:module|packageDocumentation)\b.*/;
const NAMES_THE_FILE = /^This (file|module|script)\b/;
const TOOL_DIRECTIVE =
  /^\s*(?:eslint|biome-|prettier-|oxlint|tslint|deno-|dprint|cspell|jshint|jslint|globals? |[cv]8 |istanbul|@ts-|[#@]__|<reference)/;
const CODE_OR_NOTE =
  /^(?:(?:import|export|const|let|var|function|return) .*[={;'"(]|[\w./-]+\.[cm]?[jt]sx?$|(?:NOTE|HACK|XXX|WARNING|IMPORTANT)\b|Note:)|[;{]$/;
/** The first words of a comment that is about the import below it, and not about the file. */
const REMARK =
  /^(?:[a-z]|(?:Import|Re-?export|Export|We|Need|Must|Keep|Use|Load|Ensure|This (?:is|import|must|needs))\b)/;
const SECTION_TITLE = /^(?:(?:\w+ )?(?:dependencies|imports|requirements)|types|constants|helpers)$/i;
const PRELUDE = /^(?:import\b|["']use \w+["']|export (?:type )?[*{]|(?:const|let|var) [^=;]*=\s*require\()/;

/** The comments directly above an offset: where they start, and their first sentence. */
export function readCommentBefore(script: Script, offset: number): { start: number; doc?: string } {
  let start = offset;
  for (let last = findSpanAfter(script.comments, offset) - 1; last >= 0; ) {
    if (!isAdjacent(script.text, script.comments[last]?.end ?? 0, start)) break;
    const first = findBlockStart(script, last);
    const block = { start: script.comments[first]?.start ?? 0, end: script.comments[last]?.end ?? 0 };
    if (!startsLine(script.text, block.start)) break;
    const text = stripCommentMarkers(script.text.slice(block.start, Math.min(block.end, block.start + 2000)));
    if (!TOOL_DIRECTIVE.test(text))
      return FILE_TAG.test(text) ? { start } : { start: block.start, doc: describe(text) };
    start = block.start;
    last = first - 1;
  }
  return { start };
}

/** The first sentence of a comment that is about the whole file. */
export function readModuleDoc(script: Script): string | undefined {
  let inHeader = true;
  let previousEnd = 0;
  for (const block of listFirstBlocks(script)) {
    const gap = script.text.slice(previousEnd, block.start);
    inHeader &&= gap.replace(/^#!.*|["']use \w+["'];?/g, "").trim() === "";
    previousEnd = block.end;
    if (!inHeader && script.text[block.start - 1] !== "\n") continue;
    const text = stripCommentMarkers(script.text.slice(block.start, block.end));
    const tag = FILE_TAG.exec(text);
    const doc = (tag && describe(text.slice(tag.index + tag[0].length))) || describe(text);
    if (!doc || SECTION_TITLE.test(doc)) continue;
    if (tag || NAMES_THE_FILE.test(doc)) return doc;
    if (inHeader && !/@(typedef|callback|param)\b/.test(text) && standsApart(script.text, block, doc)) return doc;
  }
  return undefined;
}

function standsApart(text: string, block: Span, doc: string): boolean {
  const after = text.slice(block.end, block.end + 200);
  if (/^[ \t]*\n[ \t]*\n|^\s*(\/\*|$)/.test(after)) return true;
  if (!PRELUDE.test(after.trimStart())) return false;
  // A line comment right above a re-export heads that group of names, not the file.
  return text.startsWith("/*", block.start) || !(REMARK.test(doc) || /^\s*export/.test(after));
}

function describe(text: string): string | undefined {
  const prose = text.replace(/^(?:@(?:internal|public|private|experimental|beta)\b\s*)+/, "");
  const doc = TOOL_DIRECTIVE.test(prose) ? undefined : firstSentence(prose.replace(/\n *(eslint|biome)-.*/g, ""));
  return doc && !CODE_OR_NOTE.test(doc) ? doc : undefined;
}

/** Line comments that follow each other make one block. */
function findBlockStart(script: Script, last: number): number {
  let first = last;
  while (continues(script.text, script.comments[first - 1], script.comments[first])) first--;
  return first;
}

function listFirstBlocks({ text, comments }: Script): Span[] {
  const blocks: Span[] = [];
  for (const [i, comment] of comments.entries()) {
    const earlier = continues(text, comments[i - 1], comment) ? blocks.pop() : undefined;
    if (blocks.length === 5) break;
    blocks.push({ start: earlier?.start ?? comment.start, end: comment.end });
  }
  return blocks;
}

function continues(text: string, above: Span | undefined, below: Span | undefined): boolean {
  if (!above || !below || text[above.start + 1] !== "/" || text[below.start + 1] !== "/") return false;
  if (TOOL_DIRECTIVE.test(text.slice(above.start, above.end).replace(/^\/+/, ""))) return false;
  return isAdjacent(text, above.end, below.start) && startsLine(text, above.start);
}

function isAdjacent(text: string, end: number, start: number): boolean {
  return start - end < 100 && /^[ \t]*(?:\n[ \t]*)?$/.test(text.slice(end, start));
}

function startsLine(text: string, offset: number): boolean {
  let at = offset - 1;
  while (text[at] === " " || text[at] === "\t") at--;
  return at < 0 || text[at] === "\n";
}
