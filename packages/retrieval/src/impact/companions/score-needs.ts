// Files that lack what the changed lines now ask of them.
import type { Need } from "@project-map/code-graph";
import { dirOf, groupBy, stemOf } from "@project-map/core-model";
import { isTemplate, kindOf } from "@project-map/source-facts";
import { codeOf } from "../../graph.js";
import { linesOf } from "../../links/mentions.js";
import type { Change } from "../read-change.js";
import type { Candidates } from "./candidates.js";
import { type Clue, type Clues, type Origin, rarityAmong } from "./clue.js";
import { keyOfName, keysBefore, namesOn } from "./names.js";

/** A name that a changed line seeks in a file. */
export interface Lack extends Pick<Need, "name" | "declaration" | "mayHave"> {
  readonly kind: Need["kind"] | "lacksForTemplate";
  readonly origin: Origin;
  /** How likely it is that this file ought to have it, from 0 to 1. */
  readonly value: number;
}

/** For each file, the likeliest of its lacks. */
export type Lacks = ReadonlyMap<string, Lack>;

/** How many names of one file are resolved. */
const MAX_NAMES = 400;
/** Stands for the number of a name's holders where it was not looked up. */
const MANY_HOLDERS = 30;
/** In a template, any other word may be prose, a tag or a class. */
const CODE_NAME = /[a-z][A-Z_]/;

async function lacksOfCode({ graph }: Candidates, change: Change, { names }: Clues): Promise<[string, Lack][]> {
  const { path, ranges } = change;
  const needs = await codeOf(graph).findNeeds(path, ranges, MAX_NAMES);
  // A name that the file used before has done without a declaration, and so is a library's. Of a very short one that is not known.
  const news = needs.filter(
    ({ kind, name }) => kind === "misfit" || (namesOn(name).length > 0 && !keysBefore(change).has(keyOfName(name))),
  );
  return [...groupBy(news, ({ kind, name }) => `${kind} ${name}`).values()].flatMap((alike) => {
    const among = new Set(alike.map((need) => need.path)).size;
    return alike.map(({ path: other, at, ...need }): [string, Lack] => {
      const holders = names.get(keyOfName(need.name))?.holders.length ?? MANY_HOLDERS;
      const value = need.kind === "misfit" ? 1 : rarityAmong(holders) / among;
      return [other, { ...need, origin: { path, line: linesOf(graph, path).lineAt(at) }, value }];
    });
  });
}

/** A template gets its names from the code that renders it, or that lies beside it under its name. */
function lacksOfTemplate(candidates: Candidates, change: Change, { names }: Clues): [string, Lack][] {
  const { path } = change;
  const { graph, corpus, paths } = candidates;
  const twins = paths.filter((other) => dirOf(other) === dirOf(path) && stemOf(other) === stemOf(path));
  const renderers = graph.edgesTo(path).map(({ from }) => from);
  const owners = [...new Set([...twins, ...renderers])].filter(
    (each) => candidates.has(each) && kindOf(each) === "source",
  );
  const isNew = ([key, { name, roles, sources }]: [string, Clue]): boolean =>
    roles.get("added")?.path === path &&
    !keysBefore(change).has(key) &&
    CODE_NAME.test(name) &&
    ![...sources.keys()].some((source) => kindOf(source) === "source");
  return [...names].filter(isNew).flatMap(([, { roles, holders }]) => {
    const { name, ...origin } = roles.get("added") as Origin & { name: string };
    const lack: Lack = { kind: "lacksForTemplate", name, origin, value: rarityAmong(holders.length) / owners.length };
    return owners
      .filter((owner) => !holders.includes(corpus.fileAt.get(owner) as number))
      .map((owner): [string, Lack] => [owner, lack]);
  });
}

export async function scoreNeeds(candidates: Candidates, changes: readonly Change[], clues: Clues): Promise<Lacks> {
  const { graph } = candidates;
  const lacks = new Map<string, Lack>();
  for (const change of changes.filter(({ path }) => graph.has(path))) {
    const isCode = kindOf(change.path) === "source" && graph.isMapped(change.path);
    const found = [
      ...(isCode ? await lacksOfCode(candidates, change, clues) : []),
      ...(isTemplate(change.path) ? lacksOfTemplate(candidates, change, clues) : []),
    ];
    for (const [path, lack] of found) {
      candidates.raise(path, lack.kind, lack.value);
      if (lack.value > (lacks.get(path)?.value ?? 0)) lacks.set(path, lack);
    }
  }
  return lacks;
}
