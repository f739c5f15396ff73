import { dirOf, nameOf, ROOT, resolvePath } from "@project-map/core-model";
import { unquotePath } from "../text.js";
import { CUT, NAMESAKE, namesakeOf, OWN_NAME } from "./notation.js";

/** What an atlas names of one directory. */
export interface NamedDirectory {
  /** Each name with the least size in kB that the atlas states for it, or 0. */
  readonly files: Map<string, number>;
  /** It may hold more: it is on a line that is marked as cut, or none of its files is named. */
  isCut: boolean;
}

const WORD = /"(?:[^"\\]|\\.)*"|[^\s"]+/g;
const LINE = /^( *)- ("(?:[^"\\]|\\.)*"|[^\s":]+)(: (?:\\\||[^|])*)?(.*)$/;
const LINKS = / ?\| index: .*/;
const SIZE = / \| (\d+)\+ kB$/;
/** Far more than any atlas of ours names. Artifacts can arrive with a clone, and braces multiply. */
const MAX_NAMES = 20_000;
const MAX_CHARACTERS = 4_000_000;

/** What is left of the two limits. Once either is passed, nothing more is read. */
interface Room {
  names: number;
  characters: number;
}

/** Expands braces as a shell does. Gives nothing where they are unbalanced. */
function expandBraces(word: string, room: Room): string[] {
  const open: { before: string[]; choices: string[] }[] = [];
  let current = [""];
  for (const token of word.match(/[{},]|[^{},]+/g) ?? []) {
    const list = open.at(-1);
    if (token === "{") {
      open.push({ before: current, choices: [] });
      current = [""];
    } else if (list && (token === "," || token === "}")) {
      list.choices.push(...current);
      if (list.before.length * list.choices.length > room.names) room.characters = -1;
      if (room.characters < 0) return [];
      current = token === "," ? [""] : list.before.flatMap((start) => list.choices.map((choice) => start + choice));
      if (token === "}") open.pop();
    } else current = current.map((start) => start + token);
    for (const path of current) room.characters -= path.length + 1;
    if (room.characters < 0) return [];
  }
  return open.length === 0 ? current : [];
}

/** Reads atlas lines back. The keys are paths from the directory of the index that holds the lines. */
export function readAtlas(lines: readonly string[]): Map<string, NamedDirectory> {
  const named = new Map<string, NamedDirectory>();
  const room: Room = { names: MAX_NAMES, characters: MAX_CHARACTERS };
  const at = (dir: string): NamedDirectory => {
    const entry = named.get(dir) ?? { files: new Map(), isCut: false };
    named.set(dir, entry);
    if (dir !== ROOT && !named.has(dirOf(dir))) at(dirOf(dir));
    return entry;
  };
  /** Notes what a word names, and returns the directories that it ends in. */
  const readWord = (starts: readonly string[], word: string, size: number): string[] => {
    const isQuoted = word.startsWith('"');
    const paths = isQuoted ? [unquotePath(word)] : expandBraces(word, room);
    room.names -= starts.length * paths.length;
    if (room.names < 0 || room.characters < 0) return [];
    return starts.flatMap((start) =>
      paths.flatMap((path) => {
        const parts = path.split("/");
        const name = parts.pop() ?? "";
        if (!isQuoted && parts.at(-1) === NAMESAKE) parts[parts.length - 1] = namesakeOf(name) ?? NAMESAKE;
        const dir = parts.length > 0 ? resolvePath(start, `${parts.join("/")}/`) : start;
        if (dir === undefined) return [];
        const entry = at(dir);
        // The mark may also stand in a list, as earlier releases wrote it: `{a,…}.ts`.
        if (!isQuoted && name.startsWith(CUT)) entry.isCut = true;
        else if (name) entry.files.set(isQuoted ? name : name.replace(OWN_NAME, () => nameOf(dir)), size);
        return dir;
      }),
    );
  };
  /** Marks a directory, and those on the way to it from one of `tops`. */
  const markCut = (dir: string, tops: ReadonlySet<string>): void => {
    at(dir).isCut = true;
    if (dir !== ROOT && !tops.has(dir)) markCut(dirOf(dir), tops);
  };

  const stack: (readonly string[])[] = [[ROOT]];
  for (const line of lines) {
    const [, spaces, head = "", , rest = ""] = LINE.exec(line) ?? [];
    const above = stack[(spaces?.length ?? 0) / 2];
    if (spaces === undefined || !above) continue;
    const size = Number(SIZE.exec(rest)?.[1] ?? 0);
    const dirs = [...new Set(readWord(above, head, size))];
    stack.splice(spaces.length / 2 + 1, stack.length, dirs);
    const words = (rest.replace(LINKS, "").replace(SIZE, "").match(WORD) ?? []).filter((word) => word !== "|");
    const reached = new Set(words.flatMap((word) => readWord(dirs, word, size)));
    const tops = new Set(dirs);
    if (words.at(-1) === CUT) for (const dir of reached) markCut(dir, tops);
  }
  for (const entry of named.values()) entry.isCut ||= entry.files.size === 0;
  return named;
}
