// Repository text stays text: nothing that passes through here can add a line, a field, a link, a marker or an escape.

const INVISIBLE = /[\p{Cc}\p{Cs}\u2028\u2029\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/gu;
const AMBIGUOUS = /[\s,|:;"<\p{Cc}\p{Cs}\u200e\u200f\u202a-\u202e\u2066-\u2069]|\]\(|^[#>`~]|\{[{%#]/u;
const MARKUP = /<(?=\/?(project-map|a\s|img|script|iframe|h\d|https?:|!--))/gi;

function escapeUnit(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** A path as a JSON string. */
export function escapePath(path: string): string {
  return JSON.stringify(path)
    .replace(INVISIBLE, escapeUnit)
    .replace(/<|(?<=\])\(|\||\{(?=[{%#])/g, escapeUnit);
}

/** A path as it is, or as a JSON string where it would be ambiguous. */
export function quotePath(path: string): string {
  return AMBIGUOUS.test(path) ? escapePath(path) : path;
}

/** Matches what `quotePath` writes. */
export const PATH_PATTERN = String.raw`"(?:[^"\\]|\\.)*"|[^\s,|:;"]+`;

export function unquotePath(token: string): string {
  try {
    return token.startsWith('"') ? String(JSON.parse(token)) : token;
  } catch {
    return token;
  }
}

/** Text that fills a line, such as a shell command, whose bars must stay as they are. */
export function inlineCode(text: string): string {
  return text
    .replace(INVISIBLE, " ")
    .replace(MARKUP, "‹")
    .replace(/\]\(/g, "] (")
    .replace(/\{(?=[{%#])/g, "{ ")
    .replace(/\.(?=pi-map(\.index)?\.md)/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

/** Text for the inside of a line, where a bare bar would start a field. */
export function inline(text: string): string {
  return inlineCode(text).replace(/\\*\|/g, "\\|");
}

/** As `inline`, and a path after "index:" is no reference to follow. A signature needs its `index: ns.Type`. */
export function inlineProse(text: string): string {
  return inline(text).replace(/\b(index|map|read):(?= \S*[./])/g, "$1");
}

/** Text that starts a line, where leading punctuation or a header's key would be markup. */
export function lineOfText(text: string): string {
  return inlineProse(text)
    .replace(/^[^\p{L}\p{N}@"'(.]+/u, "")
    .replace(/^(dir|format|index|map):/, "$1,");
}
