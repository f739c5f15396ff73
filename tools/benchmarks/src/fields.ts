// Real commits that add a field end to end. Before each, does `refs` of a neighbouring field name the files that it changed?
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { refs } from "@project-map/core";
import { reportRefs } from "@project-map/core/host";
import { isSideFile, isSource } from "./routing/tasks.js";
import { checkOut, cloneAt, FONTS, listWithGit } from "./support/git.js";
import { runProgram } from "./support/program.js";

interface Addition {
  readonly repo: string;
  readonly commit: string;
  /** `Type.field`. */
  readonly neighbour: string;
}

const USAGE = "Usage: fields <additions.json> <owner/name=clone>... [--misses]";
const TARGET = 0.8;
/** No query reads these, and a partial copy of a repository may lack them. */
const LARGE_FILES = [
  ...FONTS,
  ..."dll dylib har zip eps ai psd png jpg gif mp3 mp4 pdf cbz epub".split(" ").map((each) => `*.${each}`),
];
const TEMPLATE = /\.(html|erb|vue|svelte|twig|haml)$/;
const TEST_PROJECT = /\.Tests\/|(^|\/)(tests?|spec)\//;

/** What a search for the field's name finds, in any case and with any separator between its words. */
function searchFor(clone: string, neighbour: string): string[] {
  const words = neighbour.replace(/.*\./, "").split(/_|(?<=[a-z])(?=[A-Z])/);
  return listWithGit(clone, "grep", "-I", "-i", "-l", "-E", words.join("[-_]?"));
}

await runProgram(async (scratch) => {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { misses: { type: "boolean" } } });
  const [file, ...clones] = positionals;
  if (!file || clones.length === 0) throw new Error(USAGE);
  const { additions } = JSON.parse(readFileSync(file, "utf8")) as { additions: Addition[] };
  const total = { changed: 0, named: 0, searched: 0, listed: 0, listedBySearch: 0, longerThanSearch: 0 };
  for (const [at, clone] of clones.entries()) {
    const [name, repo = ""] = clone.split(/=(.*)/);
    const own = additions.filter((addition) => addition.repo === name);
    const cwd = own[0] && cloneAt(repo, `${own[0].commit}^`, join(scratch, `fields-${at}`), LARGE_FILES);
    if (!cwd) throw new Error(`${clone} is not owner/name=clone for a repository in ${file}.`);
    for (const { commit, neighbour } of own) {
      checkOut(cwd, `${commit}^`);
      const changed = listWithGit(
        repo,
        "diff",
        "--name-only",
        "--no-renames",
        "--diff-filter=M",
        `${commit}^`,
        commit,
      ).filter((path) => (isSource(path) || TEMPLATE.test(path)) && !isSideFile(path) && !TEST_PROJECT.test(path));
      const answer = await refs({ cwd, name: neighbour });
      const printed = new Set(reportRefs(answer).split(/[\s:]+/));
      const listed = new Set(
        [...answer.definitions, ...answer.uses, ...(answer.links ?? []).flatMap(({ places }) => places)].map(
          ({ path }) => path,
        ),
      );
      const searched = searchFor(cwd, neighbour);
      const missed = changed.filter((path) => !printed.has(path));
      const row = {
        changed: changed.length,
        named: changed.length - missed.length,
        searched: changed.filter((path) => searched.includes(path)).length,
        listed: listed.size,
        listedBySearch: searched.length,
        longerThanSearch: Number(listed.size > searched.length),
      };
      for (const key of Object.keys(total) as (keyof typeof total)[]) total[key] += row[key];
      console.log(
        `${name} ${commit} ${neighbour}: ${row.named} of ${row.changed} in ${row.listed} files; a search ${row.searched} in ${row.listedBySearch}`,
      );
      for (const path of values.misses ? missed : [])
        console.log(`  ${path}${searched.includes(path) ? " (has the name)" : ""}`);
    }
  }
  console.log(JSON.stringify(total, null, 2));
  return total.named >= TARGET * total.changed && total.longerThanSearch === 0;
});
