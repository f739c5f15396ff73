import { stripVTControlCharacters } from "node:util";
import { extensionOf, type Label } from "@project-map/core-model";
import { createPieceCheck } from "@project-map/secrets";
import type { Extracted, SourceFile } from "../language.js";
import { firstSentence, shorten } from "../text/doc-text.js";
import type { Block } from "./block.js";
import { findLead, isSectionName } from "./lead.js";
import { readLineBlocks } from "./line-blocks.js";
import { readInline, readMarkdownBlocks } from "./markdown-blocks.js";

const MAX_TITLE = 100;
const MAX_LABEL_LEVEL = 3;
const FRONT_MATTER = /^(---|\+\+\+)[ \t]*\n([\s\S]*?)\n\1[ \t]*(?:\n|$)/;
const CONTENTS = /^(table of )?contents$/i;
const RELEASE = /^\[?v?\d+\.\d+\.\d/;

export function extract({ path, text: pasted }: SourceFile): Extracted {
  // Text that was copied from a terminal keeps its colours, and Markdown would turn a NUL into U+FFFD.
  const text = stripVTControlCharacters(pasted).replaceAll("\0", "");
  const [header = "", , frontMatter = ""] = FRONT_MATTER.exec(text) ?? [];
  const blocks = readBlocks(dropInsertedNotice(text.slice(header.length)), extensionOf(path));
  const headings = blocks.filter((block) => block.level > 0 && block.text !== "" && !RELEASE.test(block.text));
  const named = readField(frontMatter, "title");
  const first = headings[0];
  const isTitle =
    first &&
    ((first.level === 1 && (blocks[0] === first || !isSectionName(first))) ||
      (!named && blocks[0] === first && headings.every((other) => other === first || other.level > first.level)));
  const title = isTitle ? first : undefined;
  const mayHoldSecret = createPieceCheck(text);
  const unlessSecret = (piece?: string): string | undefined => (piece && !mayHoldSecret(piece) ? piece : undefined);
  const labels = headings
    .filter((heading) => heading !== title && heading.level <= MAX_LABEL_LEVEL && !mayHoldSecret(heading.text))
    .map((heading): Label => ({ kind: "heading", text: shorten(heading.text, MAX_TITLE) }));
  return {
    doc: shorten(unlessSecret(named ?? title?.text) ?? "", MAX_TITLE) || undefined,
    lead: unlessSecret(firstSentence(readField(frontMatter, "description") ?? "") ?? findLead(blocks, title)),
    labels: labels.filter((label) => !CONTENTS.test(label.text)),
  };
}

function readBlocks(text: string, extension: string): Block[] {
  return extension === "rst" || extension === "adoc" ? readLineBlocks(text, extension) : readMarkdownBlocks(text);
}

/** Tools put notices and contents at the very top, between a pair of marker comments. */
function dropInsertedNotice(text: string): string {
  if (!/^\s*<!--[^>\n]{0,80}(start|begin)/i.test(text)) return text;
  const rest = text
    .split(/<!--[^>\n]{0,40}(?<![a-z])(?:end|stop)(?![a-z])[^>\n]{0,120}>/i)
    .slice(1)
    .join("");
  return rest.trim() === "" ? text : rest;
}

function readField(frontMatter: string, key: string): string | undefined {
  const value = new RegExp(`^${key} *[:=] *(?:[>|][+-]?)?(.*(?:\\n +\\S.*){0,20})`, "m").exec(frontMatter)?.[1];
  return !value ? undefined : readInline(value.trim().replace(/^(["'])([\s\S]*)\1$/, "$2"))[0]?.text;
}
