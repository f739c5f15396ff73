// What a Markdown file shows as code is only quoted: neither a marker of ours nor an import.

const FENCE = /^[ \t]*(`{3,}|~{3,})(.*)$/gm;

const blank = (text: string): string => text.replace(/[^\r\n]/g, " ");

/**
 * Puts spaces in the place of fenced code, so that positions stay the same. A fence that is never closed counts as
 * none, since our lines may have been added after it.
 */
export function blankFences(text: string): string {
  let result = "";
  let open: { readonly fence: string; readonly start: number } | undefined;
  for (const { 0: line, 1: fence = "", 2: info = "", index } of text.matchAll(FENCE)) {
    if (!open && !info.includes("`")) open = { fence, start: index };
    else if (open && fence.startsWith(open.fence) && info.trim() === "") {
      result += text.slice(result.length, open.start) + blank(text.slice(open.start, index + line.length));
      open = undefined;
    }
  }
  return result + text.slice(result.length);
}

/** As `blankFences`, and for code within a line too. */
export const blankCode = (text: string): string => blankFences(text).replace(/`[^`\n]+`/g, blank);
