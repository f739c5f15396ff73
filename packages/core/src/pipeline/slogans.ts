// What the root says of the product is no role for any other directory, so every pair depends on it.
import { dirOf, ROOT, slogansOf } from "@project-map/core-model";
import { kindOf } from "@project-map/source-facts";
import { type CachedFile, cachedFacts } from "../cache/shard.js";
import type { RecordChange } from "./extract.js";

export function slogansIn(records: Iterable<CachedFile>): string[] {
  const speaking = [...records].filter(({ name }) => kindOf(name) !== "source");
  return slogansOf(speaking.map((record) => ({ name: record.name, facts: cachedFacts(record) })));
}

export function changesSlogans({ path, before, after }: RecordChange): boolean {
  if (dirOf(path) !== ROOT) return false;
  const [was, is] = [before, after].map((record) => JSON.stringify(slogansIn(record ? [record] : [])));
  return was !== is;
}
