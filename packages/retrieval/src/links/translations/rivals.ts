// Several messages may answer to one key: in another bundle, below a scope, or in another of gettext's contexts.
import { dirOf } from "@project-map/core-model";
import { sharedDepth } from "@project-map/source-facts";
import type { Graph } from "../../graph.js";
import type { End } from "../link.js";
import type { PlacedCatalog } from "./catalogs.js";
import { findByKey, type PlacedMessage } from "./find-messages.js";

/** Of two bundles the nearer one is meant, or else the one that the file names. Where nothing tells, a use is a guess. */
export async function weighRivals<Use extends Omit<End, "role">>(
  graph: Graph,
  key: string,
  messages: readonly PlacedMessage[],
  uses: readonly Use[],
): Promise<Use[]> {
  const own = messages.map(({ catalog }) => catalog);
  const all = await findByKey(graph, key);
  const rivals = all.map(({ catalog }) => catalog).filter(({ bundle }) => !own.some((each) => each.bundle === bundle));
  const hasContexts = all.some(
    (other) =>
      messages.some(
        ({ catalog, line }) => catalog === other.catalog && /\.pot?$/.test(catalog.path) && line !== other.line,
      ) && !messages.some(({ line }) => line === other.line),
  );
  return uses.flatMap((use) => {
    const nearness = (catalogs: readonly PlacedCatalog[]): number =>
      Math.max(-1, ...catalogs.map(({ path }) => sharedDepth(use.path, dirOf(path))));
    const names = (catalogs: readonly PlacedCatalog[]): number => {
      const written = catalogs.flatMap(({ namespace }) =>
        namespace ? [`"${namespace}"`, `'${namespace}'`, `"${namespace}:`, `'${namespace}:`] : [],
      );
      return Number(written.some((each) => graph.text(use.path).text.includes(each)));
    };
    const lead = nearness(own) - nearness(rivals) || names(own) - names(rivals);
    return lead < 0 ? [] : { ...use, certain: use.certain && lead > 0 && !hasContexts };
  });
}
