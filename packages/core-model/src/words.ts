/** Lower-case words: `parseHTTPHeader` and `parse_http_header` both give parse, http, header. */
export function splitWords(text: string): string[] {
  return (text.match(/i18n|l10n|\p{Lu}+\d*(?!\p{Ll})|\p{Lu}?\p{Ll}+\d*|\p{Lo}+/gu) ?? []).map((word) =>
    word.toLowerCase(),
  );
}

/** "a", "a and b", "a, b and c". */
export function joinWords(words: readonly string[]): string {
  return [words.slice(0, -1).join(", "), ...words.slice(-1)].filter(Boolean).join(" and ");
}
