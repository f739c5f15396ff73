import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { git } from "./support/git.js";
import { type Cost, createRunner, describeMachine, medianCost, projectMap } from "./support/measure.js";
import { runProgram } from "./support/program.js";
import { printCosts, printTargets } from "./support/tables.js";

const [DIRECTORIES, FILES_EACH] = [201, 1000];
const RUNS = 3;
/** Succeeds only if the command was refused. */
const EXPECTING_REFUSAL = ["bash", "-c", '"$@" | grep -q \'"code":"refused"\'', "bash"];

await runProgram(async (scratch) => {
  const [run, root] = [createRunner(scratch), join(scratch, "tree")];
  for (let dir = 0; dir < DIRECTORIES; dir++) {
    mkdirSync(join(root, `data/d${dir}`), { recursive: true });
    for (let file = 0; file < FILES_EACH; file++) writeFileSync(join(root, `data/d${dir}/f${file}.js`), "");
  }
  // With a rule, each path has to be matched against it.
  writeFileSync(join(root, ".gitignore"), "*.log\n");
  const refuse = (): Cost => run(root, [...EXPECTING_REFUSAL, ...projectMap("init", ".", "--json")]);
  const withoutGit = medianCost(Array.from({ length: RUNS }, refuse));
  git(root, "init", "--quiet");
  const withGit = medianCost(Array.from({ length: RUNS }, refuse));
  console.log(describeMachine());
  printCosts(Object.entries({ "refusal without git": withoutGit, "refusal with git": withGit }));
  return printTargets([{ name: "without git / with git", value: withoutGit.cpu / withGit.cpu, atMost: 5 }]);
});
