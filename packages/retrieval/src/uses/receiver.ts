import { listTerms } from "../search/terms.js";
import { findWord } from "./word-finder.js";

const ACCESS = /([\p{L}\p{N}_]*)(?:\([^()]*\)|\[[^[\]]*\])?[?!&]?(?:\.|->|::?)$/u;

/**
 * The word before a member's name in a line: `cart` for `self.cart.total()` and for `cart(7).total()`. It is empty if
 * the line starts with the dot, and undefined if the name is no member there.
 */
export function readReceiver(line: string, name: string): string | undefined {
  return findWord(line, name).flatMap((at) => ACCESS.exec(line.slice(0, at))?.[1] ?? [])[0];
}

/** They share a word, as `store` does with `DiskStore`. */
export function isNamedLike(receiver: string | undefined, type: string): boolean {
  const ofType = listTerms(type);
  return listTerms(receiver ?? "").some((term) => ofType.includes(term));
}
