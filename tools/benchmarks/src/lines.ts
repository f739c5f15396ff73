import { parseArgs } from "node:util";
import { dirOf, MAP_NAME, nameOf } from "@project-map/core-model";
import { parseArtifact } from "@project-map/renderer";
import { judgeLine, type Verdict } from "./lines/judge-line.js";
import { readArtifacts } from "./support/artifacts.js";
import { runProgram } from "./support/program.js";

const USAGE = "Usage: lines <mapped directory…> [--explain]";
const MAX_EMPTY_PERCENT = 2;

function judgeMaps(root: string): { line: string; verdict: Verdict }[] {
  return [...readArtifacts(root)].flatMap(([path, text]) => {
    const parsed = nameOf(path) === MAP_NAME ? parseArtifact(text, "map") : undefined;
    return (parsed?.status === "ok" ? (parsed.artifact.sections.files ?? []) : []).flatMap((line) => {
      const verdict = judgeLine(dirOf(path), line);
      return verdict ? [{ line: `${dirOf(path)} ${line}`, verdict }] : [];
    });
  });
}

await runProgram(async () => {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { explain: { type: "boolean" } } });
  if (positionals.length === 0) throw new Error(USAGE);
  const reports = positionals.map((root) => {
    const lines = judgeMaps(root);
    if (lines.length === 0) throw new Error(`${root} has no maps. Run \`project-map init\` there first.`);
    const count = (wanted: Verdict): number => lines.filter(({ verdict }) => verdict === wanted).length;
    const empty = lines.filter(({ verdict }) => verdict === "restates its name" || verdict === "trails loose words");
    if (values.explain) for (const { line, verdict } of empty) console.error(`${verdict}: ${line}`);
    return {
      root,
      lines: lines.length,
      nameAlone: count("name alone"),
      restating: count("restates its name"),
      looseWords: count("trails loose words"),
      emptyPercent: Math.round((1000 * empty.length) / lines.length) / 10,
    };
  });
  for (const report of reports) console.log(JSON.stringify(report));
  return reports.every(({ emptyPercent }) => emptyPercent <= MAX_EMPTY_PERCENT);
});
