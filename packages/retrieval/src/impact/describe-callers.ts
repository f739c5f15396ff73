// The one line that an agent gets after it has changed or removed an exported signature.

import { fullNameOf } from "@project-map/code-graph";
import { compareText } from "@project-map/core-model";
import { quotePath } from "@project-map/renderer";
import { isTest } from "@project-map/source-facts";
import type { Graph } from "../graph.js";
import type { AffectedFile } from "./affected-file.js";
import type { SignatureChange } from "./compare-signatures.js";
import { findAffected } from "./find-affected.js";

const MAX_NAMES = 3;
const MAX_FILES = 8;

interface Audience {
  /** The files that the agent has edited for this request, and so has in mind. */
  readonly touched: ReadonlySet<string>;
  /** A path from the root, as the agent would write it. */
  show(path: string): string;
}

/** A file that only passes a name on needs no edit when its signature changes. */
async function onlyPassesOn(graph: Graph, file: AffectedFile): Promise<boolean> {
  const { symbols } = await graph.facts(file.path);
  return symbols.some(({ kind, line }) => kind === "reexport" && line === file.line);
}

/** The names that other files can no longer use, with the reason. */
function listLost(changes: readonly SignatureChange[]): Map<string, string> {
  return new Map(
    changes.flatMap(({ hidden, removed }) => [
      ...hidden.map((symbol) => [fullNameOf(symbol), "no longer public"] as const),
      ...removed.map((symbol) => [fullNameOf(symbol), "gone"] as const),
    ]),
  );
}

async function findCallers(
  graph: Graph,
  changes: readonly SignatureChange[],
  audience: Audience,
): Promise<AffectedFile[]> {
  const lost = listLost(changes);
  const seeds = changes.map(({ path, changed, hidden, removed }) => ({
    path,
    // Other files are searched only for what is exported.
    touched: [...changed, ...hidden.map((symbol) => ({ ...symbol, exported: true }))],
    removed,
    isWhole: false,
    ranges: [],
    hunks: [],
    text: "",
  }));
  const callers: AffectedFile[] = [];
  for (const file of (await findAffected(graph, seeds, 0)).files.values()) {
    // A name that is gone is wrong wherever it still stands, in a file that was edited too.
    if (lost.has(file.via)) callers.push(file);
    else if (!audience.touched.has(file.path) && !(await onlyPassesOn(graph, file))) callers.push(file);
  }
  const rankOf = ({ certain, path }: AffectedFile): number => (certain ? 0 : 2) + (isTest(path) ? 1 : 0);
  return callers.sort((a, b) => rankOf(a) - rankOf(b) || compareText(a.path, b.path));
}

/** Names each file once, at its first use. Undefined if no caller is left. */
export async function describeCallers(
  graph: Graph,
  changes: readonly SignatureChange[],
  audience: Audience,
): Promise<string | undefined> {
  const callers = await findCallers(graph, changes, audience);
  const lost = listLost(changes);
  const names = [...new Set(callers.map(({ via }) => via))].slice(0, MAX_NAMES);
  const share = Math.floor(MAX_FILES / names.length);
  let left = callers.length;
  const sentences = names.map((name) => {
    const files = callers.filter(({ via }) => via === name).slice(0, share);
    left -= files.length;
    const places = files.map((file) => {
      const doubt = file.certain || lost.has(name) ? "" : " (by name only)";
      return `${quotePath(audience.show(file.path))}:${file.line}${file.in ? ` in ${file.in}` : ""}${doubt}`;
    });
    const lead = lost.has(name)
      ? `is ${lost.get(name)}, but still named at`
      : "has a new signature. Callers not yet edited:";
    return `${name} ${lead} ${places.join(", ")}.`;
  });
  if (left > 0) sentences.push(`${left} more ${left === 1 ? "file" : "files"}: give project_map_context the name.`);
  return sentences.length > 0 ? `project-map: ${sentences.join(" ")}` : undefined;
}
