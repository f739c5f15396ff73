// Imports, uses and links between the change and other files.
import { remember } from "@project-map/code-graph";
import { dirOf, groupBy } from "@project-map/core-model";
import { isTest } from "@project-map/source-facts";
import type { Reach } from "../find-affected.js";
import type { Change } from "../read-change.js";
import type { Candidates } from "./candidates.js";

/** For each file, the changed files that import it. */
export type Imports = ReadonlyMap<string, ReadonlySet<string>>;

export interface Ties {
  readonly imports: Imports;
  /** For each file, a changed test that is named for it. */
  readonly tests: ReadonlyMap<string, string>;
}

export function scoreTies(candidates: Candidates, changes: readonly Change[], reach: Reach): Ties {
  const { graph } = candidates;
  const byDir = groupBy(candidates.paths, dirOf);
  const imports = new Map<string, Set<string>>();
  const tests = new Map<string, string>();
  for (const { path } of changes) {
    const edges = graph.edgesFrom(path);
    for (const { relation, target } of edges) {
      if (target.kind === "package") continue;
      const files = target.kind === "file" ? [target.path] : (byDir.get(target.path) ?? []);
      for (const file of files) {
        if (relation === "test") {
          candidates.raise(file, "tested", 1 / files.length);
          if (target.kind === "file") tests.set(file, path);
          continue;
        }
        remember(imports, file, () => new Set<string>()).add(path);
        if (!isTest(path)) candidates.add(file, "imported", 1 / (edges.length * files.length));
      }
    }
    const importers = graph.edgesTo(path).filter(({ relation, from }) => relation === "import" && candidates.has(from));
    for (const { from } of importers) candidates.add(from, "importer", 1 / importers.length);
  }
  for (const { path, distance, link, certain, line } of reach.files.values()) {
    const signal = link ? "linked" : certain && line ? "uses" : "mayUse";
    if (distance === 1) candidates.add(path, signal, reach.strengths.get(path) ?? 0);
  }
  return { imports, tests };
}
