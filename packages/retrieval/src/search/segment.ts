// A segment is an immutable inverted index that is read a block at a time, so opening one costs only its header.
// Layout: the bucket count, a table of (start, end, checksum) per block, then the blocks: the JSON header, and one
// bucket of postings per range of terms. A posting is two 32-bit words: the term, then the entry and its value.
import { hash } from "node:crypto";
import type { Term } from "./terms.js";

/** Stored bytes are not what was written. The remedy is to index again. */
export class CorruptSegmentError extends Error {
  override readonly name = "CorruptSegmentError";
}

/** What one entry holds: pairs of a term and a value of at most `MAX_VALUE`, each term once. */
export type Postings = Uint32Array;

export const MAX_VALUE = 0xffff;
export const MAX_ENTRIES = 0x10000;

/** Returns fewer bytes than asked for only at the end of the data. */
export type ReadBytes = (offset: number, length: number) => Uint8Array;

/** Throws `CorruptSegmentError` rather than return damaged data. */
export interface Segment<Header> {
  readonly header: Header;
  /** Visits the entries that hold the term, in order. */
  scan(term: Term, visit: (entry: number, value: number) => void): void;
}

const PREAMBLE_BYTES = 8;
const TABLE_ROW_BYTES = 12;
const POSTING_BYTES = 8;
const POSTINGS_PER_BUCKET = 256;

/** Native, because a loop over a header of half a megabyte would run before V8 has compiled it. */
function checksumOf(bytes: Uint8Array): number {
  return Number.parseInt(hash("sha1", bytes, "hex").slice(0, 8), 16);
}

/** A counting sort of all postings by bucket. Returns where each bucket ends, in postings. */
function fillBuckets(out: DataView, entries: readonly Postings[], buckets: number): Uint32Array {
  const ends = new Uint32Array(buckets + 1);
  for (const postings of entries) {
    for (let at = 0; at < postings.length; at += 2) (ends[((postings[at] as number) % buckets) + 1] as number)++;
  }
  for (let bucket = 1; bucket <= buckets; bucket++) (ends[bucket] as number) += ends[bucket - 1] as number;
  entries.forEach((postings, entry) => {
    for (let at = 0; at < postings.length; at += 2) {
      const offset = POSTING_BYTES * (ends[(postings[at] as number) % buckets] as number)++;
      out.setUint32(offset, postings[at] as number, true);
      out.setUint16(offset + 4, entry, true);
      out.setUint16(offset + 6, postings[at + 1] as number, true);
    }
  });
  return ends.subarray(0, buckets);
}

export function encodeSegment(header: unknown, entries: readonly Postings[]): Uint8Array {
  const total = entries.reduce((sum, postings) => sum + postings.length / 2, 0);
  // Odd, so that every bit of a term counts towards its bucket.
  const buckets = Math.ceil(total / POSTINGS_PER_BUCKET) | 1;
  const json = new TextEncoder().encode(JSON.stringify(header));
  const headerStart = PREAMBLE_BYTES + TABLE_ROW_BYTES * (1 + buckets);
  const postingsStart = headerStart + json.length;
  const bytes = new Uint8Array(postingsStart + POSTING_BYTES * total);
  const view = new DataView(bytes.buffer);
  view.setUint32(0, buckets);
  view.setUint32(4, ~buckets);
  bytes.set(json, headerStart);
  const ends = fillBuckets(new DataView(bytes.buffer, postingsStart), entries, buckets);
  let start = headerStart;
  [0, ...ends].forEach((postings, block) => {
    const end = postingsStart + POSTING_BYTES * postings;
    const row = PREAMBLE_BYTES + TABLE_ROW_BYTES * block;
    view.setUint32(row, start);
    view.setUint32(row + 4, end);
    view.setUint32(row + 8, checksumOf(bytes.subarray(start, end)));
    start = end;
  });
  return bytes;
}

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

export function openSegment<Header>(read: ReadBytes): Segment<Header> {
  const readView = (offset: number, length: number): DataView => {
    const bytes = read(offset, length);
    if (bytes.length !== length) throw new CorruptSegmentError("the segment is cut short");
    return viewOf(bytes);
  };
  const readBlock = (block: number): Uint8Array => {
    const row = readView(PREAMBLE_BYTES + TABLE_ROW_BYTES * block, TABLE_ROW_BYTES);
    const bytes = read(row.getUint32(0), Math.max(0, row.getUint32(4) - row.getUint32(0)));
    if (checksumOf(bytes) !== row.getUint32(8)) throw new CorruptSegmentError(`block ${block} fails its checksum`);
    return bytes;
  };

  const preamble = readView(0, PREAMBLE_BYTES);
  const buckets = preamble.getUint32(0);
  if (buckets !== ~preamble.getUint32(4) >>> 0) throw new CorruptSegmentError("the preamble is damaged");
  return {
    header: JSON.parse(new TextDecoder().decode(readBlock(0))) as Header,
    scan(term, visit) {
      const bucket = viewOf(readBlock(1 + (term % buckets)));
      for (let at = 0, end = bucket.byteLength; at < end; at += POSTING_BYTES) {
        if (bucket.getUint32(at, true) === term) visit(bucket.getUint16(at + 4, true), bucket.getUint16(at + 6, true));
      }
    },
  };
}

export function readFromMemory(bytes: Uint8Array): ReadBytes {
  return (offset, length) => bytes.subarray(offset, offset + length);
}
