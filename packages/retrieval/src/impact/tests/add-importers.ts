// Tests that load a changed file, however many imports away. A file with many importers passes little on to each.
import { dirOf } from "@project-map/core-model";
import type { Graph } from "../../graph.js";
import { describeTie } from "../affected-file.js";
import { findGlobLoaders } from "../loads/globs.js";
import { findMockLoaders } from "../loads/mocks.js";
import { findSetUps } from "./set-up-files.js";
import { shortNameOf } from "./short-name.js";
import type { Scores } from "./test-scores.js";

const MAX_IMPORT_STEPS = 4;
const MAX_IMPORTERS = 2000;

/** Each importer, with what it does to the file. */
async function listImporters(graph: Graph, path: string): Promise<Map<string, string>> {
  const via = shortNameOf(path);
  const importers = new Map<string, string>();
  for (const { from, relation, name } of graph.edgesTo(path)) {
    if (relation !== "import" || (name === "" && importers.has(from))) continue;
    importers.set(
      from,
      name === ""
        ? `imports the package of ${via}`
        : `${dirOf(from) === dirOf(path) && !/\.([cm]?[jt]sx?|py|rb)$/.test(from) ? "uses" : "imports"} ${via}`,
    );
  }
  for (const loader of [...(await findGlobLoaders(graph, path)), ...(await findMockLoaders(graph, path))]) {
    if (!importers.has(loader.path))
      importers.set(loader.path, describeTie({ ...loader, via, certain: true, distance: 1 }));
  }
  return importers;
}

/** Returns each file that loads a changed one, with how much of the change it passes on. */
async function addLevels(scores: Scores, graph: Graph, changed: readonly string[]): Promise<Map<string, number>> {
  let level = new Map(changed.map((path) => [path, 1]));
  const seen = new Map(level);
  for (let step = 0; step < MAX_IMPORT_STEPS && seen.size < MAX_IMPORTERS; step++) {
    const next = new Map<string, number>();
    for (const [path, value] of level) {
      const importers = [...(await listImporters(graph, path))].filter(([from]) => !seen.has(from));
      for (const [from, how] of importers) {
        const share = value / Math.sqrt(importers.length);
        // Most tests load most of the code, so a likeness to the change says more.
        const indirect = scores.guesses.get(from) ?? `${how}, which loads what changed`;
        scores.add(from, "imports", share, step > 0 ? indirect : how);
        next.set(from, Math.max(next.get(from) ?? 0, share / 4));
      }
    }
    for (const [path, value] of next) seen.set(path, value);
    level = next;
  }
  return seen;
}

/** A set-up file counts as an import of each test that it is loaded for. */
export async function addImporters(scores: Scores, graph: Graph, changed: readonly string[]): Promise<void> {
  const loading = await addLevels(scores, graph, changed);
  for (const { path, tests } of await findSetUps(graph, new Set(loading.keys()), scores.tests)) {
    const all = (await tests()).filter((test) => test !== path);
    const reason = `runs with the set-up file ${path}, which ${changed.includes(path) ? "changed" : "loads what changed"}`;
    for (const test of all) scores.add(test, "imports", (loading.get(path) ?? 0) / all.length, reason);
  }
}
