// Go's build constraints and Rust's `cfg` both say under which names a file is compiled.

export type Condition = string | { readonly operator: "all" | "any" | "not"; readonly of: readonly Condition[] };

/** Every subset of the free names is tried. */
const MAX_FREE_NAMES = 10;

function namesIn(condition: Condition): string[] {
  return typeof condition === "string" ? [condition] : condition.of.flatMap(namesIn);
}

function holds(condition: Condition, isSet: (name: string) => boolean): boolean {
  if (typeof condition === "string") return isSet(condition);
  const each = condition.of.map((part) => holds(part, isSet));
  if (condition.operator === "all") return !each.includes(false);
  return each.includes(true) === (condition.operator === "any");
}

/**
 * The fewest names to turn on for the condition to hold, or undefined if none do. `fixed` gives the value of a name
 * that a command cannot choose, such as the operating system's.
 */
export function satisfy(condition: Condition, fixed: (name: string) => boolean | undefined): string[] | undefined {
  const free = [...new Set(namesIn(condition))].filter((name) => fixed(name) === undefined).slice(0, MAX_FREE_NAMES);
  return Array.from({ length: 2 ** free.length }, (_, bits) => free.filter((_name, at) => bits & (1 << at)))
    .sort((a, b) => a.length - b.length)
    .find((chosen) => holds(condition, (name) => fixed(name) ?? chosen.includes(name)));
}
