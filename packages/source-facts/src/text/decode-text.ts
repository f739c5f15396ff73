import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

const SAMPLE_LENGTH = 8000;

/**
 * A file's text with `\n` line ends: UTF-8, or UTF-16 where a BOM says so. Bytes of any other encoding become U+FFFD.
 * Undefined if the file is not text.
 */
export function decodeText(bytes: Uint8Array): string | undefined {
  const text = legacyHookDecode(bytes);
  return looksBinary(text) ? undefined : text.replace(/\r\n?/g, "\n");
}

/**
 * Counts control characters. One NUL does not make a file binary: some code has it as a separator in string literals.
 */
function looksBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is being counted
  const controls = sample.match(/[\x00-\x08\x0e-\x19\x1c-\x1f]/g)?.length ?? 0;
  return controls > sample.length * (sample.includes("\0") ? 0.03 : 0.08);
}
