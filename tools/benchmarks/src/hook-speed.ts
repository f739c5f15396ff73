import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { compareSignatureHook } from "./builds/compare-signature-hook.js";
import { editFile, renameFunction } from "./support/edits.js";
import { cloneAt, commitOf } from "./support/git.js";
import { type Cost, createRunner, describeMachine, medianCost, projectMap, type Run } from "./support/measure.js";
import { parseCount, runProgram } from "./support/program.js";
import { printCosts, printTargets } from "./support/tables.js";

const USAGE = "Usage: hook-speed <repository> <file> --name FUNCTION [--rounds 21] [--against CLI.JS]";
const NODE = "node -e 0";
const IMPACT = "warm `impact` of a rename";
const CHECK = "check of that rename before hand-over";

await runProgram(async (scratch) => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { rounds: { type: "string", default: "21" }, against: { type: "string" }, name: { type: "string" } },
  });
  const [repo, file] = positionals;
  const { name, against } = values;
  if (!repo || !file || !name) throw new Error(USAGE);
  const rounds = parseCount("rounds", values.rounds);
  if (against) return compareSignatureHook({ scratch, repo, rounds, older: against }, file, name);
  const run = createRunner(scratch);
  const root = cloneAt(repo, commitOf(repo), join(scratch, "clone"));
  run(root, projectMap("init"));

  const send = (event: string, fields: object, cwd = root): Run => {
    const payload = { session_id: "benchmark", cwd, hook_event_name: event, ...fields };
    return run(cwd, projectMap("hook", "claude"), {}, JSON.stringify(payload));
  };
  const tool = (id: string, input: object): object => ({ tool_name: id, tool_input: input, tool_use_id: id });
  const edit = tool("Edit", { file_path: file });
  if (!send("SessionStart", { source: "startup" }).stdout.includes("<project-map")) throw new Error("No block came.");
  const idle = {
    "after a read": () => send("PostToolUse", tool("Read", { file_path: file })),
    "after `git status`": () => send("PostToolUse", tool("Bash", { command: "git status" })),
    "before `npm test`": () => send("PreToolUse", tool("Bash", { command: "npm test" })),
    "at the answer": () => send("Stop", { last_assistant_message: "Done." }),
    "without maps": () => send("PostToolUse", edit, scratch),
  };
  const editWith = (path: string, text: string): Run => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
    const cost = send("PostToolUse", edit);
    rmSync(join(root, path));
    // A hook that was held up leaves its patch to the next one, which must not be one of those that are timed.
    send("PostToolUse", edit);
    return cost;
  };
  const faults = {
    "bad JSON": () => run(root, projectMap("hook", "claude"), {}, "{"),
    "a broken config": () => editWith(".pi-project-map.json", "{"),
    "a held lock": () => editWith(".pi-project-map/cache/lock/another-owner", ""),
  };
  const original = readFileSync(join(root, file));
  /** Measures some work on a request whose one edit renames the function, and leaves its callers. */
  const afterRename = (work: () => Run): Run => {
    writeFileSync(join(root, file), original);
    send("UserPromptSubmit", { prompt: "Rename it" });
    send("PreToolUse", edit);
    renameFunction(root, file, name);
    send("PostToolUse", edit);
    // Both are measured with the new text in the index of words.
    run(root, projectMap("impact"));
    const cost = work();
    if (!cost.stdout.includes(name)) throw new Error(`No use of ${name} was found: ${cost.stdout}`);
    writeFileSync(join(root, file), original);
    send("UserPromptSubmit", { prompt: "Undo it" });
    return cost;
  };
  const works = Object.entries({
    [NODE]: () => run(root, [process.execPath, "-e", "0"]),
    ...idle,
    "gate before an edit": () => send("PreToolUse", edit),
    "check of an unchanged tree": () => send("UserPromptSubmit", { prompt: "Fix it" }),
    "patch after an edit": () => {
      editFile(root, file, "structural");
      return send("PostToolUse", edit);
    },
    ...faults,
    "snapshot before `sed -i`": () => send("PreToolUse", tool("Bash", { command: `sed -i s/a/b/ ${file}` })),
    [IMPACT]: () => afterRename(() => run(root, projectMap("impact"))),
    [CHECK]: () => afterRename(() => send("Stop", { last_assistant_message: "Done." })),
  });
  // The first round fills the caches, and does not count.
  const all = Array.from({ length: rounds + 1 }, () => works.map(([, work]): Cost => work())).slice(1);
  const medians = new Map(works.map(([work], at) => [work, medianCost(all.flatMap((round) => round[at] ?? []))]));
  console.log(describeMachine());
  printCosts(medians);
  const costOf = (work: string, key: keyof Cost): number => medians.get(work)?.[key] ?? Number.NaN;
  return printTargets([
    ...Object.keys(idle).map((work) => ({
      name: `${work} / ${NODE}`,
      value: costOf(work, "cpu") / costOf(NODE, "cpu"),
      atMost: 2,
    })),
    { name: `${CHECK} / ${IMPACT}`, value: costOf(CHECK, "cpu") / costOf(IMPACT, "cpu"), atMost: 2 },
    ...Object.keys(faults).map((work) => ({ name: `${work}, wall s`, value: costOf(work, "wall"), atMost: 2 })),
  ]);
});
