/** Lower-case words: `parseHTTPHeader` and `parse_http_header` both give parse, http, header. */
export function splitWords(text: string): string[] {
  return (text.match(/i18n|l10n|\p{Lu}+\d*(?!\p{Ll})|\p{Lu}?\p{Ll}+\d*|\p{Lo}+/gu) ?? []).map((word) =>
    word.toLowerCase(),
  );
}
