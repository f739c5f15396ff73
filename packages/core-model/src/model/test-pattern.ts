import { baseNameOf, dirOf, nameOf } from "../paths.js";
import { tally } from "./counts.js";
import type { RankedFile } from "./rank-files.js";

const PATTERN_SIZE = 3;

/** A file's main test, as a name in the same directory or a path from the root. */
export function testOf(dir: string, { tests: [test] }: RankedFile): string | undefined {
  return test !== undefined && dirOf(test) === dir ? nameOf(test) : test;
}

/** Its test with `*` for the file's own name, less its extension. */
export function testPatternOf(dir: string, file: RankedFile): string | undefined {
  const [test, stem] = [testOf(dir, file), baseNameOf(file.name)];
  const at = test?.slice(0, test.lastIndexOf(".")).lastIndexOf(stem) ?? -1;
  return test && at >= 0 ? `${test.slice(0, at)}*${test.slice(at + stem.length)}` : undefined;
}

/** The pattern that several files' tests follow, which is then said once instead of on each line. */
export function findTestPattern(dir: string, files: readonly RankedFile[]): string | undefined {
  const patterns = files.flatMap((file) => testPatternOf(dir, file) ?? []);
  const [pattern, count = 0] = tally(patterns)[0] ?? [];
  return count >= PATTERN_SIZE ? pattern : undefined;
}
