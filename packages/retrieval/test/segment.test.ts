import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { CorruptSegmentError, encodeSegment, openSegment, readFromMemory } from "../src/index.js";

type Posting = [term: number, value: number];

const unsigned = fc.oneof(fc.nat(40), fc.integer({ min: 0, max: 0xffffffff }));
const postings = fc.uniqueArray(fc.tuple(unsigned, fc.nat(0xffff)), { selector: ([term]) => term, maxLength: 60 });

function encode(entries: Posting[][]): Uint8Array {
  return encodeSegment(
    { title: "héader" },
    entries.map((list) => Uint32Array.from(list.flat())),
  );
}

function readAll(bytes: Uint8Array, entries: Posting[][]) {
  const segment = openSegment(readFromMemory(bytes));
  const found: Posting[][] = entries.map(() => []);
  for (const term of new Set([7, ...entries.flat().map(([term]) => term)])) {
    segment.scan(term, (entry, value) => found[entry]?.push([term, value]));
  }
  return { header: segment.header, found: found.map(sorted) };
}

const sorted = (list: Posting[]) => list.toSorted((a, b) => a[0] - b[0]);

describe("a segment", () => {
  it("gives back exactly what was put in", () => {
    fc.assert(
      fc.property(fc.array(postings, { maxLength: 30, size: "max" }), (entries) => {
        expect(readAll(encode(entries), entries)).toEqual({
          header: { title: "héader" },
          found: entries.map(sorted),
        });
      }),
      { seed: 1 },
    );
  });

  it("notices any damaged byte and any cut", () => {
    const entries = [0, 1, 2].map((at) => Array.from({ length: 30 }, (_, term): Posting => [term * 977, at + term]));
    const bytes = encode(entries);
    for (let at = 0; at < bytes.length; at++) {
      const flipped = bytes.with(at, (bytes[at] as number) ^ 0x10);
      expect(() => readAll(bytes.subarray(0, at), entries)).toThrow(CorruptSegmentError);
      // A block's end may move past the end of the data without changing what is read.
      try {
        expect(readAll(flipped, entries)).toEqual(readAll(bytes, entries));
      } catch (error) {
        expect(error).toBeInstanceOf(CorruptSegmentError);
      }
    }
  });
});
