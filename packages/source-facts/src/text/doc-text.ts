import { createPieceCheck, elideSecretsInCode } from "@project-map/secrets";

const MAX_SENTENCE = 160;
const BOILERPLATE =
  /copyright|\(c\) ?\d|©|spdx-|licen[sc]ed (under|to)|@licen[sc]e|\b(mit|bsd|isc|apache|gpl|mozilla public|general public)[\w .-]{0,12} licen[sc]e|(released|distributed) under|is free software|^(licen[sc]e|authors?):|^created by .* on \d|all rights reserved|permission is hereby|this (source )?(file|code) is (part of|subject|governed)|^(eslint|biome|prettier|oxlint|@ts-|@flow|@jsx|istanbul|shellcheck|pylint|noqa|type: |-\*-|vim?:|frozen_string_literal|go:|\+build|nolint|todo|fixme|<reference|#?region)/i;
/** A credit such as "Adapted from https://…", which does not describe the code. */
const PROVENANCE =
  /\b(copied|adapted|modified|based|taken|forked|inlined|ported|borrowed|inspired|from|refs?|source)\b[^.]{0,50}https?:/i;
/**
 * A first line that is a sentence without a full stop: it is short, and the next line starts with a capital. A long
 * line, or one that ends in a word such as "the", was only wrapped.
 */
const UNSTOPPED_LINE =
  /^([^\n]{8,56}[\p{L}\p{N})`])(?<!\b(?:an?|the|of|to|for|in|on|by|with|from|and|or|as|is|are|that|this|into|via|using))[ \t]*\n\s*(?=\p{Lu}\p{Ll})/u;
/** An ending such as "is used for:", which is half a sentence without the list that follows it. */
const OPENS_LIST = /\b(for|to|of|by|with|is|are|will|can|that|includes?|including|follows):$/;
/** The end of a sentence. The `?` or `!` in a method's name, such as Ruby's `Array#empty?`, is not one. */
const SENTENCE_END = /(?:(?<!\b(?:e\.g|i\.e|a\.k\.a|etc|vs|cf))\.|(?<![#_][a-z]+)[!?])(?=\s|$)|。/;

/** Removes the comment markers of every supported language, keeping the line structure. */
export function stripCommentMarkers(comment: string): string {
  return comment
    .replace(/^\s*\/\*+!?|\*+\/\s*$/g, "")
    .replace(/^[ \t]*(\/\/[/!]?|\*(?!\*)|#+)[ \t]?/gm, "")
    .trim();
}

/** Cuts at a word boundary and adds `…`. Secrets are removed first, since half of one would not be recognised. */
export function shorten(whole: string, limit: number): string {
  const text = whole.length > limit ? elideSecretsInCode(whole) : whole;
  if (text.length <= limit) return text;
  const space = text.lastIndexOf(" ", limit - 1);
  const cut = text.slice(0, space > limit / 2 ? space : limit - 1);
  return `${cut.replace(/[\s,;:(\ud800-\udbff]+$/u, "")}…`;
}

/** The first sentence of a comment's text as plain prose; undefined for licence headers, pragmas, bare tags and secrets. */
export function firstSentence(text: string): string | undefined {
  const paragraph = text
    .slice(0, 2000)
    .replace(/^\s*[@\\](file(overview)?|brief|description|packageDocumentation|module)\b/, "")
    .replace(/<\/?(summary|p|para|b|i|em|code|c|tt)>/g, "")
    .replace(/^[ \t]*[-=*~#/]{3,}[ \t]*$/gm, "")
    .trim()
    .replace(UNSTOPPED_LINE, "$1\n\n")
    .split(/\n\s*\n|\n\s*(?=[@:]\w|```|[-*] |1\. )/)[0];
  const prose = (paragraph ?? "")
    .replace(/\{@\w+\s+([^}]*)\}|<see \w+="([^"]*)"\s*\/>/g, "$1$2")
    .replace(/!?\[([^\]]*)\](\([^)]*\)|\[[^\]]*\])|\[(`[^\]]*`)\]/g, "$1$3")
    .replace(/(?<!\S)\[([a-z]\w* [\w ]+)\]/gi, "$1")
    .replace(/:\w+:`~?(?:[\w.]*\.)?([^`<]*)(<[^>]*>)?`/g, "$1")
    .replace(/`+|\*\*/g, "")
    .replace(/\s+/g, " ")
    .trim();
  // Garbled text is left for `extractLegible`, which drops it and says so.
  if (BOILERPLATE.test(prose) || !/^[\p{L}\p{N}"'(\ufffd]/u.test(prose)) return undefined;
  const end = prose.search(SENTENCE_END);
  if (end < 0 && OPENS_LIST.test(prose)) return undefined;
  const sentence = (end < 0 ? prose : prose.slice(0, end)).replace(/[\s:,]+$/, "");
  // A bare link says nothing.
  if (sentence.length < 3 || /^(see:? )?https?:/i.test(sentence)) return undefined;
  // The closing `.`, `!` or `?` may be the last character of a password, so the check for secrets includes it.
  const withMark = end < 0 ? sentence : prose.slice(0, end + 1);
  if (PROVENANCE.test(sentence) || createPieceCheck(paragraph ?? "")(withMark)) return undefined;
  return shorten(sentence, MAX_SENTENCE);
}
