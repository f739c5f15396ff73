import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { readShellCommand } from "../src/index.js";

const FILES = ["a", "b2", "sub/a"];
const PROGRAMS = [
  "cat a",
  "cat b2",
  "echo",
  "echo ",
  "head a",
  "sed -n 1p a",
  "sed -n ",
  "cd sub",
  "wc -l",
  "grep x a",
];
const NOISE = [
  ..." ,',\",\\,\\\",\\',#, #,$,$',`,$(,),a,\n,;".split(","),
  ...[">/dev/null", " 2>/dev/null", " 2>&1", ">&1", " -Ei ", "'w made' a", "; touch made; ", "\ntouch made\n"],
];
const step = fc.tuple(
  fc.constantFrom(...PROGRAMS),
  fc.array(fc.constantFrom(...NOISE), { maxLength: 5 }).map((parts) => parts.join("")),
  fc.constantFrom("; ", " | ", "\n"),
);
const commands = fc.array(step, { minLength: 1, maxLength: 3 }).map((steps) => steps.flat().slice(0, -1).join(""));

test("bash writes nothing where a command is said only to look, and prints the files that it is said to", () => {
  const cwd = mkdtempSync(join(tmpdir(), "shell-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  mkdirSync(join(cwd, "sub"));
  for (const file of FILES) writeFileSync(join(cwd, file), `<${file}>\n`);
  const property = fc.property(commands, (command) => {
    const { mayWrite, printed } = readShellCommand(command);
    fc.pre(!mayWrite);
    const { stdout, stderr } = spawnSync("bash", ["-c", command], { cwd, input: "", encoding: "utf8" });
    expect(readdirSync(cwd, { recursive: true }).sort()).toEqual(["a", "b2", "sub", "sub/a"]);
    for (const file of FILES) expect(readFileSync(join(cwd, file), "utf8")).toBe(`<${file}>\n`);
    // A program that fails prints nothing, and its complaint may have been redirected.
    for (const file of stderr === "" && !command.includes("2>") ? printed : []) {
      if (FILES.includes(file)) expect(stdout).toContain(`<${file}>`);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 150, endOnFailure: true });
});

test.each([
  ["cat a", ["a"], "."],
  ["cat a && cd sub/ && cat a ../b2", ["a", "sub/a", "b2"], "sub"],
  ["cd ../x; cd ../y; cat a", ["../y/a"], "../y"],
  ["cd /srv && cat a", ["/srv/a"], "/srv"],
  ["cat a; cd -; cat b2", ["a"], undefined],
])("%s prints %j and ends in %s", (command, printed, endDir) => {
  const effects = readShellCommand(command);
  expect([effects.printed, effects.endDir]).toEqual([printed, endDir]);
});

test("a chain of cds yields no more text to resolve for being longer", () => {
  const printedBy = (count: number) => readShellCommand("cd a;cat b;".repeat(count)).printed;
  expect(printedBy(900)).toEqual(printedBy(450));
  expect(printedBy(900).slice(0, 2)).toEqual(["a/b", "a/a/b"]);
});
