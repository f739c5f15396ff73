import { createHash } from "node:crypto";

export const CLOSING_MARKER = "</project-map>";

/** Saved conversations hold this line, and it is all that tells an update from a whole block. */
export const UPDATE_LEAD = "The root pair changed. This copy replaces the one above.";

const OPENING_MARKER = /^<project-map root-pair="([\da-f]+)" root="[^"\n]*">/;
const HASH_LENGTH = 12;

export function hashText(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, HASH_LENGTH);
}

export function openingMarker(hash: string, wayToRoot: string): string {
  return `<project-map root-pair="${hash}" root="${wayToRoot}">`;
}

/** The root pair's hash, if the text is a block. A text that quotes the marker further in is not one. */
export function hashInMarker(text: string): string | undefined {
  return OPENING_MARKER.exec(text)?.[1];
}

/** A block with its expansion. An update only amends one, and does not stand for it once that is compacted away. */
export function isWholeBlock(text: string): boolean {
  return hashInMarker(text) !== undefined && !text.startsWith(UPDATE_LEAD, text.indexOf("\n") + 1);
}
