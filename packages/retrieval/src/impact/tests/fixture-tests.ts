// The tests that run affected code through pytest's fixtures and hooks, which no import leads to.
import { fullNameOf, remember } from "@project-map/code-graph";
import { ancestorsOf, dirOf, groupBy, isWithin, joinPath, nameOf } from "@project-map/core-model";
import { isTest } from "@project-map/source-facts";
import type { Graph } from "../../graph.js";
import { describeTie } from "../affected-file.js";
import type { Reach, ReachedCode } from "../find-affected.js";
import type { Change } from "../read-change.js";
import {
  addPlugins,
  type Fixture,
  listFixtures,
  type Requests,
  readOwnFixtures,
  readRequests,
} from "./read-fixtures.js";
import type { TiedTest } from "./tied-test.js";

const CONFTEST = "conftest.py";
/** So many test files are parsed for their requests. */
const MAX_READ = 400;
const NO_REQUESTS: Requests = { owner: undefined, names: [], given: [] };

interface Hit {
  /** Follows "which". */
  readonly how: string;
  readonly strength: number;
}

const keyOf = (path: string, owner: string | undefined, name: string): string => `${path}\0${owner ?? ""}\0${name}`;

function toHit({ tie, strength }: ReachedCode): Hit {
  return { how: tie ? describeTie(tie) : "changed", strength };
}

/** The fixtures that one test file can ask for. Of several with one name, the nearest comes first. */
class Scope {
  readonly #byName: ReadonlyMap<string, readonly Fixture[]>;

  constructor(
    private readonly fixtures: readonly Fixture[],
    private readonly hits: ReadonlyMap<string, Hit>,
  ) {
    this.#byName = groupBy(fixtures, ({ name }) => name);
  }

  #hitOf({ path, owner, declared }: Fixture): Hit | undefined {
    return this.hits.get(keyOf(path, owner, declared));
  }

  /** The names that may lead to an affected fixture, whatever overrides them. */
  listTelling(): Set<string> {
    const names = new Set(this.fixtures.filter((each) => this.#hitOf(each)).map(({ name }) => name));
    for (const known of names) for (const { name, needs } of this.fixtures) if (needs.includes(known)) names.add(name);
    return names;
  }

  get automatic(): string[] {
    return this.fixtures.filter(({ isAutomatic, owner }) => isAutomatic && !owner).map(({ name }) => name);
  }

  /** Searches breadth first, so that the reason names the shortest way. */
  explain({ owner, names, given }: Requests): Omit<TiedTest, "path"> | undefined {
    const visible = (name: string): Fixture[] =>
      given.includes(name)
        ? []
        : (this.#byName.get(name) ?? [])
            .filter((each) => !each.owner || each.owner === owner)
            .sort((a, b) => Number(!a.owner) - Number(!b.owner));
    const ofClass = this.fixtures.filter((each) => each.isAutomatic && each.owner && each.owner === owner);
    const firsts = new Map<Fixture, string>();
    for (const name of [...names, ...ofClass.map((each) => each.name), ...this.automatic]) {
      const [fixture] = visible(name);
      if (fixture && !firsts.has(fixture)) firsts.set(fixture, name);
    }
    for (const [fixture, first] of firsts) {
      const hit = this.#hitOf(fixture);
      if (hit) {
        const lead = names.includes(first) ? "uses the fixture" : "runs with the autouse fixture";
        const chain = first === fixture.name ? first : `${first}, and so ${fixture.name}`;
        return { reason: `${lead} ${chain}, which ${hit.how}`, strength: hit.strength };
      }
      for (const name of fixture.needs) {
        const all = visible(name);
        // A fixture that asks for its own name gets the one that it overrides.
        const next = all[name === fixture.name ? all.indexOf(fixture) + 1 : 0];
        if (next && !firsts.has(next)) firsts.set(next, first);
      }
    }
    return undefined;
  }
}

/** The files whose fixtures and hooks apply to a test, nearest first. */
async function listProviders(graph: Graph, test: string): Promise<string[]> {
  const conftests = ancestorsOf(test)
    .map((dir) => joinPath(dir, CONFTEST))
    .filter((path) => graph.has(path));
  const plugins = new Set<string>();
  for (const path of [test, ...conftests]) await addPlugins(graph, path, plugins);
  return [...conftests, ...plugins];
}

async function findFixtureUsers(
  graph: Graph,
  changes: readonly Change[],
  reached: readonly ReachedCode[],
  tests: readonly string[],
): Promise<TiedTest[]> {
  const hits = new Map<string, Hit>();
  const homes = new Set<string>();
  for (const code of reached) {
    const { path, symbol } = code;
    const own = symbol && /fixture\b/.test(graph.text(path).text) ? await readOwnFixtures(graph, path) : [];
    if (!symbol || !own.some(({ declared, owner }) => declared === symbol.name && owner === symbol.owner)) continue;
    remember(hits, keyOf(path, symbol.owner, symbol.name), () => toHit(code));
    homes.add(path);
  }
  // The old text is not parsed for its decorators, so any function that is gone may have been a fixture.
  const gone = changes.flatMap(({ path, removed, old }) =>
    removed
      .filter(({ kind }) => kind === "function" && path.endsWith(".py") && old?.text.includes("fixture"))
      .map(({ name }): Fixture => ({ path, name, declared: name, owner: undefined, isAutomatic: false, needs: [] })),
  );
  for (const { path, name } of gone) hits.set(keyOf(path, undefined, name), { how: "was removed", strength: 1 });
  if (hits.size === 0) return [];

  const known = new Map<string, Promise<Fixture[]>>();
  const isWanted = (path: string): boolean => isTest(path) || homes.has(path);
  const fixturesOf = async (path: string): Promise<Fixture[]> => [
    ...(await remember(known, path, () => listFixtures(graph, path, isWanted))),
    ...gone.filter((each) => each.path === path),
  ];
  const hitNames = [...hits.keys()].map((key) => key.slice(key.lastIndexOf("\0") + 1));
  const found: TiedTest[] = [];
  let read = 0;
  for (const path of tests) {
    const { text } = graph.text(path);
    const shared: Fixture[] = [];
    for (const provider of await listProviders(graph, path)) shared.push(...(await fixturesOf(provider)));
    const outer = new Scope(shared, hits);
    const telling = outer.listTelling();
    const isAutomatic = outer.automatic.some((name) => telling.has(name));
    const isNamed = [...telling, ...hitNames].some((name) => text.includes(name));
    const hasWildcard = text.includes("import *");
    if (!(isAutomatic || isNamed || hasWildcard) || read++ >= MAX_READ) continue;
    const scope = new Scope([...(await fixturesOf(path)), ...shared], hits);
    const requests = await readRequests(graph, path);
    const ties = (requests.length > 0 ? requests : [NO_REQUESTS]).flatMap((each) => scope.explain(each) ?? []);
    if (ties[0]) found.push({ path, ...ties[0] });
  }
  const spread = Math.sqrt(found.length);
  return found.map((test) => ({ ...test, strength: test.strength / spread }));
}

/** A hook, and the code outside the functions of a conftest or a plugin, run for every test that the file applies to. */
async function findHooked(
  graph: Graph,
  changes: readonly Change[],
  reached: readonly ReachedCode[],
  tests: readonly string[],
): Promise<TiedTest[]> {
  const hits = new Map<string, Omit<TiedTest, "path">>();
  for (const { path, isWhole } of changes) {
    if (isWhole && path.endsWith(".py")) hits.set(path, { reason: `runs with ${path}, which changed`, strength: 1 });
  }
  for (const code of reached) {
    const { path, symbol } = code;
    if (symbol && !/^pytest_(?!addoption)/.test(symbol.name)) continue;
    const { how, strength } = toHit(code);
    const what = symbol ? `${fullNameOf(symbol)} of ${path}` : path;
    remember(hits, path, () => ({ reason: `runs with ${what}, which ${how}`, strength }));
  }
  if (hits.size === 0) return [];
  const byDir = new Map<string, Promise<string[]>>();
  const found: TiedTest[] = [];
  for (const path of tests) {
    const dir = dirOf(path);
    const providers = await remember(byDir, dir, () => listProviders(graph, joinPath(dir, CONFTEST)));
    // A conftest that is gone is no provider now.
    const isAbove = (other: string): boolean => nameOf(other) === CONFTEST && isWithin(path, dirOf(other));
    const [, hit] = [...hits].find(([other]) => providers.includes(other) || isAbove(other)) ?? [];
    if (hit) found.push({ path, ...hit });
  }
  return found.map((test) => ({ ...test, strength: test.strength / found.length }));
}

export async function findFixtureTests(
  graph: Graph,
  changes: readonly Change[],
  reach: Reach,
  all: ReadonlySet<string>,
): Promise<TiedTest[]> {
  const reached = reach.code.filter(({ path }) => path.endsWith(".py"));
  const tests = [...all].filter((path) => path.endsWith(".py"));
  return [
    ...(await findFixtureUsers(graph, changes, reached, tests)),
    ...(await findHooked(graph, changes, reached, tests)),
  ];
}
