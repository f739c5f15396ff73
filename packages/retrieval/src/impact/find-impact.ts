import { fullNameOf } from "@project-map/code-graph";
import { compareText } from "@project-map/core-model";
import type { Graph } from "../graph.js";
import { countUnsearchedSource } from "../search/unsearched.js";
import type { AffectedFile } from "./affected-file.js";
import type { Past } from "./broken/broken.js";
import { type Breakage, findBroken } from "./broken/find-broken.js";
import { planTests, type TestPlan } from "./commands/plan-tests.js";
import { type Companion, findCompanions } from "./companions/find-companions.js";
import { findAffected } from "./find-affected.js";
import { type ChangedFile, readChanges } from "./read-change.js";
import { rankTests } from "./tests/rank-tests.js";

export interface ChangedDeclaration {
  readonly path: string;
  /** `Owner.name` for a member. */
  readonly name: string;
  readonly removed: boolean;
}

export interface Impact extends Breakage, TestPlan {
  /** The changed files, deleted ones included. */
  readonly changed: readonly string[];
  /** Those of them whose every importer counts as affected. */
  readonly whole: readonly string[];
  readonly declarations: readonly ChangedDeclaration[];
  /** The other files that depend on the change: certain ones first, then the nearest. Tests are among them. */
  readonly affected: readonly AffectedFile[];
  /** At most five unchanged files that may need the same change, best first. They are guesses. */
  readonly companions: readonly Companion[];
  /** Files further from the change may be affected too, since the search stopped at its limit. */
  readonly cut: boolean;
  /** How many source files may be affected, but are too large, minified or unreadable. */
  readonly unsearched: number;
}

/** `testCommand` is the project's own, for the tests that no narrower command is known for. */
export async function findImpact(
  graph: Graph,
  files: readonly ChangedFile[],
  past: Past,
  testCommand?: string,
): Promise<Impact> {
  const changes = await readChanges(graph, files);
  const changed = new Set(files.map(({ path }) => path));
  const breakage = await findBroken(graph, changes, past);
  const reach = await findAffected(graph, changes);
  const tests = files.length > 0 ? await rankTests(graph, changes, reach) : [];
  return {
    changed: [...changed],
    ...breakage,
    whole: changes.filter(({ isWhole }) => isWhole).map(({ path }) => path),
    declarations: changes.flatMap(({ path, touched, removed }) => [
      ...[...new Set(touched.map(fullNameOf))].map((name) => ({ path, name, removed: false })),
      ...[...new Set(removed.map(fullNameOf))].map((name) => ({ path, name, removed: true })),
    ]),
    affected: [...reach.files.values()]
      .filter(({ path }) => !changed.has(path))
      .sort((a, b) => Number(b.certain) - Number(a.certain) || a.distance - b.distance || compareText(a.path, b.path)),
    companions: await findCompanions(graph, { changes, reach, broken: breakage.broken }),
    ...(await planTests(graph, tests, changed, testCommand)),
    cut: reach.isCut,
    unsearched: files.length > 0 ? await countUnsearchedSource(graph) : 0,
  };
}
