import { once } from "@project-map/core-model";
// A name may have thousands of declarations and thousands of uses. So a list of meanings is never changed or copied:
// the same question gets the same list, and what follows from a list is worked out once.

export function remember<Key, Value>(known: Map<Key, Value>, key: Key, compute: () => Value): Value {
  if (!known.has(key)) known.set(key, compute());
  return known.get(key) as Value;
}

/** As `remember`, but keeps only the `limit` values that were last asked for. */
export function rememberRecent<Key, Value>(
  known: Map<Key, Value>,
  limit: number,
  key: Key,
  compute: () => Value,
): Value {
  const value = known.has(key) ? (known.get(key) as Value) : compute();
  known.delete(key);
  if (known.size >= limit) known.delete(known.keys().next().value as Key);
  known.set(key, value);
  return value;
}

/** Keeps answers by an object and a key. It never keeps a promise, which a question that leads back to itself would wait on. */
export class Answers<Value> {
  readonly #known = once((_owner: object) => new Map<string, Value>());

  async get(owner: object, key: string, compute: () => Promise<Value>): Promise<Value> {
    const known = this.#known(owner);
    if (!known.has(key)) known.set(key, await compute());
    return known.get(key) as Value;
  }
}

/** The results for all items, found one after the other. A list that comes twice counts once, and a lone one is not copied. */
export async function allOf<Item, Result>(
  items: Iterable<Item>,
  find: (item: Item) => Promise<readonly Result[]>,
): Promise<readonly Result[]> {
  const lists = new Set<readonly Result[]>();
  for (const item of items) {
    const found = await find(item);
    if (found.length > 0) lists.add(found);
  }
  const [first = [], second] = lists;
  return second ? [...lists].flat() : first;
}

/** The first of the results that is not empty. */
export async function firstOf<Item, Result>(
  items: Iterable<Item>,
  find: (item: Item) => Promise<readonly Result[]>,
): Promise<readonly Result[]> {
  for (const item of items) {
    const found = await find(item);
    if (found.length > 0) return found;
  }
  return [];
}
