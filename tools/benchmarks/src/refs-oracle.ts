import { realpathSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import type { Answers } from "./refs/answers.js";
import { openGo } from "./refs/oracles/go.js";
import { askAboutSample, type Oracle } from "./refs/oracles/oracle.js";
import { openPython } from "./refs/oracles/python.js";
import { openTypeScript } from "./refs/oracles/typescript.js";
import { commitOf, listWithGit } from "./support/git.js";
import { parseCount, runProgram } from "./support/program.js";

const USAGE =
  "Usage: refs-oracle <repository> typescript|go|python <answers.json> [--names 60] [--seed 1] [--alias SPECIFIER=FILE]...";
const GRAMMARS = new URL("../grammars/", import.meta.url);

async function openOracle(root: string, language: string, aliases: readonly string[]): Promise<Oracle> {
  if (language === "typescript")
    return openTypeScript(root, Object.fromEntries(aliases.map((each) => each.split("="))));
  if (language === "go") return openGo(root, GRAMMARS);
  if (language === "python") return openPython(root, GRAMMARS);
  throw new Error(USAGE);
}

await runProgram(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      names: { type: "string", default: "60" },
      seed: { type: "string", default: "1" },
      alias: { type: "string", multiple: true, default: [] },
    },
  });
  const [repo, language, file] = positionals;
  if (!repo || !language || !file || positionals.length > 3) throw new Error(USAGE);
  const [size, seed] = [parseCount("names", values.names), parseCount("seed", values.seed)];
  // The oracle reads the working tree, so that it sees any dependencies that are installed there.
  const repository = realpathSync(repo);
  const [edited] = listWithGit(repository, "diff", "--name-only", "--diff-filter=d", "HEAD");
  if (edited) throw new Error(`${edited} differs from the last commit, which is what gets scored. Commit or stash it.`);
  const oracle = await openOracle(repository, language, values.alias);
  try {
    const names = await askAboutSample(repository, oracle, size, seed);
    const { name, files } = oracle;
    const absent = listWithGit(repository, "ls-files", "--deleted");
    const answers: Answers = { repository, commit: commitOf(repository), language, oracle: name, files, absent, names };
    writeFileSync(file, JSON.stringify(answers, null, 1));
  } finally {
    oracle.close();
  }
  return true;
});
