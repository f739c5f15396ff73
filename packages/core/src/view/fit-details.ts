import { byteLength } from "@project-map/core-model";
import type { Details } from "./data.js";
import type { Id } from "./entry-data.js";
import type { RankedDetails } from "./gather-details.js";

const PHRASES: Readonly<Record<keyof Details, (count: string) => string>> = {
  links: (count) => `the imports and tests of ${count} files`,
  routes: (count) => `the routes of ${count} files`,
  ties: (count) => `the links of ${count} ${count === "1" ? "file" : "files"}`,
  keys: (count) => `the events, settings and translation keys of ${count} files`,
  outlines: (count) => `the outlines of ${count} files, the least imported`,
  pairs: (count) => `the index and map of ${count} directories, the deepest`,
};

/** JSON that cannot end the script element that holds it. */
export function toPageJson(value: unknown): string {
  return JSON.stringify(value).replaceAll("<", "\\u003c");
}

/** Shares `room` bytes equally among the kinds of detail. What one kind does not need goes to the others. */
export function fitDetails(ranked: RankedDetails, room: number): Details & { readonly leftOut: readonly string[] } {
  const details = { links: {}, routes: {}, ties: {}, keys: {}, outlines: {}, pairs: {} };
  const leftOut = ranked.unlinked > 0 ? [PHRASES.ties(ranked.unlinked.toLocaleString("en"))] : [];
  if (ranked.unlistedKeys > 0) leftOut.push(`up to ${ranked.unlistedKeys.toLocaleString("en")} settings`);
  const kinds = (Object.keys(details) as (keyof Details)[])
    .map((kind) => {
      const sizes = ranked[kind].map((item) => byteLength(toPageJson(item)) + 1);
      return { kind, sizes, need: sizes.reduce((sum, size) => sum + size, 0) };
    })
    .sort((a, b) => a.need - b.need);
  let left = room;
  for (const [done, { kind, sizes }] of kinds.entries()) {
    const floor = left - left / (kinds.length - done);
    const kept: Record<Id, unknown> = details[kind];
    let dropped = 0;
    for (const [at, [id, detail]] of ranked[kind].entries()) {
      const size = sizes[at] ?? 0;
      if (left - size < floor) dropped++;
      else {
        left -= size;
        kept[id] = detail;
      }
    }
    if (dropped > 0)
      leftOut.push(PHRASES[kind](`${dropped.toLocaleString("en")} of ${sizes.length.toLocaleString("en")}`));
  }
  return { ...details, leftOut };
}
