import { stripCommentMarkers } from "./doc-text.js";

const HEADER_CHARS = 6000;
const PREAMBLE = /(?:\s|#!.*|<\?php|["']use strict["'];?)*/y;
const COMMENT =
  /\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|\(\*[\s\S]*?\*\)|\{-[\s\S]*?-\}|<#[\s\S]*?#>|<!--[\s\S]*?-->|--\[\[[\s\S]*?\]\]|(\/\/|#(?![a-z[])|--|;|%).*(?:\n[ \t]*\1.*)*/y;
const RARER_MARKERS = /^(?:"""|\(\*+|\{-\|?|<#|<!--|--\[\[)|(?:"""|\*\)|-\}|#>|-->)$|^[ \t]*(?:--+ ?\|?|;+|%+)/gm;

/** The text of each comment before a file's first line of code, in the comment syntax of any common language. */
export function readLeadingComments(text: string): string[] {
  const header = text.slice(0, HEADER_CHARS);
  const comments: string[] = [];
  for (let at = 0; ; at = COMMENT.lastIndex) {
    PREAMBLE.lastIndex = at;
    PREAMBLE.test(header);
    COMMENT.lastIndex = PREAMBLE.lastIndex;
    const comment = COMMENT.exec(header)?.[0];
    if (comment === undefined) return comments;
    comments.push(stripCommentMarkers(comment.replace(RARER_MARKERS, "")));
  }
}
