// The keys that the view's search finds, each with the lines that define and use it.
import { elideSecrets } from "@project-map/secrets";
import type { Graph } from "../graph.js";
import { type KeyOfKind, nameOfKey, sortEnds } from "./find-links.js";
import { KINDS } from "./kinds.js";
import type { End, KeyEnds, LinkKind } from "./link.js";

export interface ListedKey {
  readonly kind: string;
  readonly name: string;
  /** Under the headings that `refs` gives them, and in its order. Never empty. */
  readonly groups: readonly (readonly [heading: string, ends: readonly End[]])[];
}

/** Search finds a route by its URL and a template by its path. */
const FOUND_OTHERWISE = /^(route|template)$/;

async function followMet(graph: Graph, kind: LinkKind, met: readonly KeyOfKind[]): Promise<KeyEnds[]> {
  const own = new Map(met.filter((each) => each.kind === kind).map(({ key }) => [key.name, key]));
  const keys: KeyEnds[] = [];
  for (const [name, key] of FOUND_OTHERWISE.test(kind.name) ? [] : own)
    keys.push({ name, ends: [...(await kind.findDefinitions(graph, key)), ...(await kind.findUses(graph, key))] });
  return keys;
}

/** `met` are those of `listTies`. `unlisted` is how many more there may be. */
export async function listKeys(
  graph: Graph,
  met: readonly KeyOfKind[],
): Promise<{ keys: ListedKey[]; unlisted: number }> {
  const keys: ListedKey[] = [];
  let unlisted = 0;
  for (const kind of KINDS) {
    const all = (await kind.listAll?.(graph)) ?? { keys: [], unlisted: 0 };
    const named = new Map([...(await followMet(graph, kind, met)), ...all.keys].map((key) => [key.name, key]));
    unlisted += all.unlisted;
    for (const key of named.values()) {
      if (key.ends.length === 0 || elideSecrets(key.name) !== key.name) continue;
      const ends = sortEnds(kind, key.ends);
      const groups = Object.entries(kind.roles)
        .map(([role, { heading }]) => [heading, ends.filter((end) => end.role === role)] as const)
        .filter(([, own]) => own.length > 0);
      keys.push({ kind: kind.name, name: nameOfKey(key), groups });
    }
  }
  return { keys, unlisted };
}
