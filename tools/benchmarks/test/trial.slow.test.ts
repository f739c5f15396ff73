import { join } from "node:path";
import { commitAll, git, makeRepo, writeFiles } from "@project-map/test-support";
import { expect, it } from "vitest";
import { runStep } from "../src/trial/steps.js";

/** Two tasks for one fix, which changes three places in two files. */
function prepareTrial() {
  const repo = makeRepo({ "a.py": "import os\n\nFIRST = 1\nKEPT = 2\nLAST = 3\n", "b.js": "f(() => {\n  g();\n});\n" });
  writeFiles(repo, {
    "a.py": "import re\n\nFIRST = 0\nKEPT = 2\nLAST = 0\n",
    "b.js": "f(() => {\n  g();\n  h();\n});\n",
  });
  commitAll(repo, "Fix the secret");
  git(repo, "tag", "v1");
  const fix = { repo: "owner/name", commit: git(repo, "rev-parse", "HEAD").trim(), request: "Mend it." };
  writeFiles(repo, { "set.json": JSON.stringify({ fixes: [fix, fix] }) });
  const [set, directory] = [join(repo, "set.json"), join(repo, "trial")];
  runStep(["prepare", set, directory, `owner/name=${repo}`]);
  return {
    set,
    directory,
    call: (task: string, command: string) => runStep(["call", directory, "one", task, command]),
  };
}

it("gives a reader the code before the fix, and no way to the fix", () => {
  const { call } = prepareTrial();
  expect(call("1", "grep FIRST a.py; git log --all --oneline | wc -l | tr -d ' '")).toBe("FIRST = 1\n1\n");
  expect(call("1", "git log --all --reflog; git show; git tag; git remote -v")).not.toMatch(/secret|v1|origin/);
});

it("shows errors in their place, and cuts a long output", () => {
  const { call } = prepareTrial();
  expect(call("1", "echo a; echo b >&2; echo c; false")).toBe("a\nb\nc\n");
  expect(call("1", "echo 'open")).toContain("unexpected EOF");
  expect(call("1", "printf %30005s")).toBe(`${" ".repeat(30_000)}\n[5 more characters were cut]\n`);
});

it("scores calls, bytes, the files last named and the places seen, each within its task", () => {
  const { set, directory, call } = prepareTrial();
  call("1", "grep -n FIRST a.py");
  call("1", "tail -1 b.js");
  call("2", "printf %1984s");
  runStep(["done", directory, "one", "1", "b.js"]);
  runStep(["done", directory, "one", "1", "./a.py", "other.py"]);
  expect(JSON.parse(runStep(["score", set, directory, "one"]))).toEqual([
    {
      run: "one",
      tasksBegun: 2,
      tasksDone: 1,
      callsPerTask: 1.5,
      kilobytesPerTask: 1,
      changedFiles: 4,
      namedFiles: 1,
      changedPlaces: 6,
      seenPlaces: 2,
      wordedPlaces: 4,
      seenWordedPlaces: 1,
    },
  ]);
});

it("refuses an unknown task, run or step, and a missing clone", () => {
  const { set, directory, call } = prepareTrial();
  expect(() => call("3", "true")).toThrow("no task 3");
  expect(() => runStep(["score", set, directory, "two"])).toThrow("no run named two");
  expect(() => runStep(["undo", directory, "one", "1", "a.py"])).toThrow("Usage");
  expect(() => runStep(["prepare", set, directory, "other/name=."])).toThrow("needs owner/name=<clone>");
});
