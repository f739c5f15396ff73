import { type CacheStorage, DamagedCacheError, SHARD_DIR } from "./cache-files.js";

const BUCKETS = 32;

export interface KeyEntry {
  /** Files that provide the name. */
  providers: string[];
  /** Directories whose imports must be resolved again when the answer changes. */
  seekers: string[];
}

type Bucket = Map<string, KeyEntry>;

function bucketOf(key: string): number {
  let sum = 0;
  for (let at = 0; at < key.length; at++) sum = (Math.imul(sum, 31) + key.charCodeAt(at)) | 0;
  return (sum >>> 0) % BUCKETS;
}

function bucketName(bucket: number): string {
  return `${SHARD_DIR}/keys-${bucket}`;
}

/** Who provides and who asked about each importable name or directory listing. Buckets load on demand. */
export class KeyIndex {
  readonly #buckets = new Map<number, Bucket>();

  constructor(private readonly files: CacheStorage) {}

  clear(): void {
    for (let bucket = 0; bucket < BUCKETS; bucket++) {
      // Reading first lets an unchanged bucket go unwritten.
      this.files.read(bucketName(bucket));
      this.#buckets.set(bucket, new Map());
    }
  }

  #load(bucket: number): Bucket {
    const text = this.files.read(bucketName(bucket));
    if (text === undefined) throw new DamagedCacheError();
    const rows = JSON.parse(text) as [string, string[], string[]][];
    const entries = new Map(rows.map(([key, providers, seekers]) => [key, { providers, seekers }]));
    this.#buckets.set(bucket, entries);
    return entries;
  }

  /** The entry to read or change. */
  at(key: string): KeyEntry {
    const bucket = this.#buckets.get(bucketOf(key)) ?? this.#load(bucketOf(key));
    const entry = bucket.get(key) ?? { providers: [], seekers: [] };
    bucket.set(key, entry);
    return entry;
  }

  *serialise(): Generator<[name: string, text: string]> {
    for (const [bucket, entries] of this.#buckets) {
      const used = [...entries].filter(([, { providers, seekers }]) => providers.length + seekers.length > 0);
      yield [
        bucketName(bucket),
        JSON.stringify(used.map(([key, { providers, seekers }]) => [key, providers, seekers])),
      ];
    }
  }
}
