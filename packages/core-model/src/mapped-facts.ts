import type { FileFacts, SymbolFact } from "./facts.js";

/** The facts that maps draw on. Private members are left out, and overloads are merged into the first that is exported. */
export function mappedFacts(facts: FileFacts): FileFacts {
  const merged = new Map<string, SymbolFact>();
  for (const symbol of facts.symbols) {
    if (symbol.owner && !symbol.exported) continue;
    const key = `${symbol.owner ?? ""} ${symbol.name} ${symbol.kind}`;
    const earlier = merged.get(key);
    const first = earlier && (earlier.exported || !symbol.exported) ? earlier : symbol;
    const doc = earlier?.doc ?? symbol.doc;
    merged.set(key, doc === first.doc ? first : { ...first, doc });
  }
  if (merged.size === facts.symbols.length) return facts;
  return { ...facts, symbols: [...merged.values()].sort((a, b) => a.line - b.line) };
}
