/** JSON with an escape for each character beyond ASCII. With even one, a text is slower to decode and hash, and takes twice the memory. */
export function toAsciiJson(value: unknown): string {
  const spell = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[\u0080-\uffff]/g, spell);
}
