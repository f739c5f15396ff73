import { join } from "node:path";
import { parseArgs } from "node:util";
import { compareWithGrep } from "./refs/against-grep.js";
import { compareWithTypeScript } from "./refs/against-typescript.js";
import { cloneAt, commitOf, FONTS } from "./support/git.js";
import { parseCount, runProgram } from "./support/program.js";

const USAGE = "Usage: refs <repository> <language> [--names 100] [--alias SPECIFIER=FILE]...";
const MIN_RECALL = 0.97;
const MIN_PRECISION = 0.95;

function share(part: number, whole: number): string {
  return `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;
}

await runProgram(async (scratch) => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { names: { type: "string", default: "100" }, alias: { type: "string", multiple: true, default: [] } },
  });
  const [repo, language] = positionals;
  if (!repo || !language || positionals.length > 2) throw new Error(USAGE);
  const [commit, size] = [commitOf(repo), parseCount("names", values.names)];
  const root = cloneAt(repo, commit, join(scratch, "clone"), FONTS);
  console.log(`Commit ${commit.slice(0, 9)}`);
  if (language !== "typescript") {
    const { names, expected, certain, missed } = await compareWithGrep(
      root,
      language,
      size,
      new URL("../grammars/", import.meta.url),
    );
    for (const line of missed) console.log(line);
    console.log(
      `${names} names: listed ${share(expected - missed.length, expected)}, as certain ${share(certain, expected)}`,
    );
    return missed.length === 0;
  }
  const paths = Object.fromEntries(
    values.alias.map((alias) => alias.split("=")).map(([name, ...files]) => [name, files]),
  );
  const { exports, expected, found, certain, certainAndExpected, disagreements } = await compareWithTypeScript(
    root,
    size,
    paths,
  );
  for (const line of disagreements) console.log(line);
  console.log(
    `${exports} exports: recall ${share(found, expected)}, as certain ${share(certainAndExpected, expected)}`,
  );
  console.log(`Precision of the certain uses: ${share(certainAndExpected, certain)}`);
  return found >= MIN_RECALL * expected && certainAndExpected >= MIN_PRECISION * certain;
});
