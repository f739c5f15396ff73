/** More than most trees have files, and little enough to keep in a long-running host. */
const MAX_KEYS = 20_000;

/** For a pure function that is asked about the same paths or names again and again. Past the limit, all are forgotten. */
export function memoise<T extends NonNullable<unknown>>(compute: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      if (known.size >= MAX_KEYS) known.clear();
      value = compute(key);
      known.set(key, value);
    }
    return value;
  };
}
