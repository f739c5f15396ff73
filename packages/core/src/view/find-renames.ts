// Git finds a rename only once the new file is staged, so the contents are compared here.
import { groupBy } from "@project-map/core-model";
import { readPart } from "../disk/read-part.js";
import { isReadAsItWas } from "../queries/earlier-files.js";

/** Of the longer file's text. Git asks for half, which two short files with one licence header would pass. */
const MIN_SHARED = 0.8;
const MAX_BYTES = 1 << 20;

interface Content {
  readonly path: string;
  readonly lines: ReadonlySet<string>;
  readonly length: number;
}

const lengthOf = (lines: readonly string[]): number => lines.reduce((sum, line) => sum + line.length, 0);

function toContent(path: string, text = ""): Content {
  const lines = new Set(text.split("\n").map((line) => line.trim()));
  return { path, lines, length: lengthOf([...lines]) };
}

function isAlike(a: Content, b: Content): boolean {
  const least = MIN_SHARED * Math.max(a.length, b.length);
  if (least === 0 || Math.min(a.length, b.length) < least) return false;
  return lengthOf([...a.lines].filter((line) => b.lines.has(line))) >= least;
}

/** The old path of each new file that is like one deleted file, if that is like no other new file. */
export function findRenames(
  root: string,
  deleted: ReadonlyMap<string, Buffer | undefined>,
  added: readonly string[],
): Map<string, string> {
  if (deleted.size === 0) return new Map();
  const before = [...deleted].map(([path, bytes]) => toContent(path, bytes?.toString()));
  const pairs = added.filter(isReadAsItWas).flatMap((path) => {
    const now = toContent(path, readPart(`${root}/${path}`, 0, MAX_BYTES)?.text);
    return before.filter((old) => isAlike(old, now)).map((old) => [path, old.path] as const);
  });
  const [byNew, byOld] = [groupBy(pairs, ([to]) => to), groupBy(pairs, ([, from]) => from)];
  return new Map(pairs.filter(([to, from]) => byNew.get(to)?.length === 1 && byOld.get(from)?.length === 1));
}
