import { byVisibility, type FileFacts, type ImpliedFact, type Label, type SymbolFact } from "@project-map/core-model";
import { elideSecrets, elideSecretsInCode, mayHoldSecret } from "@project-map/secrets";
import type { Extracted } from "../language.js";
import { shorten } from "../text/doc-text.js";

const MAX_SYMBOLS = 50_000;
const MAX_IMPORTS = 5000;
const MAX_LABELS_OF_A_KIND = 200;
const MAX_TEXT = 400;
/** The fields that hold a sentence. */
const PROSE = new Set(["doc", "lead", "help", "description"]);
/**
 * In these fields, and in lists, an identifier or module path is kept without a check for secrets. A URL is still
 * checked.
 */
const NAMES = new Set(["name", "owner", "as", "signature", "handler", "kind", "specifier"]);
const IDENTIFIER = /^(?!.*:\/\/)[\w$.:\\/@~#-]*$/;

/** Applies the limits and removes secrets, whichever language the facts came from. */
export function finishFacts(extracted: Extracted): FileFacts {
  const facts: FileFacts = {
    ...extracted,
    problem: extracted.problem ?? describeCut(extracted),
    symbols: capSymbols(extracted.symbols ?? []),
    imports: (extracted.imports ?? []).slice(0, MAX_IMPORTS),
    implied: capImplied(extracted.implied ?? []),
    provides: (extracted.provides ?? []).slice(0, MAX_SYMBOLS),
    labels: capLabels(extracted.labels?.filter(({ text }) => !mayHoldSecret(text)) ?? []),
  };
  // V8 keeps a whole text alive for as long as a slice of it lives. The round trip copies every string.
  return JSON.parse(JSON.stringify(facts, cleanValue)) as FileFacts;
}

function describeCut({ symbols = [], imports = [] }: Extracted): string | undefined {
  if (symbols.length > MAX_SYMBOLS) return `only ${MAX_SYMBOLS} of its ${symbols.length} declarations were kept`;
  return imports.length > MAX_IMPORTS ? `only ${MAX_IMPORTS} of its ${imports.length} imports were kept` : undefined;
}

function cleanValue(this: unknown, key: string, value: unknown): unknown {
  if (typeof value !== "string") return value;
  if (PROSE.has(key)) return mayHoldSecret(value) ? undefined : shorten(value, MAX_TEXT);
  if (IDENTIFIER.test(value) && (NAMES.has(key) || Array.isArray(this))) return shorten(value, MAX_TEXT);
  return shorten(key === "signature" ? elideSecretsInCode(value) : elideSecrets(value), MAX_TEXT);
}

function capImplied(implied: readonly ImpliedFact[]): ImpliedFact[] | undefined {
  let room = MAX_IMPORTS;
  const kept = implied.flatMap((fact) => {
    const names = [...new Set(fact.names)].slice(0, room).sort();
    room -= names.length;
    return names.length > 0 ? [{ ...fact, names }] : [];
  });
  return kept.length > 0 ? kept : undefined;
}

/** Over the limit, private symbols are dropped first, then methods. */
function capSymbols(symbols: readonly SymbolFact[]): readonly SymbolFact[] {
  if (symbols.length <= MAX_SYMBOLS) return symbols;
  const kept = new Set(symbols.toSorted(byVisibility).slice(0, MAX_SYMBOLS));
  return symbols.filter((symbol) => kept.has(symbol));
}

/** One label per kind and text; the one with help wins. */
function capLabels(labels: readonly Label[]): Label[] {
  const kept = new Map<string, Label>();
  const counts = new Map<Label["kind"], number>();
  for (const label of labels) {
    const key = `${label.kind} ${label.text}`;
    const count = counts.get(label.kind) ?? 0;
    const earlier = kept.get(key);
    if (earlier ? label.help && !earlier.help : count < MAX_LABELS_OF_A_KIND) kept.set(key, label);
    if (!earlier) counts.set(label.kind, count + 1);
  }
  return [...kept.values()];
}
