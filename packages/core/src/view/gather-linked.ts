// The details for which bodies are read: routes with their handlers, and links. They take most of a view's time.
import { groupBy } from "@project-map/core-model";
import { findHandler, type Graph, INLINE, listKeys, listTies, standInsOf } from "@project-map/retrieval";
import { elideSecrets } from "@project-map/secrets";
import { kindOf } from "@project-map/source-facts";
import { StoredOccurrences } from "../cache/stored-occurrences.js";
import type { ViewEnd, ViewKey, ViewRoute, ViewTie } from "./data.js";
import type { Id } from "./entry-data.js";
import type { Listed } from "./list-entries.js";

type ByFile<T> = readonly (readonly [Id, readonly T[]])[];

export interface Linked {
  readonly routes: ByFile<ViewRoute>;
  readonly ties: ByFile<ViewTie>;
  readonly keys: ByFile<ViewKey>;
  /** How many files were not read for their links. */
  readonly unlinked: number;
  /** Files too large to be read for links. */
  readonly bundles: readonly Id[];
  readonly unlistedKeys: number;
}

const MAX_SOURCE_BYTES = 500_000;
/** No file has this name. */
const SLOT = "\0view";

function byFile<T>(items: readonly (readonly [Id, T])[]): ByFile<T> {
  return [...groupBy(items, ([id]) => id)].map(([id, own]) => [id, own.map(([, item]) => item)]);
}

async function gatherRoutes(graph: Graph, idOf: (path: string) => Id): Promise<Linked["routes"]> {
  const routes: [Id, ViewRoute][] = [];
  for (const placed of [...graph.routes(), ...(await standInsOf(graph))]) {
    const { file, route, operation } = placed;
    const { path, symbol } = (await findHandler(graph, placed)) ?? {};
    const name = symbol && symbol.name !== INLINE ? [symbol.owner, symbol.name].filter(Boolean).join(".") : undefined;
    const at = path !== undefined && symbol && graph.has(path) ? ([idOf(path), symbol.line] as const) : undefined;
    routes.push([
      idOf(file),
      {
        ...route,
        ...(operation && { path: elideSecrets(route.path), isOperation: true }),
        ...(at && { handledAt: name ? [...at, name] : at }),
      },
    ]);
  }
  return byFile(routes);
}

/** Source of this size is nearly always a library's bundle, and following the calls in one takes minutes. */
function listBundles(graph: Graph, { ids, entries }: Listed): Set<string> {
  const isLarge = (path: string): boolean => (entries[ids.get(path) as Id]?.[3] ?? 0) > MAX_SOURCE_BYTES;
  const isRead = (path: string): boolean => kindOf(path) === "source" && graph.text(path).reading === "text";
  return new Set(graph.paths.filter((path) => isLarge(path) && isRead(path)));
}

async function readLinked(whole: Graph, listed: Listed): Promise<Linked> {
  const [{ ids }, bundles] = [listed, listBundles(whole, listed)];
  const graph: Graph = {
    ...whole,
    text: (path) => (bundles.has(path) ? { reading: "too-large", text: "" } : whole.text(path)),
    occurrences: async (file) => (bundles.has(file.path) ? "" : whole.occurrences(file)),
  };
  const idOf = (path: string): Id => ids.get(path) as Id;
  const { ties, met, unread } = await listTies(graph);
  const { keys, unlisted } = await listKeys(graph, met);
  return {
    routes: await gatherRoutes(graph, idOf),
    ties: byFile(
      ties
        .filter(({ to }) => ids.has(to))
        .map(({ from, to, kind, key, certain }): [Id, ViewTie] => [idOf(from), [idOf(to), kind, key, certain ? 1 : 0]]),
    ),
    keys: byFile(
      keys.map(({ name, kind, groups }): [Id, ViewKey] => {
        const own: ViewKey[2] = groups.map(([heading, ends]) => [
          heading,
          ends.map(({ path, line, certain }): ViewEnd => [idOf(path), line, certain ? 1 : 0]),
        ]);
        return [own[0]?.[1][0]?.[0] as Id, [name, kind, own]];
      }),
    ),
    unlinked: unread,
    bundles: [...bundles].map(idOf),
    unlistedKeys: unlisted,
  };
}

/** An edit to any file may move a link between two others, so what is stored holds only for the very same tree. */
export async function gatherLinked(root: string, graph: Graph, listed: Listed): Promise<Linked> {
  const { stamp } = listed;
  if (stamp === undefined) return readLinked(graph, listed);
  const stored = new StoredOccurrences(root, graph.paths, true);
  const json = stored.read(SLOT, stamp) ?? stored.write(SLOT, stamp, JSON.stringify(await readLinked(graph, listed)));
  return JSON.parse(json) as Linked;
}
