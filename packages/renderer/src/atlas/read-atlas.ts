import { dirOf, nameOf, ROOT, resolvePath } from "@project-map/core-model";
import { unquotePath } from "../text.js";
import { CUT, OWN_NAME } from "./notation.js";

/** What an atlas names of one directory. */
export interface NamedDirectory {
  /** Each name with the least size in kB that the atlas states for it, or 0. */
  readonly files: Map<string, number>;
  /** The atlas says that it holds more, or names none of its files. */
  isCut: boolean;
}

const WORD = /"(?:[^"\\]|\\.)*"|[^\s"]+/g;
const LINE = /^( *)- ("(?:[^"\\]|\\.)*"|[^\s":]+)(: (?:\\\||[^|])*)?(.*)$/;
const LINKS = / ?\| index: .*/;
const SIZE = / \| (\d+)\+ kB$/;
const BRACES = /^([^{}]*)\{([^{}]*)\}([^{}]*)$/;
/** A part of a path, with any slashes inside its braces. */
const SEGMENT = /(?:\{[^{}]*\}|[^/])+\/?/g;
/** Far more than any atlas of ours names. Artifacts can arrive with a clone, and nested braces multiply. */
const MAX_NAMES = 20_000;

function expand(word: string): string[] {
  if (word.startsWith('"')) return [unquotePath(word)];
  const [, before = "", list, after = ""] = BRACES.exec(word) ?? [];
  return list === undefined ? [word] : list.split(",").map((name) => (name === CUT ? CUT : before + name + after));
}

/** Reads atlas lines back. The keys are paths from the directory of the index that holds the lines. */
export function readAtlas(lines: readonly string[]): Map<string, NamedDirectory> {
  const named = new Map<string, NamedDirectory>();
  let room = MAX_NAMES;
  const at = (dir: string): NamedDirectory => {
    const entry = named.get(dir) ?? { files: new Map(), isCut: false };
    named.set(dir, entry);
    if (dir !== ROOT) at(dirOf(dir));
    return entry;
  };
  /** Notes what a word names, and returns the directories that it ends in. */
  const readWord = (start: readonly string[], word: string, size: number): readonly string[] => {
    let dirs = start;
    for (const segment of word.startsWith('"') ? [word] : (word.match(SEGMENT) ?? [])) {
      const names = expand(segment);
      room -= dirs.length * names.length;
      if (room < 0) return [];
      if (/\/"?$/.test(segment)) {
        dirs = dirs.flatMap((dir) => names.flatMap((name) => resolvePath(dir, name) ?? []));
        dirs.forEach(at);
        continue;
      }
      for (const [dir, name] of dirs.flatMap((dir) => names.map((name) => [dir, name] as const))) {
        if (segment.startsWith('"')) at(dir).files.set(name, size);
        else if (name === CUT) at(dir).isCut = true;
        else
          at(dir).files.set(
            name.replace(OWN_NAME, () => nameOf(dir)),
            size,
          );
      }
    }
    return dirs;
  };

  const stack: (readonly string[])[] = [[ROOT]];
  for (const line of lines) {
    const [, spaces, head = "", , rest = ""] = LINE.exec(line) ?? [];
    const above = stack[(spaces?.length ?? 0) / 2];
    if (spaces === undefined || !above) continue;
    const size = Number(SIZE.exec(rest)?.[1] ?? 0);
    const dirs = readWord(above, head, size);
    stack.splice(spaces.length / 2 + 1, stack.length, dirs);
    const words = rest.replace(LINKS, "").replace(SIZE, "").match(WORD) ?? [];
    for (const word of words) if (word !== "|") readWord(dirs, word, size);
  }
  for (const entry of named.values()) entry.isCut ||= entry.files.size === 0;
  return named;
}
