// The tests that own a snapshot, a golden file or other data: by the runner's naming, or because they name it.
import { calleeOf, findWord, openValues } from "@project-map/code-graph";
import {
  ancestorsOf,
  areaOfDirectory,
  dirOf,
  isWithin,
  joinPath,
  nameOf,
  pathBelow,
  ROOT,
  resolvePath,
  stemOf,
} from "@project-map/core-model";
import { hasInlineTests, isTest, kindOf, sharedDepth } from "@project-map/source-facts";
import { codeOf, type Graph } from "../../graph.js";
import { callsNamed, openCode, spell, wholePathOf } from "../loads/spell.js";
import type { TiedTest } from "./tied-test.js";

interface DataTest extends TiedTest {
  readonly data: string;
}

const SNAPSHOT =
  /(^|[/._-])(\w*snapshots?|screenshots|cassettes|approvals|goldens?)_*\/|\.(snap|snapshot|ambr|golden)(\.\w+)?$|\.(verified|approved)\.\w+$/i;
const DATA_DIR = /(^|\/)_*(fixtures?|test[-_]?data)_*\//i;
const LOADS = /load|read|open|fixture|golden|file|path|join|resource|sample|data/i;
/** So many tests are parsed for one name. */
const MAX_READ = 60;

function isData(graph: Graph, path: string): boolean {
  const isCode = kindOf(path) === "source" && graph.isMapped(path);
  return !isCode && (SNAPSHOT.test(path) || DATA_DIR.test(path) || (isTest(path) && kindOf(path) !== "manifest"));
}

function keepNearest(path: string, tests: readonly string[]): string[] {
  const most = tests.reduce((best, test) => Math.max(best, sharedDepth(path, test)), 0);
  return tests.filter((test) => sharedDepth(path, test) === most);
}

/** The directory that holds the tests' whole tree, as `shop` does for `shop/tests/data/a.json`. */
function homeOf(path: string): string {
  return (
    ancestorsOf(path).find(
      (dir) => areaOfDirectory(dir) !== "test" && !DATA_DIR.test(`${dir}/`) && !SNAPSHOT.test(`${dir}/`),
    ) ?? ROOT
  );
}

/**
 * Runners name the file or one of its folders after the test: `cart.test.js.snap`, `cart.spec.ts-snapshots/`,
 * `test_cart.ambr`, `test_cart/`, `CartTests.Total.verified.txt` and `CartTest__total__1.txt`.
 */
function findNamesakes(path: string, tests: readonly string[]): string[] {
  const parts = pathBelow(path, homeOf(path)).split("/");
  const isOwner = (test: string): boolean => {
    const [name, stem] = [nameOf(test), nameOf(test).replace(/\.\w+$/, "")];
    const starts = [`${stem}.`, `${stem}__`, `${name}-`, `${name.replaceAll(".", "-")}-`];
    return (
      !/^(tests?|index|main|mod)$/.test(stem) &&
      parts.some((part) => part === stem || starts.some((start) => part.startsWith(start)))
    );
  };
  return keepNearest(path, tests.filter(isOwner));
}

/** Insta writes the test's file into the snapshot's header, and the modules into its name. */
function findInstaOwner(graph: Graph, path: string): string[] {
  if (!/\.snap(\.new)?$/.test(path)) return [];
  const source = /^source: "?([^"\n]+)/m.exec(graph.text(path).text.slice(0, 500))?.[1];
  const dir = dirOf(dirOf(path));
  const modules = [...stemOf(path).split("__").slice(0, -1).reverse(), "mod", "lib", "main"];
  const candidates = [
    ...(source ? ancestorsOf(path).map((above) => joinPath(above, source)) : []),
    ...(nameOf(dirOf(path)) === "snapshots" ? modules.map((name) => joinPath(dir, `${name}.rs`)) : []),
  ];
  return candidates
    .filter(
      (each) =>
        each.endsWith(".rs") && graph.has(each) && (isTest(each) || hasInlineTests(each, () => graph.text(each).text)),
    )
    .slice(0, 1);
}

/** Go's golden files are named after the test function. */
function findByFunction(graph: Graph, path: string, tests: readonly string[]): string[] {
  const name = /(?:^|\/)(Test[A-Z_][A-Za-z\d_]*)/.exec(pathBelow(path, homeOf(path)))?.[1];
  return tests.filter((test) => name && test.endsWith(".go") && graph.text(test).text.includes(`func ${name}(`));
}

/** Whether a string's text, whose start may be unknown, can be the path of `target`. */
function canName(test: string, written: string, target: string): boolean {
  const tail = written.replace(/^.*\0\/?/s, "").replace(/\/$/, "");
  if (/^\.\.?\//.test(tail) && resolvePath(dirOf(test), tail) === target) return true;
  const plain = tail.replace(/^(\.{0,2}\/)+/, "");
  return plain !== "" && `/${target}`.endsWith(`/${plain}`);
}

/** The tests with a string that ends in the path of a file, with or without its extension, or of a folder. */
async function findNaming(
  graph: Graph,
  target: string,
  tests: readonly string[],
  sort: "file" | "stem" | "folder",
): Promise<string[]> {
  const name = nameOf(target);
  // A folder counts where the test picks a file in it by a variable or a wildcard, and not where it names another one.
  const cut = (written: string): string => (sort === "folder" ? written.replace(/\/[^/]*[\0*%].*$/s, "") : written);
  const found: string[] = [];
  for (const test of tests.filter((each) => findWord(graph.text(each).text, name).length > 0).slice(0, MAX_READ)) {
    const { text } = graph.text(test);
    const values = await openValues(codeOf(graph), test);
    const near = values.strings.filter(({ term }) => {
      const written = text.slice(term.at, term.end);
      if (!written.includes(name)) return false;
      // A plain word is as often a title or a value, so it counts only where something loads it.
      const takers = sort === "stem" && !written.includes("/") ? values.aroundString(term.at)?.takers : undefined;
      return takers?.some((taker) => LOADS.test(taker.name)) ?? true;
    });
    // No edge leads into a directory without a pair, so an import counts as a string.
    const imported = (await graph.facts(test)).imports
      .map(({ specifier }) => specifier)
      .filter((each) => each[0] === ".");
    const written = [...near.map((site) => spell(graph, wholePathOf(site))), ...imported];
    if (written.some((each) => canName(test, cut(each), target))) found.push(test);
  }
  return found;
}

/** Rails makes a method of each file of fixtures: `users(:ann)` for `users.yml`, and `admin_users` below `admin/`. */
async function findRailsUsers(graph: Graph, path: string, tests: readonly string[]): Promise<string[]> {
  const name = /(?:^|\/)fixtures\/(.+)\.yml$/.exec(path)?.[1]?.replaceAll("/", "_");
  const candidates = tests.filter((test) => name && test.endsWith(".rb") && graph.text(test).text.includes(`${name}(`));
  const found: string[] = [];
  for (const test of candidates.slice(0, MAX_READ)) {
    const calls = callsNamed(await openCode(graph, test), name ?? "");
    if (calls.some((call) => calleeOf(call)?.term.receiver === undefined)) found.push(test);
  }
  return found;
}

async function findOwners(
  graph: Graph,
  path: string,
  all: readonly string[],
): Promise<[tests: string[], reason: string]> {
  const home = homeOf(path);
  // Go runs a test in its own directory, and other runners keep a project's data among its tests.
  const tests = all.filter((test) => (test.endsWith(".go") ? isWithin(path, dirOf(test)) : isWithin(test, home)));
  const owners = [findInstaOwner(graph, path), findNamesakes(path, tests), findByFunction(graph, path, tests)].find(
    (found) => found.length > 0,
  );
  if (owners)
    return [owners, SNAPSHOT.test(path) ? `owns the snapshot ${path}` : `is the test that ${path} is named after`];
  // Where several folders have a file of this name, a test has to name the folder too.
  const isCommon = graph.paths.some(
    (other) => other !== path && nameOf(other) === nameOf(path) && isWithin(other, home),
  );
  const knowing = tests.filter(
    (test) =>
      !isCommon || dirOf(test) === dirOf(path) || findWord(graph.text(test).text, nameOf(dirOf(path))).length > 0,
  );
  const naming = await findNaming(graph, path, knowing, "file");
  const whole = isCommon ? keepNearest(path, naming) : naming;
  if (whole.length > 0) return [whole, `names ${path}`];
  const bare = joinPath(dirOf(path), stemOf(path));
  const byStem = keepNearest(path, await findNaming(graph, bare, knowing, "stem"));
  if (byStem.length > 0) return [byStem, `names ${stemOf(path)}, and so may read ${path}`];
  const calling = await findRailsUsers(graph, path, tests);
  if (calling.length > 0) return [calling, `takes a record from ${path}`];
  for (const dir of ancestorsOf(path).filter((each) => each !== home && isWithin(each, home))) {
    if (tests.some((test) => isWithin(test, dir))) break;
    const listing = keepNearest(path, await findNaming(graph, dir, tests, "folder"));
    if (listing.length > 0) return [listing, `names the folder ${dir}, and so may read ${nameOf(path)}`];
  }
  return [[], ""];
}

/** Among them may be a product file that holds its own tests. */
export async function findDataTests(
  graph: Graph,
  changed: readonly string[],
  tests: ReadonlySet<string>,
): Promise<DataTest[]> {
  const found: DataTest[] = [];
  for (const path of changed.filter((each) => !tests.has(each) && isData(graph, each))) {
    await graph.pause();
    const [owners, reason] = await findOwners(graph, path, [...tests]);
    for (const owner of owners) found.push({ path: owner, data: path, reason, strength: 1 / Math.sqrt(owners.length) });
  }
  return found;
}
