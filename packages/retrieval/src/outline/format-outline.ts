import { quotePath } from "@project-map/renderer";
import {
  CUT_NOTE_TOKENS,
  CUT_REMEDY,
  costOf,
  count,
  DEFAULT_TEXT_BUDGET,
  fitsWithin,
  takeWithin,
} from "../fit-text.js";
import { toLine } from "../plain-text.js";
import type { OutlineFile, OutlineSymbol } from "./outline-file.js";

const SHORT_SIGNATURE = 60;

export function rangeOf({ start, end }: { readonly start: number; readonly end: number }): string {
  return start === end ? String(start) : `${start}-${end}`;
}

/** A signature that starts with a keyword says its own kind. */
export function withKind({ kind, name }: OutlineSymbol, text: string): string {
  return text.startsWith(name) && kind !== "method" && kind !== "field" ? `${kind} ${text}` : text;
}

/** A member is indented below its type, and named with it where it stands apart. */
function listSymbols(symbols: readonly OutlineSymbol[], textOf: (symbol: OutlineSymbol) => string): string[] {
  const open: OutlineSymbol[] = [];
  return symbols.map((symbol) => {
    const holds = (outer: OutlineSymbol): boolean =>
      symbol.end <= outer.end && (outer.line < symbol.line || outer.name === symbol.owner);
    while (open.length > 0 && !holds(open.at(-1) as OutlineSymbol)) open.pop();
    const owner = symbol.owner && symbol.owner !== open.at(-1)?.name ? `${symbol.owner}.` : "";
    const text = withKind(symbol, textOf(symbol)).replace(symbol.name, () => owner + symbol.name);
    return `${" ".repeat(open.push(symbol) - 1)}${rangeOf(symbol)} ${toLine(text)}`;
  });
}

/** Gives up detail before it gives up a declaration, and the shortest declarations before the rest. */
function formatFile({ path, lines, symbols, note }: OutlineFile, tokens: number): string[] {
  const size = lines === undefined ? "" : `${count(lines, "line")}, ${count(symbols.length, "declaration")}`;
  const head = `${quotePath(path)}: ${[size, note && toLine(note)].filter(Boolean).join("; ")}`;
  const whole = [head, ...listSymbols(symbols, ({ signature }) => signature)];
  if (symbols.length === 0 || fitsWithin(whole, tokens)) return whole;
  const room = tokens - costOf([head]) - CUT_NOTE_TOKENS;
  const short = listSymbols(symbols, ({ signature, name }) =>
    toLine(signature, Math.max(SHORT_SIGNATURE, name.length + 20)),
  );
  if (fitsWithin(short, room)) return [head, ...short, `Long signatures were cut; ${CUT_REMEDY}.`];
  const longestFirst = symbols.toSorted((a, b) => b.end - b.line - (a.end - a.line));
  const nameLines = new Map(listSymbols(symbols, ({ name }) => name).map((line, at) => [symbols[at], line]));
  const kept = new Set(takeWithin(longestFirst, room, (symbol) => [nameLines.get(symbol) ?? ""]));
  const names = symbols.flatMap((symbol) => (kept.has(symbol) ? (nameLines.get(symbol) ?? []) : []));
  const dropped = symbols.length - kept.size;
  const cut = dropped > 0 ? `Signatures and the ${dropped} shortest declarations` : "Signatures";
  return [head, ...names, `${cut} were cut; ${CUT_REMEDY}.`];
}

/** The files share the budget, and a small one leaves its share to the others. */
export function formatOutline(
  { files }: { readonly files: readonly OutlineFile[] },
  budget = DEFAULT_TEXT_BUDGET,
): string {
  const named = takeWithin(files, budget - CUT_NOTE_TOKENS, (file) => [...formatFile(file, 0), ""]);
  const shown = named.length > 0 ? named : files.slice(0, 1);
  const rest = files.length - shown.length;
  const texts = new Map<OutlineFile, string>();
  let left = budget - (rest > 0 ? CUT_NOTE_TOKENS : 0);
  for (const file of shown.toSorted((a, b) => a.symbols.length - b.symbols.length)) {
    const lines = formatFile(file, left / (shown.length - texts.size));
    left -= costOf(lines) + 1;
    texts.set(file, lines.join("\n"));
  }
  const cut = rest > 0 ? [`${count(rest, "more file")} did not fit; ${CUT_REMEDY}.`] : [];
  return [...shown.map((file) => texts.get(file)), ...cut].join("\n\n");
}
