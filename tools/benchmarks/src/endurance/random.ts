import { createHash } from "node:crypto";

export interface Random {
  /** From 0 up to 1. */
  fraction(): number;
  pick<Item>(items: readonly Item[]): Item;
}

export function createRandom(seed: number): Random {
  let drawn = 0;
  const fraction = (): number => createHash("sha256").update(`${seed}:${drawn++}`).digest().readUInt32BE() / 2 ** 32;
  return { fraction, pick: (items) => items[Math.floor(fraction() * items.length)] as (typeof items)[number] };
}
