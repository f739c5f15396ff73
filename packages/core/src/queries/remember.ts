import { rememberRecent } from "@project-map/code-graph";

/** A query may read every file of a large tree, so only the last few results are kept. */
const REMEMBERED_FILES = 256;

export function remember<T>(compute: (key: string) => T, limit = REMEMBERED_FILES): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => rememberRecent(known, limit, key, () => compute(key));
}

export function once<T>(compute: () => T): () => T {
  let result: T | undefined;
  return () => (result ??= compute());
}
