import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { decodeText, detectMachineMade, languageOf, redactSecrets } from "@project-map/source-facts";
import { listIdentifiers, PARSED } from "./redactions/identifiers.js";
import { listWithGit } from "./support/git.js";
import { runProgram } from "./support/program.js";

const USAGE = "Usage: redactions <repository…> [--explain]";
const GRAMMARS = new URL("../grammars/", import.meta.url);

interface Count {
  identifiers: number;
  redactedLines: number;
  readonly lost: string[];
}

/** An identifier is lost if it is redacted on its own, as in a map, or where it stands, as in an excerpt. */
async function countIn(root: string, explain: boolean): Promise<Count> {
  const paths = listWithGit(root, "ls-files");
  const count: Count = { identifiers: 0, redactedLines: 0, lost: [] };
  const distinct = new Set<string>();
  for (const path of paths.filter((each) => PARSED.has(languageOf(each) ?? ""))) {
    const isFile = lstatSync(join(root, path), { throwIfNoEntry: false })?.isFile();
    const text = isFile ? decodeText(readFileSync(join(root, path))) : undefined;
    if (text === undefined || detectMachineMade({ path, text })) continue;
    const lines = text.split("\n");
    const shown = redactSecrets(text).split("\n");
    const changed = shown.filter((line, row) => line !== lines[row]);
    count.redactedLines += changed.length;
    if (explain) for (const line of changed) console.error(`${path}: ${line.trim().slice(0, 160)}`);
    for (const { name, row } of await listIdentifiers({ path, text }, GRAMMARS)) {
      count.identifiers++;
      distinct.add(name);
      if (shown[row] !== lines[row] && !shown[row]?.includes(name)) count.lost.push(`${path}:${row + 1} ${name}`);
    }
  }
  count.lost.push(...[...distinct].filter((name) => redactSecrets(name) !== name));
  return count;
}

await runProgram(async () => {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { explain: { type: "boolean" } } });
  if (positionals.length === 0) throw new Error(USAGE);
  let lost = 0;
  for (const root of positionals) {
    const count = await countIn(root, values.explain === true);
    lost += count.lost.length;
    console.log(JSON.stringify({ root, ...count }));
  }
  return lost === 0;
});
