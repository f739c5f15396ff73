import { extensionOf } from "@project-map/core-model";
import type { SourceFile } from "../../../language.js";
import { firstSentence } from "../../../text/doc-text.js";
import type { Dialect } from "./parse-code.js";

export interface Component {
  /** The file with everything but its scripts blanked. */
  readonly code: string;
  readonly dialect: Dialect;
  /** Files named by `<script src>`. */
  readonly sources: readonly string[];
  readonly doc?: string;
  /** The end of Astro's front matter, or else 0. */
  readonly markupStart: number;
  /** It has Vue's `<script setup>`. */
  readonly hasSetup: boolean;
}

const FRONT_MATTER = /^(\s*---[ \t]*\n)([\s\S]*?)^---/my;
const SCRIPT_OR_COMMENT =
  /<!--([\s\S]*?)(?:-->|$)|(<script(?=[\s>])(?:[^<>"']|"[^"]{0,500}"|'[^']{0,500}'){0,500}>)(?:(?<=\/>)|([\s\S]*?)(?:<\/script\s*>|$))/g;
const DATA_SCRIPT = /\stype=["']?(?!module|text\/(?:java|type)script)[a-z]|\slang=["']?coffee/;

/** The scripts of a Vue, Svelte or Astro file. */
export function readComponent({ path, text }: SourceFile): Component {
  const isAstro = extensionOf(path) === "astro";
  const sources: string[] = [];
  let dialect: Dialect = isAstro ? "ts" : "js";
  let doc: string | undefined;
  let code = "";
  let hasSetup = false;
  const keep = (start: number, script: string): void => {
    code += text.slice(code.length, start).replace(/[^\n]+/g, (markup) => " ".repeat(markup.length)) + script;
    // A `;` replaces the closing tag's first character, so that two blocks on one line stay two statements.
    if (script.trim() !== "" && !script.endsWith("\n") && code.length < text.length) code += ";";
  };
  FRONT_MATTER.lastIndex = 0;
  const [head = "", fence, frontMatter] = (isAstro && FRONT_MATTER.exec(text)) || [];
  if (fence && frontMatter) keep(fence.length, frontMatter);
  for (const { index, 1: comment, 2: tag, 3: script } of text.matchAll(SCRIPT_OR_COMMENT)) {
    if (comment !== undefined && (index === 0 || /^\s*@component\b/.test(comment))) {
      doc ??= firstSentence(comment.replace(/^\s*@component\b/, ""));
    }
    if (!tag || index < code.length || DATA_SCRIPT.test(tag)) continue;
    const source = /\ssrc=["'](\.[^"']+)/.exec(tag)?.[1];
    const language = /\slang=["']?(tsx|ts|typescript)\b/.exec(tag)?.[1];
    hasSetup ||= /\ssetup\b/.test(tag);
    if (source) sources.push(source);
    if (language) dialect = language === "tsx" ? "tsx" : "ts";
    if (script) keep(index + tag.length, script);
  }
  return { code, dialect, sources, doc, markupStart: head.length, hasSetup };
}
