// Every use of a key that leads to another file, for a picture of the whole project.
import { isTest } from "@project-map/source-facts";
import type { Graph } from "../graph.js";
import { findKeysOn, findTargets, type KeyOfKind, nameOfKey } from "./find-links.js";
import { KINDS } from "./kinds.js";
import { ALL_LINES } from "./link.js";
import { isCode } from "./mentions.js";

export interface Tie {
  readonly from: string;
  readonly to: string;
  readonly kind: string;
  readonly key: string;
  readonly certain: boolean;
}

/** Each of these files is parsed, which the maps do not need. */
const MAX_FILES = 1500;

/** `met` are the keys in the files that were read, and `unread` is how many more files may have some. */
export async function listTies(graph: Graph): Promise<{ ties: Tie[]; met: KeyOfKind[]; unread: number }> {
  const ties: Tie[] = [];
  const met: KeyOfKind[] = [];
  let read = 0;
  for (const from of graph.paths) {
    await graph.pause();
    const text = graph.isMapped(from) && !isTest(from) && isCode(graph, from) ? graph.text(from).text : "";
    const kinds = KINDS.filter(({ signal }) => signal?.test(text));
    if (kinds.length === 0 || ++read > MAX_FILES) continue;
    for (const found of await findKeysOn(graph, from, [ALL_LINES], kinds)) {
      met.push(found);
      const targets = new Map((await findTargets(graph, found)).map(({ path, certain }) => [path, certain]));
      targets.delete(from);
      for (const [to, certain] of targets)
        ties.push({
          from,
          to,
          kind: found.kind.name,
          key: nameOfKey(found.key),
          certain: certain && found.certain !== false,
        });
    }
  }
  return { ties, met, unread: Math.max(0, read - MAX_FILES) };
}
