import type { CodeFile } from "./code-file.js";
import { IN_COMMENT, IN_STRING } from "./mask.js";

export interface Mention {
  readonly offset: number;
  readonly line: number;
  /** False in a string, in a doc comment's type, and in a file that no parser reads. */
  readonly isCode: boolean;
}

const NEARBY = 80;
const DOC_TYPE = /@\w+\s*\{[^}]*$/;
const PLAIN_WORD = /^\p{L}\p{Ll}*$/u;

/** Where a file may use a name. Comments are left out, and so is an ordinary word within a sentence. */
export function findMentions(file: CodeFile, name: string): Mention[] {
  const { lines, rules } = file;
  const { text } = lines;
  return file.words.find(name).flatMap((offset): Mention[] => {
    const { code } = file;
    const line = lines.lineAt(offset);
    const isCode = rules !== undefined && code[offset] !== IN_COMMENT && code[offset] !== IN_STRING;
    if (isCode) return [{ offset, line, isCode }];
    const before = text.slice(Math.max(lines.offsetOf(line), offset - NEARBY), offset);
    const after = text.slice(offset + name.length, offset + name.length + 2);
    if (code[offset] === IN_COMMENT) return DOC_TYPE.test(before) ? [{ offset, line, isCode }] : [];
    const isProse = rules && PLAIN_WORD.test(name) && (/\p{L} $/u.test(before) || /^ \p{L}/u.test(after));
    return isProse ? [] : [{ offset, line, isCode }];
  });
}
