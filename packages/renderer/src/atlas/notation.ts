// The notation of an atlas is the shell's brace expansion, with three additions.
import { escapePath, quotePath } from "../text.js";

/** Ends a line whose directories hold more than it names. */
export const CUT = "…";
/** Stands in a file's name for the name of its directory. */
export const OWN_NAME = "$dir";
/** Stands for a directory that is named as its file is, up to the first dot. A shell finds the file by it too. */
export const NAMESAKE = "*";

export const LEGEND = `Lines nest under their directory. Braces expand as in a shell, \`a/${OWN_NAME}.x.ts\` and \`${NAMESAKE}/a.x.ts\` are a/a.x.ts, and \`${CUT}\` ends a line of cut lists.`;

/** A name that could be mistaken for notation stands alone, as a JSON string. */
export function isPlain(name: string): boolean {
  return quotePath(name) === name && !/[{}…*]|\$dir|^%/.test(name);
}

export function quoteName(name: string): string {
  return isPlain(name) ? name : escapePath(name);
}

export function inBraces(names: readonly string[]): string {
  return names.length === 1 ? (names[0] ?? "") : `{${names.join(",")}}`;
}

/** `tag` for `tag.component.ts`. A name with no suffix before its extension has none. */
export function namesakeOf(file: string): string | undefined {
  return /^([^.]+)\.[^.]+\../.exec(file)?.[1];
}
