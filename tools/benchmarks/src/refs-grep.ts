import { join } from "node:path";
import { parseArgs } from "node:util";
import { compareWithGrep } from "./refs/against-grep.js";
import { cloneAt, commitOf, FONTS } from "./support/git.js";
import { parseCount, runProgram } from "./support/program.js";

const USAGE = "Usage: refs-grep <repository> <language> [--names 50]";

function share(part: number, whole: number): string {
  return `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;
}

await runProgram(async (scratch) => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { names: { type: "string", default: "50" } },
  });
  const [repo, language] = positionals;
  if (!repo || !language || positionals.length > 2) throw new Error(USAGE);
  const [commit, size] = [commitOf(repo), parseCount("names", values.names)];
  const root = cloneAt(repo, commit, join(scratch, "clone"), FONTS);
  const grammars = new URL("../grammars/", import.meta.url);
  const { names, expected, certain, missed } = await compareWithGrep(root, language, size, grammars);
  console.log([`Commit ${commit.slice(0, 9)}`, ...missed].join("\n"));
  console.log(
    `${names} names: listed ${share(expected - missed.length, expected)}, as certain ${share(certain, expected)}`,
  );
  return missed.length === 0;
});
