import type { SymbolFact } from "@project-map/core-model";

export const indentOf = (line: string): number => line.search(/\S|$/);

/** The file's text without the lines of its methods' bodies, where most syntax errors lie. Every line keeps its number. */
export function withoutBodies(all: readonly string[], symbols: readonly SymbolFact[]): string {
  const lines = [...all];
  let row = 0;
  for (const { kind, line, end } of symbols) {
    if (kind !== "method" || line <= row) continue;
    const indent = indentOf(lines[line - 1] ?? "");
    for (row = line; row < end && !/[{};]\s*$/.test(lines[row - 1] ?? ""); ) row++;
    if (!/\{\s*$/.test(lines[row - 1] ?? "")) continue;
    for (; row < lines.length && (!lines[row]?.trim() || indentOf(lines[row] ?? "") > indent); row++) lines[row] = "";
  }
  return lines.join("\n");
}
