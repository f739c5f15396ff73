import { createHash } from "node:crypto";

/** The same items on every run, and unrelated to their order. */
export function sample<Item>(items: readonly Item[], size: number, keyOf: (item: Item) => string): Item[] {
  return items
    .map((item) => ({ item, hash: createHash("sha256").update(keyOf(item)).digest("hex") }))
    .sort((a, b) => (a.hash < b.hash ? -1 : 1))
    .slice(0, size)
    .map(({ item }) => item);
}
