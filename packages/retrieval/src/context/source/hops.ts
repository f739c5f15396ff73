// One step further from the code that is shown: what it calls, and where the keys in it lead.

import { fullNameOf } from "@project-map/code-graph";
import { nameOf, type SymbolFact } from "@project-map/core-model";
import { codeOf, type Graph } from "../../graph.js";
import { findKeysOn, findTargets, nameOfKey } from "../../links/find-links.js";
import { KINDS } from "../../links/kinds.js";
import { toLine } from "../../plain-text.js";
import type { Corpus } from "../../search/corpus.js";
import { findMentioning } from "../../search/find-name.js";
import { isRoutine, type Passage } from "../ranking/passages.js";
import type { ReadFile } from "../ranking/read-file.js";
import type { RelatedPlace } from "../types.js";

export interface Origin {
  readonly file: ReadFile;
  readonly passage: Passage;
}

type Place = Pick<RelatedPlace, "path" | "line" | "name">;

const MAX_CALLS = 40;
const MAX_CALLEES = 5;
const MAX_KEYS = 12;
const MAX_TARGETS = 6;
/** What more files than this mention, such as a logger, tells nothing about the code that calls it. */
const MIN_COMMON = 20;
const COMMON_SHARE = 0.05;

const placeOf = (path: string, symbol: SymbolFact): Place => ({
  path,
  line: symbol.line,
  name: toLine(fullNameOf(symbol), 80),
});

async function findCallees(graph: Graph, corpus: Corpus, { file, passage }: Origin): Promise<Place[]> {
  const common = Math.max(MIN_COMMON, COMMON_SHARE * corpus.rows.length);
  return (await codeOf(graph).findCallees(file.path, passage, MAX_CALLS))
    .filter(
      ({ path, symbol }) =>
        isRoutine(symbol) && (path === file.path || findMentioning(corpus, symbol.name).length <= common),
    )
    .map(({ path, symbol }) => placeOf(path, symbol));
}

/** A key that stands for many places alike leads to the first few. */
async function findLinked(graph: Graph, { file, passage }: Origin, name: string): Promise<RelatedPlace[]> {
  const hops: RelatedPlace[] = [];
  const keys = await findKeysOn(
    graph,
    file.path,
    [passage],
    KINDS.filter(({ leadsTo }) => leadsTo),
  );
  for (const found of keys.filter(({ defines }) => !defines).slice(0, MAX_KEYS)) {
    const { kind, key, written = key.name } = found;
    const of = kind.leadsTo === "template" ? name : nameOfKey({ name: written });
    for (const { path, line } of (await findTargets(graph, found)).slice(0, MAX_TARGETS))
      hops.push({ relation: kind.leadsTo as RelatedPlace["relation"], of, path, line });
  }
  return hops;
}

/** Callers are found as the uses of a name are. */
export async function findHops(graph: Graph, corpus: Corpus, origin: Origin): Promise<RelatedPlace[]> {
  const { file, passage } = origin;
  const of = toLine(passage.symbol ? fullNameOf(passage.symbol) : nameOf(file.path), 80);
  const hops = await findLinked(graph, origin, of);
  const callees = await findCallees(graph, corpus, origin);
  const others = callees.filter(({ path, line }) => path !== file.path || line !== passage.symbol?.line);
  others.sort((a, b) => Number(b.path === file.path) - Number(a.path === file.path));
  for (const place of others.slice(0, MAX_CALLEES)) hops.push({ relation: "callee", of, ...place });
  return hops;
}
