import { ShallowBuilder } from "../occurrences/shallow-builder.js";
import { storeTerms } from "../occurrences/stored-terms.js";

const TOKEN = /([\p{L}_][\p{L}\p{M}\p{N}_$]*)|\d\w*|\S/gu;
const COMMENT = /^(?:--|\/[/*])/;

/** The stored terms of a schema that has no grammar. `notCode` matches its comments and strings. */
export function scanTerms(text: string, notCode: RegExp): string {
  const out = new ShallowBuilder();
  let from = 0;
  const readCode = (end: number): void => {
    for (const { 0: token, 1: name, index } of text.slice(from, end).matchAll(TOKEN)) {
      if (name) out.name(name, from + index);
      else if (token === ".") out.access();
      else out.other(token);
    }
  };
  for (const { 0: found, index } of text.matchAll(notCode)) {
    readCode(index);
    from = index + found.length;
    if (COMMENT.test(found)) out.comment(index, from);
    else out.string(index, from);
  }
  readCode(text.length);
  return storeTerms(out.finish(), text);
}
