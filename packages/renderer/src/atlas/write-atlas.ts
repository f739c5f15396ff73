import { type Atlas, compareText, nameOf } from "@project-map/core-model";
import { inlineProse } from "../text.js";
import { CUT, inBraces, isPlain, OWN_NAME, quoteName } from "./notation.js";

/** What follows a directory's name on its line, and the lines below it. Everything is sorted, so growth moves nothing. */
export interface Contents {
  readonly words: readonly string[];
  readonly lines: readonly string[];
}

/** From this many siblings on, the files that they share are said once. */
const FAMILY_SIZE = 3;
/** A directory that needs no more words than this, and no line below it, joins its parent's line. */
const FEW_WORDS = 2;
/** Templates end with their format and their engine: `show.html.erb`. */
const ENDING = /(?<=.)(\.(html|json|text|xml))?\.[^.]+$/;

/** One word for each ending. `mark` goes into the first word's braces. */
function writeFiles(names: readonly string[], mark?: string): string[] {
  const stems = new Map<string, string[]>();
  const alone: string[] = [];
  for (const name of names.toSorted()) {
    const ending = ENDING.exec(name)?.[0] ?? "";
    const stem = name.slice(0, name.length - ending.length);
    if (ending === "") alone.push(name);
    else if (!stems.get(ending)?.push(stem)) stems.set(ending, [stem]);
  }
  const groups = [...stems].map(([ending, list], at) => inBraces(mark && at === 0 ? [...list, mark] : list) + ending);
  return [...groups, ...alone, ...(mark && groups.length === 0 ? [mark] : [])];
}

/** As `writeFiles`, for names of any kind. */
export function writeNames(names: readonly string[], mark?: string): string[] {
  const odd = names.filter((name) => !isPlain(name));
  return [...writeFiles(names.filter(isPlain), mark), ...odd.sort().map(quoteName)];
}

export function joinLine(name: string, says: string | undefined, words: readonly string[]): string {
  const text = says ? inlineProse(says) : "";
  if (text) return [`- ${name}: ${text}`, ...(words.length > 0 ? [words.join(" ")] : [])].join(" | ");
  return ["-", name, ...words].join(" ");
}

export function indent(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

/** Follows a directory that shows nothing but one other: `src/main/java`. */
function followChain(atlas: Atlas): Atlas {
  const [only] = atlas.dirs;
  if (!only || atlas.dirs.length > 1 || atlas.files.length > 0 || atlas.says) return atlas;
  return followChain({ ...only, name: `${atlas.name}/${only.name}` });
}

/** A file's name as a family shares it: `$dir.go` for `close/close.go`. */
function sharedName(dir: Atlas, name: string): string {
  const own = nameOf(dir.name);
  return name.startsWith(`${own}.`) && ENDING.exec(name)?.index === own.length
    ? OWN_NAME + name.slice(own.length)
    : name;
}

/** Says once the files that several siblings have, and returns the siblings with what is left of them. */
function writeFamilies(dirs: readonly Atlas[]): { words: string[]; rest: Atlas[] } {
  const namesOf = (dir: Atlas): string[] =>
    dir.says || !isPlain(dir.name) ? [] : dir.files.flatMap(({ name }) => (isPlain(name) ? sharedName(dir, name) : []));
  const holders = new Map<string, Atlas[]>();
  for (const dir of dirs) for (const name of namesOf(dir)) if (!holders.get(name)?.push(dir)) holders.set(name, [dir]);
  const [, all = []] = [...holders].sort((a, b) => b[1].length - a[1].length || compareText(a[0], b[0]))[0] ?? [];
  const shared = [...holders]
    .filter(([, some]) => some.length === all.length && some.every((dir, at) => dir === all[at]))
    .map(([name]) => name);
  // A directory that holds mostly other files is easier to read in one place.
  const members = all.filter(({ files }) => files.length <= 2 * shared.length);
  if (members.length < FAMILY_SIZE) return { words: [], rest: [...dirs] };

  const left = members.map(
    (dir): Atlas => ({ ...dir, files: dir.files.filter(({ name }) => !shared.includes(sharedName(dir, name))) }),
  );
  const isLeft = ({ files, dirs }: Atlas): boolean => files.length + dirs.length > 0;
  const head = `${inBraces(members.map(({ name }) => name))}/`;
  const mark = left.some((dir) => dir.isCut && !isLeft(dir)) ? CUT : undefined;
  const words = writeFiles(shared, mark).map((word) => head + word);
  const others = writeFamilies([...dirs.filter((dir) => !members.includes(dir)), ...left.filter(isLeft)].sort(byName));
  return { words: [...words, ...others.words], rest: others.rest };
}

function byName(a: Atlas, b: Atlas): number {
  return compareText(a.name, b.name);
}

/** All that a directory holds as words for its parent's line, if few are enough. */
function flatten({ name, says, files, isCut }: Atlas, below: Contents): string[] | undefined {
  const names = files.map((file) => file.name);
  if (says || below.lines.length > 0 || !isPlain(name) || !names.every(isPlain)) return undefined;
  const words = [...writeFiles(names, isCut && names.length > 0 ? CUT : undefined), ...below.words];
  return words.length <= FEW_WORDS && !words.includes(CUT) ? words.map((word) => `${name}/${word}`) : undefined;
}

function writeDirectories(dirs: readonly Atlas[]): Contents {
  const { words, rest } = writeFamilies(dirs.map(followChain).sort(byName));
  const lines: string[] = [];
  const bare: string[] = [];
  for (const dir of rest.map(followChain)) {
    const below = writeDirectories(dir.dirs);
    const flat = flatten(dir, below);
    if (!flat) lines.push(...writeLine(dir, below));
    else if (flat.length > 0) words.push(...flat);
    else bare.push(dir.name);
  }
  return { words: bare.length > 0 ? [...words, `${inBraces(bare)}/`] : words, lines };
}

export function writeContents({ files, dirs, isCut }: Atlas, below: Contents = writeDirectories(dirs)): Contents {
  const words = [...writeNames(files.map(({ name }) => name)), ...below.words];
  return { words: isCut && files.length + dirs.length > 0 ? [...words, CUT] : words, lines: below.lines };
}

function writeLine(dir: Atlas, below?: Contents): string[] {
  const { words, lines } = writeContents(dir, below);
  return [joinLine(quoteName(`${dir.name}/`), dir.says, words), ...indent(lines)];
}

/** A line for each of the directories, with their contents below it. */
export function writeAtlas(dirs: readonly Atlas[]): string[] {
  return dirs.flatMap((dir) => writeLine(followChain(dir)));
}
