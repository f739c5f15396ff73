import { type FileFacts, indexPathOf, mapPathOf, ROOT, type SymbolFact } from "@project-map/core-model";
import { loadArtifact, type ReadArtifact } from "@project-map/injection-policy";
import { findTests, type Graph, UNREAD } from "@project-map/retrieval";
import { dropSecretSentences } from "@project-map/secrets";
import type { Details, Links, Outline, Pair, ViewSymbol } from "./data.js";
import type { Id } from "./entry-data.js";
import type { Linked } from "./gather-linked.js";
import { idsOf, type Listed } from "./list-entries.js";

/** Each kind of detail, with what matters most first. */
export type RankedDetails = {
  readonly [Kind in keyof Details]: readonly (readonly [Id, Details[Kind][Id]])[];
} & Linked;

const GUARD = /^<!-- (prettier-ignore|markdownlint).*\n/gm;

function toSymbol({ name, kind, line, signature, exported, owner }: SymbolFact): ViewSymbol {
  const reach = kind === "reexport" ? 2 : exported ? 1 : 0;
  return owner ? [name, line, signature, reach, owner] : [name, line, signature, reach];
}

function toOutline({ doc, symbols, unparsed, problem }: FileFacts, packages: readonly string[]): Outline {
  const note = unparsed ? UNREAD[unparsed] : problem && "not parsed whole";
  return {
    ...(doc && { doc }),
    ...(symbols.length > 0 && { symbols: symbols.map(toSymbol) }),
    ...(packages.length > 0 && { packages: [...new Set(packages)] }),
    ...(note && { note }),
  };
}

function readPair(read: ReadArtifact, dir: string): Pair | undefined {
  const [index, map] = [indexPathOf(dir), mapPathOf(dir)].map((path) => loadArtifact(read, path));
  // An artifact on disk may have been edited by hand.
  const clean = (text: string | undefined): string | undefined => text && dropSecretSentences(text.replace(GUARD, ""));
  const role = (map ?? index)?.artifact.sections.role?.[0];
  return (index ?? map) && { role: clean(role), index: clean(index?.text), map: clean(map?.text) };
}

function gatherPairs({ entries, ids }: Listed, read: ReadArtifact): RankedDetails["pairs"] {
  const depthOf = (dir: string): number => (dir === ROOT ? 0 : dir.split("/").length);
  return [...ids]
    .filter(([, id]) => entries[id]?.[2] === "directory")
    .sort(([a], [b]) => depthOf(a) - depthOf(b))
    .flatMap(([dir, id]) => {
      const pair = readPair(read, dir);
      return pair ? [[id, pair] as const] : [];
    });
}

export async function gatherDetails(
  graph: Graph,
  listed: Listed,
  linked: Linked,
  read: ReadArtifact,
): Promise<RankedDetails> {
  const links: [Id, Links][] = [];
  const outlines: [Id, Outline][] = [];
  const importers = new Map<Id, number>();
  for (const [path, id] of listed.ids) {
    if (!graph.isMapped(path)) continue;
    const targets = graph.edgesFrom(path).flatMap(({ relation, target }) => (relation === "import" ? target : []));
    const imports = idsOf(
      listed,
      targets.flatMap((target) => (target.kind === "package" ? [] : target.path)),
    );
    const tests = idsOf(listed, findTests(graph, path));
    if (imports.length + tests.length > 0)
      links.push([id, { ...(imports.length > 0 && { imports }), ...(tests.length > 0 && { tests }) }]);
    for (const target of imports) importers.set(target, (importers.get(target) ?? 0) + 1);
    const packages = targets.flatMap((target) => (target.kind === "package" ? target.name : []));
    const outline = toOutline(await graph.facts(path), packages);
    outlines.push([id, linked.bundles.includes(id) ? { ...outline, isBundle: true } : outline]);
  }

  const isCode = (id: Id): number => Number(listed.entries[id]?.[2] === "code");
  const byImportance = ([a]: readonly [Id, unknown], [b]: readonly [Id, unknown]): number =>
    isCode(b) - isCode(a) || (importers.get(b) ?? 0) - (importers.get(a) ?? 0);
  return {
    links: links.sort(byImportance),
    ...linked,
    routes: linked.routes.toSorted(byImportance),
    ties: linked.ties.toSorted(byImportance),
    keys: linked.keys.toSorted(byImportance),
    outlines: outlines.sort(byImportance),
    pairs: gatherPairs(listed, read),
  };
}
