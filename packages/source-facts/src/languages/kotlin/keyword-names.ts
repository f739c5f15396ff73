// At the start of a statement the grammar takes a name such as `open` for a keyword, and may lose the whole class over it.
import type { Terms } from "../../tree-sitter/term-rules.js";

const MODIFIER = "open|sealed|override|public|private|internal|protected|inline|external|abstract|final|where|by";
const AS_VALUE = String.raw`\??\.|\[|!!| [-+]?= `;
/** A getter has no parameters, and `in1` is read as `in 1`. */
const MISREAD = new RegExp(
  String.raw`\b(?=[a-z])(?<=(?:^|[{;]|->)[ \t]{0,200})(?=(?:${MODIFIER})(?:\(| \{|${AS_VALUE})|[gs]et(?:${AS_VALUE})|get\((?!\s*\))|i[ns]\d)[a-z]`,
  "gm",
);
/** From an ASCII letter to its full-width form, which is a letter too. */
const SHIFT = 0xfee0;
const DISGUISED = /^[\uff41-\uff5a](?=\w+$)/;

export function disguiseNames(text: string): string {
  return text.replace(MISREAD, (letter) => String.fromCharCode(letter.charCodeAt(0) + SHIFT));
}

export function restoreNames({ out }: Terms): void {
  for (let id = 0; id < out.size; id++) {
    const term = out.get(id);
    if ("name" in term && term.name) term.name = term.name.replace(DISGUISED, (letter) => letter.normalize("NFKC"));
  }
}
