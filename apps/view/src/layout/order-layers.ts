export interface Edge<T> {
  readonly from: T;
  readonly to: T;
  readonly imports: number;
}

export interface Ordered<T, E> {
  /** 0 for what uses nothing. Every edge but the `upward` ones leads to a lower number. */
  readonly levels: ReadonlyMap<T, number>;
  /** The downward edges that no longer path implies. */
  readonly direct: readonly E[];
  /** The lightest edge of each cycle, heaviest first. */
  readonly upward: readonly E[];
  /** The groups whose members all reach each other. */
  readonly cycles: readonly (readonly T[])[];
}

function reachedFrom<T>(start: T, edges: readonly Edge<T>[]): Set<T> {
  const reached = new Set([start]);
  for (const item of reached) for (const { from, to } of edges) if (from === item) reached.add(to);
  return reached;
}

/** Puts each item above those it uses, and higher where its level has no room. It is meant for a few dozen items. */
export function orderLayers<T, E extends Edge<T>>(
  items: readonly T[],
  edges: readonly E[],
  fits: (level: readonly T[]) => boolean,
): Ordered<T, E> {
  const [downward, upward]: [E[], E[]] = [[], []];
  for (const edge of edges.toSorted((a, b) => b.imports - a.imports))
    (reachedFrom(edge.to, downward).has(edge.from) ? upward : downward).push(edge);

  const below = new Map(items.map((item) => [item, reachedFrom(item, downward)]));
  const direct = downward.filter(
    (edge) =>
      !downward.some((other) => other !== edge && other.from === edge.from && below.get(other.to)?.has(edge.to)),
  );

  const levels = new Map<T, number>();
  const takenAt = (level: number): T[] => items.filter((item) => levels.get(item) === level);
  for (const [item] of [...below].sort(([, a], [, b]) => a.size - b.size)) {
    let level = Math.max(-1, ...direct.map(({ from, to }) => (from === item ? (levels.get(to) ?? 0) : -1))) + 1;
    while (takenAt(level).length > 0 && !fits([...takenAt(level), item])) level++;
    levels.set(item, level);
  }

  const reach = new Map(items.map((item) => [item, reachedFrom(item, edges)]));
  const cycles = items
    .map((item) => items.filter((other) => reach.get(item)?.has(other) && reach.get(other)?.has(item)))
    .filter((group, at) => group.length > 1 && group[0] === items[at]);
  return { levels, direct, upward, cycles };
}
