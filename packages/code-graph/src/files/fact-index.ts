// Look-ups in one file's facts. A file may have 50,000 declarations, so none of them goes through the whole list.
import type { ImportBinding, ImportFact, SymbolFact } from "@project-map/core-model";
import { groupBy, once } from "@project-map/core-model";
import { remember } from "../remember.js";

export interface Bound {
  readonly imported: ImportFact;
  readonly binding: ImportBinding;
}

/** More declarations than this reach over one line only where they stand side by side on it. */
const MAX_ENCLOSING = 32;

const byName = once((symbols: readonly SymbolFact[]) => groupBy(symbols, ({ name }) => name));
const byLine = once((symbols: readonly SymbolFact[]) => groupBy(symbols, ({ line }) => line));

const byPlace = once((symbols: readonly SymbolFact[]) => groupBy(symbols, ({ name, line }) => `${line} ${name}`));

export function symbolsAt(symbols: readonly SymbolFact[], name: string, line: number): readonly SymbolFact[] {
  return byPlace(symbols).get(`${line} ${name}`) ?? [];
}

export function symbolsNamed(symbols: readonly SymbolFact[], name: string): readonly SymbolFact[] {
  return byName(symbols).get(name) ?? [];
}

export function symbolsOn(symbols: readonly SymbolFact[], line: number): readonly SymbolFact[] {
  return byLine(symbols).get(line) ?? [];
}

const byBoundName = once((imports: readonly ImportFact[]) => {
  const index = new Map<string, Bound[]>();
  for (const imported of imports) {
    for (const binding of imported.bindings ?? []) {
      const names = new Set([
        binding.name,
        binding.as ?? binding.name,
        binding.name === "*" ? "default" : binding.name,
      ]);
      for (const name of names) remember(index, name, () => []).push({ imported, binding });
    }
  }
  return index;
});

/** The bindings that import a name or give it, in the file's order. A whole module brings `default` with it. */
export function bindingsOf(imports: readonly ImportFact[], name: string): readonly Bound[] {
  return byBoundName(imports).get(name) ?? [];
}

/** Those of them under which the file itself can use the name. */
export function importsAs(imports: readonly ImportFact[], name: string): Bound[] {
  return bindingsOf(imports, name).filter(({ binding }) => (binding.as ?? binding.name) === name);
}

/** A segment tree over the lines. A node lists the declarations that cover all of its lines, by their rank. */
const treeOf = once((symbols: readonly SymbolFact[]) => {
  const sizeOf = (symbol: SymbolFact): number => symbol.end - symbol.line;
  const ranked = symbols
    .filter(({ kind }) => kind !== "reexport")
    .sort((a, b) => sizeOf(a) - sizeOf(b) || Number(!a.owner) - Number(!b.owner));
  const leaves = ranked.reduce((most, { end }) => Math.max(most, end), 0) + 1;
  const nodes = new Map<number, number[]>();
  const add = (node: number, rank: number): void => {
    const ranks = remember(nodes, node, () => []);
    if (ranks.length < MAX_ENCLOSING) ranks.push(rank);
  };
  for (const [rank, { line, start = line, end }] of ranked.entries()) {
    for (let [low, high] = [leaves + start, leaves + end + 1]; low < high; low >>= 1, high >>= 1) {
      if (low & 1) add(low++, rank);
      if (high & 1) add(--high, rank);
    }
  }
  return { ranked, leaves, nodes };
});

/** The declarations that a line lies in, innermost first. */
export function findEnclosing(symbols: readonly SymbolFact[], line: number): SymbolFact[] {
  const { ranked, leaves, nodes } = treeOf(symbols);
  const ranks: number[] = [];
  for (let node = line < leaves ? leaves + line : 0; node > 0; node >>= 1) ranks.push(...(nodes.get(node) ?? []));
  return ranks
    .sort((a, b) => a - b)
    .slice(0, MAX_ENCLOSING)
    .map((rank) => ranked[rank] as SymbolFact);
}
