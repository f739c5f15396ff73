import { readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { init, refs } from "@project-map/core";
import { type Answer, type Answers, fullNameOf, KINDS } from "./refs/answers.js";
import { HEADER, type Row, summarise } from "./refs/report.js";
import { type Score, scoreAnswer } from "./refs/score.js";
import { cloneAt } from "./support/git.js";
import { runProgram } from "./support/program.js";
import { printTable } from "./support/tables.js";

const USAGE = "Usage: refs <answers.json>... [--library core/dist/index.js] [--kind KIND] [--name NAME] [--explain]";
const MAX_QUOTE = 160;

function explain(root: string, answer: Answer, { faults }: Score, isDefined: boolean): void {
  if (faults.length === 0) return;
  const note = isDefined ? "" : ", of which no definition was found";
  console.log(`\n${answer.kind} ${fullNameOf(answer)} of ${answer.path}:${answer.line}${note}`);
  for (const { fault, place } of faults) {
    const colon = place.lastIndexOf(":");
    const text = readFileSync(join(root, place.slice(0, colon)), "utf8").split("\n")[
      Number(place.slice(colon + 1)) - 1
    ];
    console.log(`  ${fault} (${answer.lines[place] ?? "no use"}) ${place}: ${text?.trim().slice(0, MAX_QUOTE)}`);
  }
}

await runProgram(async (scratch) => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      library: { type: "string" },
      kind: { type: "string" },
      name: { type: "string" },
      explain: { type: "boolean" },
    },
  });
  if (positionals.length === 0) throw new Error(USAGE);
  const own = { init, refs };
  const library: typeof own = values.library ? await import(pathToFileURL(resolve(values.library)).href) : own;
  const isWanted = (answer: Answer): boolean =>
    (values.kind ?? answer.kind) === answer.kind && [undefined, answer.name, fullNameOf(answer)].includes(values.name);
  const rows: Row[] = [];
  for (const [at, file] of positionals.entries()) {
    const { repository, commit, language, files, absent, names } = JSON.parse(readFileSync(file, "utf8")) as Answers;
    const root = cloneAt(
      repository,
      commit,
      join(scratch, String(at)),
      absent.map((path) => `/${path}`),
    );
    await library.init({ cwd: root });
    const read = new Set(files);
    for (const kind of KINDS) {
      const scores: Score[] = [];
      for (const answer of names.filter((each) => each.kind === kind && isWanted(each))) {
        const result = await library.refs({ cwd: root, name: fullNameOf(answer), definedIn: answer.path });
        const score = scoreAnswer(answer, result, read);
        if (values.explain) explain(root, answer, score, result.definitions.length > 0);
        scores.push(score);
      }
      if (scores.length > 0) rows.push({ label: basename(file, ".json"), language, kind, scores });
    }
  }
  if (rows.length === 0) throw new Error(`No sampled name matches. The kinds are ${KINDS.join(", ")}.`);
  const summaries = rows.map(summarise);
  printTable(
    HEADER,
    summaries.map(({ cells }) => cells),
  );
  return summaries.every(({ holds }) => holds);
});
