import { fullNameOf } from "@project-map/code-graph";
import type { FileFacts, SymbolFact } from "@project-map/core-model";

/** What an edit did to one file that its users may not survive. */
export interface SignatureChange {
  readonly path: string;
  /** Exported functions and methods that lost a signature, as they now are. */
  readonly changed: readonly SymbolFact[];
  /** Declarations that are no longer exported, as they now are. */
  readonly hidden: readonly SymbolFact[];
  /** Exported declarations that are gone. */
  readonly removed: readonly SymbolFact[];
}

/** `after` is undefined for a deleted file. A new overload, or a change to a body, breaks nobody. */
export function compareSignatures(
  path: string,
  before: FileFacts,
  after: FileFacts | undefined,
): SignatureChange | undefined {
  // A file that is left half edited loses declarations that its text still has.
  if (after && (after.problem || after.unparsed)) return undefined;
  const now = after?.symbols.filter(({ exported }) => exported) ?? [];
  const byName = new Map(now.map((symbol) => [fullNameOf(symbol), symbol]));
  const signatureOf = (symbol: SymbolFact): string =>
    `${symbol.owner} ${symbol.signature.replace(/\s|,(?=\s*\))/g, "")}`;
  const signatures = new Set(now.map(signatureOf));
  const changed = new Set<SymbolFact>();
  const gone = new Map<string, SymbolFact>();
  for (const old of before.symbols.filter(({ exported }) => exported)) {
    const kept = byName.get(fullNameOf(old));
    if (!kept) gone.set(fullNameOf(old), old);
    else if (["function", "method"].includes(kept.kind) && !signatures.has(signatureOf(old))) changed.add(kept);
  }
  // A type that is gone stands for its members.
  const lost = [...gone.values()].filter(({ owner }) => owner === undefined || !gone.has(owner));
  const all = new Map(after?.symbols.map((symbol) => [fullNameOf(symbol), symbol]));
  const hidden = lost.flatMap((old) => all.get(fullNameOf(old)) ?? []);
  const removed = lost.filter((old) => !all.has(fullNameOf(old)));
  return changed.size + lost.length > 0 ? { path, changed: [...changed], hidden, removed } : undefined;
}
