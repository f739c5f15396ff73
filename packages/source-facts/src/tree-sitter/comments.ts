import { firstSentence, stripCommentMarkers } from "../text/doc-text.js";

export type CommentMarker = "#" | "//" | "--";

const MAX_COMMENT_LINES = 400;
/** Of a longer comment, only the start is read for what it says. */
const MAX_COMMENT_LENGTH = 8000;
/** A file's header may hold a whole licence first. */
const MAX_HEADER_LENGTH = 40_000;
const LEGAL =
  /copyright|\(c\) ?\d|©|licen[sc]e|warrant|permission|redistribut|\bas is\b|\bliable\b|rights reserved|free software|created by|\bauthors?\b|contributors/i;
/** A section divider or a tool's directive describes no declaration. */
const NOT_PROSE =
  /^(MARK:|#?pragma\b|rubocop:|:nodoc:|(en)?coding[:=]|typed:|swift-?\w+:|clang-format|NOLINT|[-=*]{3})/;
const CODE = /[;{]$|^(include|define|import) ["<]/;
const DASHES = /^[ \t]*--+(?: ?\|)? ?/gm;

function describe(comment: string): string | undefined {
  const text = stripCommentMarkers(comment.slice(0, MAX_COMMENT_LENGTH).replace(DASHES, ""))
    .replace(/<\/?(a|strong|remarks|br)\b[^<>]*>/g, "")
    .replace(/<(?:type)?paramref name="(\w+)" ?\/>|(?<=\s)\[([A-Za-z][\w.]*)\](?![[(])/g, "$1$2")
    .replace(/(?<=\{@link(?:plain)? )#/g, "");
  const sentence = /^\W*(MARK:|:nodoc:)/.test(text) ? undefined : firstSentence(text);
  return sentence && !NOT_PROSE.test(sentence) && !CODE.test(sentence) ? sentence : undefined;
}

/** The rows of the comment that ends above a row, or above its annotations. They are equal if there is none. */
export function commentAbove(
  lines: readonly string[],
  below: number,
  marker: CommentMarker,
): readonly [start: number, end: number] {
  let row = below;
  while (marker === "//" && below - row < MAX_COMMENT_LINES && /^@[\w.]+(\(.*\))?$/.test(lines[row - 1] ?? "")) row--;
  const limit = Math.max(0, row - MAX_COMMENT_LINES);
  let start = row;
  if (marker === "//" && lines[row - 1]?.trimEnd().endsWith("*/")) {
    do start--;
    while (start > limit && !lines[start]?.includes("/*"));
    if (!lines[start]?.trimStart().startsWith("/*")) return [row, row];
  } else {
    while (start > limit && lines[start - 1]?.trimStart().startsWith(marker)) start--;
  }
  return [start, row];
}

/** The first sentence of that comment. */
export function docAbove(lines: readonly string[], below: number, marker: CommentMarker): string | undefined {
  const comment = lines
    .slice(...commentAbove(lines, below, marker))
    .filter((line) => !/^(#!|\/\/go:|\s*\/\/nolint)/.test(line));
  return comment.length > 0 ? describe(comment.join("\n")) : undefined;
}

const HEADER_PARTS: Readonly<Record<CommentMarker, RegExp>> = {
  "#": /\s*(?:#!.*|(#.*\n(?:[ \t]*#.*\n)*))/gy,
  "--": /\s*(?:#!.*|(--.*\n(?:[ \t]*--.*\n)*))/gy,
  "//": /\s*(?:<\?php|#(?:ifndef|define) \w+\n|#pragma once|(\/\*[\s\S]*?\*\/\n?|\/\/.*\n(?:[ \t]*\/\/.*\n)*))/gy,
};
const PREAMBLE =
  /^(\s*\n|\s*$|#pragma once|#ifndef \w+_H|package |import |using |namespace |require|declare\(|set -|@file)/;

/** What the comments at the top of a file say of it, past any licence, unless they belong to the first declaration. */
export function headerDoc(text: string, fileName: string, marker: CommentMarker): string | undefined {
  for (const match of text.matchAll(HEADER_PARTS[marker])) {
    const end = match.index + match[0].length;
    const next = text.slice(end, end + 80);
    // Further down, a comment on top of an include is about that include.
    if (!match[1] || !(PREAMBLE.test(next) || (match.index === 0 && next.startsWith("#include")))) continue;
    const paragraphs = stripCommentMarkers(match[1].slice(0, MAX_HEADER_LENGTH).replace(DASHES, "")).split(/\n\s*\n/);
    const titled = paragraphs[0]?.startsWith(`${fileName} `)
      ? (paragraphs[0].split(/\n(?=.*copyright)/i)[0] ?? "")
      : "";
    const own = paragraphs.slice(paragraphs.findLastIndex((paragraph) => LEGAL.test(paragraph)) + 1);
    for (const paragraph of [titled, ...own.slice(0, 2)]) {
      const prose = paragraph.replace(/^\s*[@\\]file\s+(?=\S+\.\w+\s)/, "").trim();
      const doc = describe(prose.startsWith(fileName) ? prose.slice(fileName.length).replace(/^[\s:–—-]+/, "") : prose);
      if (doc?.includes(" ") && !LEGAL.test(doc)) return doc;
    }
  }
  return undefined;
}
