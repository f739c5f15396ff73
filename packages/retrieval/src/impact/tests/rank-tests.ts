// Orders the tests that a change may break. No signal is enough alone: many tests reach code through a server or a command.
import { compareText, isWithin, nameOf, stemOf } from "@project-map/core-model";
import { hasInlineTests, kindOf, listTestFiles } from "@project-map/source-facts";
import type { Graph } from "../../graph.js";
import { describeTie } from "../affected-file.js";
import type { Reach } from "../find-affected.js";
import type { Change } from "../read-change.js";
import { addImporters } from "./add-importers.js";
import { findDataTests } from "./data-tests.js";
import { findFixtureTests } from "./fixture-tests.js";
import { findPackageTests } from "./package-set-up.js";
import { shortNameOf } from "./short-name.js";
import { addSimilar } from "./similar-tests.js";
import { Scores } from "./test-scores.js";
import type { TiedTest } from "./tied-test.js";

export interface RankedTest {
  readonly path: string;
  readonly reason: string;
}

/** One shared commit may be chance. */
const MIN_SHARED_COMMITS = 2;
const HALF_LIFE_COMMITS = 1000;
/** A test that only resembles the change is listed if it comes this early, with this much of the best score. */
const GUESSES = { places: 5, share: 0.4 };

function addNamed(scores: Scores, graph: Graph, path: string, value: number, how: string): void {
  for (const { from, relation } of graph.edgesTo(path)) {
    if (relation === "test") scores.add(from, "named", value, `tests ${shortNameOf(path)}${how}`);
  }
}

async function addHistory(scores: Scores, graph: Graph, changed: readonly string[]): Promise<void> {
  const { paths = [], touched = [] } = (await graph.history())?.header ?? {};
  for (const path of changed) {
    const position = paths.indexOf(path);
    const together = new Map<number, { commits: number; weight: number }>();
    // A short history proves little, so the shares never add up to 1.
    let total = 0.5;
    for (const [age, files] of position < 0 ? [] : touched.entries()) {
      if (!files.includes(position)) continue;
      const tests = files.filter((file) => scores.tests.has(paths[file] as string));
      if (tests.length === 0) continue;
      const weight = 0.5 ** (age / HALF_LIFE_COMMITS) / Math.sqrt(files.length / 2);
      total += weight;
      for (const file of tests) {
        const known = together.get(file) ?? { commits: 0, weight: 0 };
        together.set(file, { commits: known.commits + 1, weight: known.weight + weight / Math.sqrt(tests.length) });
      }
    }
    for (const [file, { commits, weight }] of together) {
      const reason = commits >= MIN_SHARED_COMMITS ? `changed with ${nameOf(path)} in ${commits} commits` : undefined;
      scores.add(paths[file] as string, "together", weight / total, reason);
    }
  }
}

/** Tests whose path or directory stands in a changed line, as in a runner's config. */
function addMentioned(scores: Scores, changes: readonly Change[]): void {
  const words = changes.flatMap(({ text }) => text.match(/[\w./-]+/g) ?? []);
  const paths = words.map((word) => word.replace(/^[./]+|\/$/g, "")).filter((word) => word.includes("/"));
  for (const path of new Set(paths)) {
    const below = [...scores.tests].filter((test) => isWithin(test, path));
    const reason = below.length <= GUESSES.places ? "is named in a changed line" : undefined;
    for (const test of below) scores.add(test, "mentioned", 1 / below.length, reason);
  }
}

/** A module called `test` may hold Django's tests, or only what other tests import. */
async function listTests(graph: Graph): Promise<Set<string>> {
  const tests = new Set(listTestFiles(graph.paths));
  for (const path of tests) {
    // An API client's `cart-spec.ts` has a test's name too.
    if (/[-_]specs?$/.test(stemOf(path)) && graph.isGenerated(path)) tests.delete(path);
    if (stemOf(path) !== "test" || !graph.edgesTo(path).some(({ name }) => name !== "")) continue;
    if (!(await graph.facts(path)).symbols.some(({ name }) => /^test/.test(name))) tests.delete(path);
  }
  return tests;
}

export async function scoreTests(graph: Graph, changes: readonly Change[], reach: Reach): Promise<Scores> {
  const scores = new Scores(await listTests(graph));
  const changed = changes.map(({ path }) => path);
  for (const path of changed) scores.add(path, "changed", 1, "changed");
  const addUse = (isDirect: boolean): void => {
    for (const file of reach.files.values()) {
      if (isDirect !== (file.distance === 1 && file.line !== undefined)) continue;
      scores.add(file.path, "uses", reach.strengths.get(file.path) ?? 0, describeTie(file));
    }
  };
  const addTied = (tied: readonly TiedTest[]): void => {
    for (const { path, strength, reason } of tied) scores.add(path, "uses", strength, reason);
  };
  addUse(true);
  const ofData = await findDataTests(graph, changed, scores.tests);
  for (const { path, reason, strength } of ofData) {
    scores.add(path, "mentioned", strength, reason);
    if (!scores.tests.has(path)) scores.inline.set(path, reason);
  }
  for (const path of changed) addNamed(scores, graph, path, 1, "");
  addMentioned(scores, changes);
  addUse(false);
  addTied(await findFixtureTests(graph, changes, reach, scores.tests));
  addTied(findPackageTests(changes, reach, scores.tests));
  for (const [path, strength] of reach.strengths) {
    if (!changed.includes(path)) addNamed(scores, graph, path, Math.min(1, strength) / 8, ", which is affected");
  }
  // A test or its snapshot often changes together with other tests, and can break none of them.
  const owned = new Set(ofData.map(({ data }) => data));
  await addHistory(
    scores,
    graph,
    changed.filter((path) => !owned.has(path) && !scores.tests.has(path)),
  );
  await addSimilar(scores, graph, changes);
  await addImporters(scores, graph, changed);
  return scores;
}

async function rankTestFiles(graph: Graph, changes: readonly Change[], scores: Scores): Promise<RankedTest[]> {
  const changed = changes.map(({ path }) => path);
  const guesses = changed.some((path) => kindOf(path) === "source" && !scores.tests.has(path)) ? scores.guesses : [];
  const reasons = new Map([...guesses, ...scores.reasons]);
  for (const path of reasons.keys()) if ((await graph.facts(path)).isTestHelper) reasons.delete(path);
  const ranked = [...reasons]
    .map(([path, reason]) => ({ path, reason, total: scores.totalOf(path) }))
    .sort((a, b) => b.total - a.total || compareText(a.path, b.path));
  const others = ranked.filter(({ path }) => !changed.includes(path));
  const least = GUESSES.share * (others[0]?.total ?? 0);
  const leading = new Set(others.slice(0, GUESSES.places).filter(({ total }) => total >= least));
  return ranked
    .filter((test) => scores.reasons.has(test.path) || leading.has(test))
    .map(({ path, reason }) => ({ path, reason }));
}

/** The tests within a changed file come first, and those within its direct users last. */
export async function rankTests(graph: Graph, changes: readonly Change[], reach: Reach): Promise<RankedTest[]> {
  const isSelfTested = ({ path }: { path: string }): boolean => hasInlineTests(path, () => graph.text(path).text);
  const changed = new Set(changes.map(({ path }) => path));
  const users = [...reach.files.values()].filter(
    ({ path, distance, certain }) => distance === 1 && certain && !changed.has(path),
  );
  const scores = await scoreTests(graph, changes, reach);
  const owners = [...scores.inline].filter(([path]) => !changed.has(path));
  return [
    ...changes.filter(isSelfTested).map(({ path }) => ({ path, reason: "changed, and holds its own tests" })),
    ...owners.map(([path, reason]) => ({ path, reason })),
    ...(await rankTestFiles(graph, changes, scores)),
    ...users
      .filter((user) => !scores.inline.has(user.path) && isSelfTested(user))
      .map((user) => ({ path: user.path, reason: `${describeTie(user)}, and holds its own tests` })),
  ];
}
