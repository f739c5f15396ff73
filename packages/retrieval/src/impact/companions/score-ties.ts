// Imports, uses and links between the change and other files.
import { isType, remember } from "@project-map/code-graph";
import { dirOf, groupBy } from "@project-map/core-model";
import { isTest } from "@project-map/source-facts";
import type { Reach } from "../find-affected.js";
import type { Change } from "../read-change.js";
import type { Candidates } from "./candidates.js";
import type { Clues } from "./clue.js";
import { keyOfName } from "./names.js";

/** For each file, the changed files that import it. */
export type Imports = ReadonlyMap<string, ReadonlySet<string>>;

export interface Ties {
  readonly imports: Imports;
  /** For each file, a changed test that is named for it. */
  readonly tests: ReadonlyMap<string, string>;
}

export function scoreTies(candidates: Candidates, changes: readonly Change[]): Ties {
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
  return { imports, tests };
}

export function scoreUses(candidates: Candidates, changes: readonly Change[], { names }: Clues, reach: Reach): void {
  const types = new Set(
    changes.flatMap(({ path, touched }) => touched.filter(isType).map(({ name }) => `${path} ${name}`)),
  );
  for (const { path, distance, link, certain, line, via, from } of reach.files.values()) {
    if (distance !== 1) continue;
    const strength = reach.strengths.get(path) ?? 0;
    candidates.add(path, link ? "linked" : certain && line ? "uses" : "mayUse", strength);
    if (link || !line) continue;
    const name = via.slice(via.lastIndexOf(".") + 1);
    const roles = names.get(keyOfName(name))?.roles;
    if (roles?.has("signature")) candidates.add(path, "usesSignature", strength);
    else if (roles?.has("gone")) candidates.add(path, "usesGone", 1);
    else if (types.has(`${from} ${name}`)) candidates.add(path, "usesType", strength);
  }
}
