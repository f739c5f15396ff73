// What depends on a change through a key: the requests to a changed handler, the renderers of a template, and so on.
import { findEnclosing, fullNameOf } from "@project-map/code-graph";
import { groupBy } from "@project-map/core-model";
import type { Graph } from "../graph.js";
import { findDependents, findKeysOf, findKeysOn, nameOfKey } from "../links/find-links.js";
import type { End } from "../links/link.js";
import type { AffectedFile } from "./find-affected.js";
import type { Change } from "./read-change.js";

interface Linked {
  /** Each with the number of files that share its key. */
  readonly files: readonly { readonly file: AffectedFile; readonly among: number }[];
  readonly isCut: boolean;
}

/** How many keys are followed, in one file and in all. A whole catalog has thousands. */
const MAX_KEYS = { file: 40, all: 120 };

export async function findLinked(graph: Graph, changes: readonly Change[]): Promise<Linked> {
  const files: Linked["files"][number][] = [];
  let [left, isCut] = [MAX_KEYS.all, false];
  for (const { path: from, ranges, touched, isWhole } of changes) {
    const symbols = isWhole ? (await graph.facts(from)).symbols : touched;
    const all = [
      ...(await findKeysOn(graph, from, ranges)),
      ...(await findKeysOf(
        graph,
        symbols.map((symbol) => ({ path: from, symbol })),
      )),
    ];
    const keys = [
      ...new Map(
        all
          .filter(({ kind, defines }) => defines || kind.isMutual)
          .map((each) => [`${each.kind.name} ${each.key.name} ${each.defines}`, each]),
      ).values(),
    ];
    const followed = keys.slice(0, Math.min(left, MAX_KEYS.file));
    left -= followed.length;
    isCut ||= followed.length < keys.length;
    for (const found of followed) {
      const byFile = groupBy(await findDependents(graph, found), ({ path }) => path);
      byFile.delete(from);
      for (const [path, ends] of byFile) {
        const { line, certain, role } = ends.find((end) => end.certain) ?? (ends[0] as End);
        const [around] = findEnclosing((await graph.facts(path)).symbols, line);
        const link = { kind: found.kind.name, role };
        const file = {
          path,
          via: nameOfKey(found.key),
          from,
          distance: 1,
          certain,
          line,
          ...(around && { in: fullNameOf(around) }),
          link,
        };
        files.push({ file, among: byFile.size });
      }
    }
  }
  return { files, isCut };
}
