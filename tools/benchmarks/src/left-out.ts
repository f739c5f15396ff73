// How many lines of product source an answer would leave out as possible secrets.
import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { SecretLines } from "@project-map/secrets";
import { areaOfFile, decodeText, detectMachineMade, kindOf } from "@project-map/source-facts";
import { listWithGit } from "./support/git.js";
import { runProgram } from "./support/program.js";

const USAGE = "Usage: left-out <repository…> [--explain]";
/** At most one line in this many may be left out. */
const TARGET = 5000;

interface Count {
  lines: number;
  leftOut: number;
}

function countIn(root: string, explain: boolean): Count {
  const count: Count = { lines: 0, leftOut: 0 };
  for (const path of listWithGit(root, "ls-files")) {
    if (kindOf(path) !== "source" || areaOfFile(path) !== "product") continue;
    const isFile = lstatSync(join(root, path), { throwIfNoEntry: false })?.isFile();
    const text = isFile ? decodeText(readFileSync(join(root, path))) : undefined;
    if (text === undefined || detectMachineMade({ path, text })) continue;
    const secrets = new SecretLines(path, text);
    for (const [row, line] of text.trimEnd().split("\n").entries()) {
      count.lines++;
      const kind = secrets.kindAt(row + 1);
      if (kind) count.leftOut++;
      if (kind && explain) console.error(`${path}:${row + 1} (${kind}) ${line.trim().slice(0, 160)}`);
    }
  }
  return count;
}

await runProgram(async () => {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { explain: { type: "boolean" } } });
  if (positionals.length === 0) throw new Error(USAGE);
  const total: Count = { lines: 0, leftOut: 0 };
  for (const root of positionals) {
    const count = countIn(root, values.explain === true);
    total.lines += count.lines;
    total.leftOut += count.leftOut;
    console.log(JSON.stringify({ root, ...count }));
  }
  console.log(JSON.stringify(total));
  return total.leftOut * TARGET <= total.lines;
});
