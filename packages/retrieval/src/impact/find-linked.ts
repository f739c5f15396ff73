// What depends on a change through a key: the requests to a changed handler, the renderers of a template, and so on.
import { type Declaration, findEnclosing, fullNameOf } from "@project-map/code-graph";
import { groupBy } from "@project-map/core-model";
import type { Graph } from "../graph.js";
import {
  findDependents,
  findKeysGone,
  findKeysOf,
  findKeysOn,
  type KeyOfKind,
  nameOfKey,
} from "../links/find-links.js";
import type { End } from "../links/link.js";
import type { AffectedFile } from "./affected-file.js";
import type { Change } from "./read-change.js";

interface Linked {
  /** Each with the number of files that share its key. */
  readonly files: readonly { readonly file: AffectedFile; readonly among: number }[];
  readonly isCut: boolean;
}

/** How many keys are followed, in one file and in all. A whole catalog has thousands. */
const MAX_KEYS = { file: 40, all: 120 };
/** To follow a field reads many files, so it is done only for an edit of a few. */
const MAX_FIELDS = 3;

/** Those that are gone come first. */
async function findKeys(graph: Graph, { path, ranges, touched, isWhole, old }: Change): Promise<KeyOfKind[]> {
  const fields = touched.filter(({ kind }) => kind === "field");
  const symbols = isWhole
    ? (await graph.facts(path)).symbols
    : touched.filter(({ kind }) => kind !== "field" || fields.length <= MAX_FIELDS);
  const all = [
    ...(old ? await findKeysGone(graph, path, old) : []),
    ...(await findKeysOn(graph, path, ranges)),
    ...(await findKeysOf(graph, ranges.length > 0 ? symbols.map((symbol): Declaration => ({ path, symbol })) : [])),
  ];
  const telling = all.filter(({ kind, defines }) => defines || kind.isMutual);
  return [...new Map(telling.map((each) => [`${each.kind.name} ${each.key.name} ${each.defines}`, each])).values()];
}

export async function findLinked(graph: Graph, changes: readonly Change[]): Promise<Linked> {
  const files: Linked["files"][number][] = [];
  let [left, isCut] = [MAX_KEYS.all, false];
  for (const change of changes) {
    const keys = await findKeys(graph, change);
    const followed = keys.slice(0, Math.min(left, MAX_KEYS.file));
    left -= followed.length;
    isCut ||= followed.length < keys.length;
    for (const found of followed) {
      const byFile = groupBy(await findDependents(graph, found), ({ path }) => path);
      byFile.delete(change.path);
      for (const [path, ends] of byFile) {
        const { line, certain, role } = ends.find((end) => end.certain) ?? (ends[0] as End);
        const [around] = findEnclosing((await graph.facts(path)).symbols, line);
        const place = { path, line, ...(around && { in: fullNameOf(around) }) };
        const tie = {
          via: nameOfKey(found.key),
          from: change.path,
          distance: 1,
          link: { kind: found.kind.name, role },
        };
        files.push({ file: { ...place, ...tie, certain }, among: byFile.size });
      }
    }
  }
  return { files, isCut };
}
