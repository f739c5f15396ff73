// The licence and the imports at the top of a file, which a reader of the whole file is spared.
import { codeOf, type Graph } from "../../graph.js";
import type { Range } from "../ranking/passages.js";
import type { ReadFile } from "../ranking/read-file.js";

/** A file of up to this many characters, and with no licence to cut, keeps its imports: they cost less than a second call. */
const MAX_AS_IT_IS = 2000;
/** Imports that start later than this are left alone. */
const MAX_LEAD = 120;
/** A re-export is what its file offers, and the comment above cgo's import is code. */
const KEPT = /^\s*(export\b|import "C")/;
const LICENCE = /copyright|\blicen[sc]e[d ]|SPDX-License/i;
/** What only says where a file belongs, or opens or closes a list of imports. */
const FRAME = /^\s*(<\?php|(package|namespace) [\w.\\]+;?|import( type)? ?[({]|use [\w:]+\{|[)}];?)?\s*$/;

export async function findPreamble(graph: Graph, { path, lines, facts }: ReadFile): Promise<Range[]> {
  if (facts.symbols.every(({ kind }) => kind === "reexport") && facts.imports.length === 0) return [];
  const { isComment, isOnlyImport } = await codeOf(graph).readLines(path);
  const [first] = facts.symbols.filter(
    ({ kind, line, end }) => kind !== "reexport" && !(kind === "module" && end > line),
  );
  const last = Math.min(lines.count, (first?.start ?? first?.line ?? lines.count + 1) - 1);
  const isFrame = (line: number): boolean => FRAME.test(lines.slice(line));
  const isImport = (line: number): boolean => !isComment(line) && !KEPT.test(lines.slice(line)) && isOnlyImport(line);
  const widen = ({ start, end }: Range): Range => {
    while (start > 1 && isFrame(start - 1)) start--;
    const isOpen = (): boolean =>
      lines.slice(start, end).split(/[({]/).length > lines.slice(start, end).split(/[)}]/).length;
    while (end < last && isFrame(end + 1) && (isOpen() || !/^\s*[)}]/.test(lines.slice(end + 1)))) end++;
    return { start, end };
  };
  const hidden: Range[] = [];

  let line = 1;
  // A shebang or a magic comment may stand above the licence.
  for (let blocks = 0; blocks < 2 && hidden.length === 0; blocks++) {
    while (line <= last && (isFrame(line) || lines.slice(line).startsWith("#!"))) line++;
    const top = line;
    while (line <= last && isComment(line)) line++;
    if (line > top && LICENCE.test(lines.slice(top, line - 1))) hidden.push(widen({ start: top, end: line - 1 }));
  }

  if (hidden.length === 0 && lines.text.length <= MAX_AS_IT_IS) return hidden;
  while (line <= Math.min(last, MAX_LEAD) && !isImport(line)) line++;
  if (line > Math.min(last, MAX_LEAD)) return hidden;
  const start = line;
  let end = line;
  for (; line <= last && (isImport(line) || isFrame(line) || isComment(line)); line++) if (isImport(line)) end = line;
  return [...hidden, widen({ start, end })];
}
