// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is being removed
const UNPRINTABLE = /[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;

/** Repository text as part of one line, without terminal escapes or direction overrides. */
export function toLine(text: string, maxLength = Number.POSITIVE_INFINITY): string {
  return cutLine(text.replace(UNPRINTABLE, " ").replace(/ +/g, " ").trim(), maxLength);
}

/** Marks the cut, and changes nothing else. */
export function cutLine(line: string, maxLength: number): string {
  const characters = [...line];
  return characters.length <= maxLength ? line : `${characters.slice(0, maxLength - 1).join("")}…`;
}
