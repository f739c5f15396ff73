import {
  describeRoute,
  type FileFacts,
  groupBy,
  indexPathOf,
  mapPathOf,
  ROOT,
  type SymbolFact,
} from "@project-map/core-model";
import { loadArtifact, type ReadArtifact } from "@project-map/injection-policy";
import { findTests, type Graph, listTies, UNREAD } from "@project-map/retrieval";
import { dropSecretSentences } from "@project-map/secrets";
import type { Details, Links, Outline, Pair, ViewRoute, ViewSymbol, ViewTie } from "./data.js";
import type { Id } from "./entry-data.js";
import { idsOf, type Listed } from "./list-entries.js";

/** Each kind of detail, with what matters most first. */
export type RankedDetails = { readonly [Kind in keyof Details]: readonly (readonly [Id, Details[Kind][Id]])[] } & {
  /** How many files were not read for their links. */
  readonly unlinked: number;
};

const GUARD = /^<!-- (prettier-ignore|markdownlint).*\n/gm;

function toSymbol({ name, line, signature, exported, owner }: SymbolFact): ViewSymbol {
  return owner ? [name, line, signature, exported ? 1 : 0, owner] : [name, line, signature, exported ? 1 : 0];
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

export async function gatherDetails(graph: Graph, listed: Listed, read: ReadArtifact): Promise<RankedDetails> {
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
    outlines.push([id, toOutline(await graph.facts(path), packages)]);
  }

  const routes = new Map<Id, ViewRoute[]>();
  for (const { file, route } of graph.routes()) {
    const id = listed.ids.get(file);
    const shown: ViewRoute = [describeRoute(route), route.line, route.handler ?? ""];
    if (id !== undefined && !routes.get(id)?.push(shown)) routes.set(id, [shown]);
  }

  const found = await listTies(graph);
  const ties = [...groupBy(found.ties, ({ from }) => listed.ids.get(from) as Id)].map(([id, own]): [Id, ViewTie[]] => [
    id,
    own.flatMap(({ to, kind, key, certain }) =>
      idsOf(listed, [to]).map((target): ViewTie => [target, kind, key, certain ? 1 : 0]),
    ),
  ]);

  const isCode = (id: Id): number => Number(listed.entries[id]?.[2] === "code");
  const byImportance = ([a]: [Id, unknown], [b]: [Id, unknown]): number =>
    isCode(b) - isCode(a) || (importers.get(b) ?? 0) - (importers.get(a) ?? 0);
  return {
    links: links.sort(byImportance),
    routes: [...routes].sort(byImportance),
    ties: ties.sort(byImportance),
    unlinked: found.unread,
    outlines: outlines.sort(byImportance),
    pairs: gatherPairs(listed, read),
  };
}
