// The notation of an atlas is the shell's brace expansion, with two additions.
import { escapePath, quotePath } from "../text.js";

/** Stands in a list for what was left out. */
export const CUT = "…";
/** Stands in a file's name for the name of its directory. */
export const OWN_NAME = "$dir";

export const LEGEND = `Lines nest under their directory. \`a/{b,c}.ts\` is a/b.ts and a/c.ts, \`${OWN_NAME}\` is the directory's own name, and \`${CUT}\` marks a cut list.`;

/** A name that could be mistaken for notation stands alone, as a JSON string. */
export function isPlain(name: string): boolean {
  return quotePath(name) === name && !/[{}…]|\$dir|^%/.test(name);
}

export function quoteName(name: string): string {
  return isPlain(name) ? name : escapePath(name);
}

export function inBraces(names: readonly string[]): string {
  return names.length === 1 ? (names[0] ?? "") : `{${names.join(",")}}`;
}
