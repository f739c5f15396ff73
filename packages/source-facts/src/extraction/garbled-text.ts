import type { SymbolFact } from "@project-map/core-model";
import type { Extracted, SourceFile } from "../language.js";

/** What `decodeText` leaves of bytes that are not UTF-8. */
const GARBLED = "\ufffd";

/**
 * Reads a file that may hold garbled text, and keeps that text out of its facts. The file gets a `problem` only if a
 * fact is lost that way, so a garbled comment inside a function gives no warning.
 */
export async function extractLegible(
  { path, text }: SourceFile,
  extract: (file: SourceFile) => Promise<Extracted>,
): Promise<Extracted> {
  const first = text.indexOf(GARBLED);
  if (first < 0) return extract({ path, text });
  // A character of Shift-JIS may end in the byte of a backslash, which in C joins the next line to a comment.
  const facts = await extract({ path, text: text.replaceAll(`${GARBLED}\\\n`, `${GARBLED}\n`) });
  const lines = text.split("\n");
  const legible = dropGarbled({ ...facts, symbols: facts.symbols?.flatMap((symbol) => mendSymbol(symbol, lines)) });
  const size = (one: Extracted): number => JSON.stringify(one).length;
  if (!facts.problem && size(legible) === size(facts)) return facts;
  const cause = `line ${text.slice(0, first).split("\n").length} is not UTF-8: save the file as UTF-8`;
  return { ...legible, problem: legible.problem ? `${legible.problem}; ${cause}` : cause };
}

/** Drops a symbol whose name touches a garbled letter: the parser cut the name there, so it is only a fragment. */
function mendSymbol(symbol: SymbolFact, lines: readonly string[]): SymbolFact[] {
  const { name, line, signature } = symbol;
  const source = lines[line - 1]?.slice(0, 1000) ?? "";
  const at = source.indexOf(name);
  if (at >= 0 && (source[at - 1] === GARBLED || source[at + name.length] === GARBLED)) return [];
  return [signature.includes(GARBLED) ? { ...symbol, signature: name } : symbol];
}

/** Removes garbled optional fields, such as `doc`, and whole entries whose name is garbled. */
function dropGarbled(facts: Extracted): Extracted {
  const isGarbled = (value: unknown): boolean => typeof value === "string" && value.includes(GARBLED);
  const isLost = (entry: { name?: unknown; text?: unknown; specifier?: unknown } | null): boolean =>
    [entry, entry?.name, entry?.text, entry?.specifier].some(isGarbled);
  const json = JSON.stringify(facts, (_key, value: unknown) => {
    if (Array.isArray(value)) return value.filter((entry) => !isLost(entry));
    return isGarbled(value) ? undefined : value;
  });
  return JSON.parse(json) as Extracted;
}
