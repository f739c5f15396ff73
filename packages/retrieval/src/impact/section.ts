import { takeLines } from "../fit-text.js";

/** A heading, as many lines as `tokens` and `limit` allow, and a blank line. Nothing if there is no line. */
export function section(heading: string, lines: readonly string[], tokens: number, limit = lines.length): string[] {
  const shown = takeLines(lines.slice(0, limit), tokens);
  const rest = lines.length > shown.length ? [`… and ${lines.length - shown.length} more`] : [];
  return lines.length > 0 ? [heading, ...shown, ...rest, ""] : [];
}
