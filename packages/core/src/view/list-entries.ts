import { basename } from "node:path";
import { dirOf, type FileFacts, type FileKind, NO_FACTS, nameOf, ROOT, typedPath } from "@project-map/core-model";
import type { Graph } from "@project-map/retrieval";
import { areaOfFile, traitsOf } from "@project-map/source-facts";
import { hashOf } from "../base/hash.js";
import { entryOf } from "../discovery/list-files.js";
import type { Project } from "../discovery/project.js";
import { statOf } from "../disk/read-file.js";
import type { Entry, EntryKind, Id } from "./entry-data.js";

export interface Listed {
  readonly entries: readonly Entry[];
  readonly ids: ReadonlyMap<string, Id>;
  readonly unmapped: readonly Id[];
  /** Differs whenever the tree may differ. Undefined if a file has changed since the query began. */
  readonly stamp: string | undefined;
}

const KINDS: Readonly<Record<Exclude<FileKind, "source" | "markup">, EntryKind>> = {
  manifest: "manifest",
  document: "docs",
  config: "config",
  secret: "config",
  lock: "generated",
  asset: "asset",
  other: "other",
};

function describeFile(path: string, facts: FileFacts): [kind: EntryKind, language?: string] {
  const { kind, language, isSettings } = traitsOf(typedPath(path, facts));
  if (facts.unparsed === "generated" || facts.unparsed === "minified") return ["generated"];
  if (kind !== "source" && kind !== "markup") return [KINDS[kind]];
  const area = areaOfFile(path);
  return [area !== "product" ? area : isSettings ? "tooling" : "code", language ?? "markup"];
}

/** `since` is a time before the graph was opened. */
export async function listEntries({ root, config }: Project, graph: Graph, since: number): Promise<Listed> {
  const stamps = [JSON.stringify(config)];
  let isSettled = true;
  const entries: Entry[] = [[basename(root), 0, "directory"]];
  const ids = new Map<string, Id>([[ROOT, 0]]);
  const mapped = new Set<Id>([0]);
  const add = (path: string, ...rest: [kind: EntryKind, bytes?: number, language?: string]): Id => {
    const parent = ids.get(dirOf(path)) ?? add(dirOf(path), "directory");
    ids.set(path, entries.length);
    return entries.push([nameOf(path), parent, ...rest]) - 1;
  };
  for (const path of graph.paths) {
    const isMapped = graph.isMapped(path);
    const [kind, ...language] = describeFile(path, isMapped ? await graph.facts(path) : NO_FACTS);
    const stats = statOf(`${root}/${path}`);
    isSettled &&= stats !== undefined && stats.ctimeMs < since;
    if (stats) stamps.push(`${path}\0${isMapped} ${entryOf(path, stats).stamp}`);
    const file = add(path, kind, stats?.size ?? 0, ...language);
    for (let id = file; isMapped && !mapped.has(id); id = entries[id]?.[1] ?? 0) mapped.add(id);
  }
  const unmapped = entries.flatMap(([, parent], id) => (!mapped.has(id) && mapped.has(parent) ? id : []));
  return { entries, ids, unmapped, stamp: isSettled ? hashOf(stamps.join("\0")) : undefined };
}

/** Leaves out the paths that are not in the tree. */
export function idsOf({ ids }: Listed, paths: Iterable<string>): Id[] {
  return [...new Set(paths)].flatMap((path) => ids.get(path) ?? []);
}
