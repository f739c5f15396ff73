// The places that name a module in order to replace it: `jest.mock`, `vi.mock`, and Python's `mock.patch`.
// A `moduleNameMapper` entry that leads to a stub, such as one for all style sheets, ties no test to the stub.
import { argumentsOf, calleeOf, findWord, fullNameOf, type Site } from "@project-map/code-graph";
import { ancestorsOf, dirOf, isWithin, joinPath, nameOf, ROOT, stemOf } from "@project-map/core-model";
import { type CallTerm, familyOf, isTest } from "@project-map/source-facts";
import type { Graph } from "../../graph.js";
import { lineAt } from "../../links/mentions.js";
import type { Change } from "../read-change.js";
import type { Loader } from "./loader.js";
import { findPythonModule } from "./python-modules.js";
import { callsNamed, openCode, spell } from "./spell.js";

const MOCKS = ["mock", "doMock", "unstable_mockModule", "requireMock", "importMock"];
const PATCHES = ["patch", "setattr", "delattr"];
const MAX_FILES = 200;

const withoutExtension = (path: string): string => path.replace(/\.\w+$/, "");
const moduleNameOf = (path: string): string =>
  /^(index|__init__)$/.test(stemOf(path)) ? nameOf(dirOf(path)) : stemOf(path);

/** The calls of these names that have the word in their first argument, with that argument's text. */
async function findCalls(
  graph: Graph,
  path: string,
  names: readonly string[],
  word: string,
): Promise<[Site<CallTerm>, string][]> {
  const start = new RegExp(`\\b(?:${names.join("|")})\\(([^)]{0,200})`, "g");
  const mayCall = (other: string): boolean =>
    familyOf(other) === familyOf(path) &&
    (isTest(other) || /setup/i.test(nameOf(other))) &&
    [...graph.text(other).text.matchAll(start)].some(([, given]) => given?.includes(word));
  const calls: [Site<CallTerm>, string][] = [];
  for (const other of (await graph.holding(word)).filter(mayCall).slice(0, MAX_FILES)) {
    const file = await openCode(graph, other);
    for (const call of names.flatMap((name) => callsNamed(file, name))) {
      const [first] = argumentsOf(call);
      // Vitest takes `import("./radio")` in place of the string.
      if (first) calls.push([call, spell(graph, first.term.kind === "promised" ? file.site(first.term.of) : first)]);
    }
  }
  return calls;
}

function packageOf(graph: Graph, path: string): string {
  return ancestorsOf(path).find((dir) => graph.has(joinPath(dir, "package.json"))) ?? ROOT;
}

function isRunners(call: Site<CallTerm>): boolean {
  const receiver = calleeOf(call)?.term.receiver;
  const before = receiver === undefined ? undefined : call.file.site(receiver).term;
  return before?.kind === "call" || (before?.kind === "name" && /^(jest|vi|vitest)$/.test(before.name));
}

function placeOf(graph: Graph, { file, term }: Site<CallTerm>): Pick<Loader, "path" | "line"> {
  return { path: file.path, line: lineAt(graph, file.path, term.at) };
}

async function leadsTo(
  graph: Graph,
  from: string,
  specifier: string,
  isWanted: (path: string) => boolean,
): Promise<boolean> {
  return (await graph.resolve(from, { specifier })).some((target) => target.kind === "file" && isWanted(target.path));
}

/** Jest, unlike Vitest, puts the mock of an installed package in its place without being asked. */
async function findReplaced(graph: Graph, mock: string, name: string): Promise<Loader[]> {
  const home = packageOf(graph, mock);
  if (!/\b(jest|react-scripts)["\s]/.test(graph.text(joinPath(home, "package.json")).text)) return [];
  const loaders: Loader[] = [];
  for (const path of await graph.holding(name)) {
    const imports = graph
      .edgesFrom(path)
      .some(({ target }) => target.kind === "package" && `${name}/`.startsWith(`${target.name}/`));
    if (
      !imports ||
      !isWithin(path, home) ||
      !(await graph.facts(path)).imports.some(({ specifier }) => specifier === name)
    )
      continue;
    const at = Math.max(...['"', "'"].map((quote) => graph.text(path).text.indexOf(quote + name + quote)), 0);
    loaders.push({ path, line: lineAt(graph, path, at), how: "replaced" });
  }
  return loaders;
}

/** For a file in `__mocks__`: the places that load it in place of the module of its name. */
export async function findMockLoaders(graph: Graph, mock: string): Promise<Loader[]> {
  const [, above, below] = /^(.*\/|)__mocks__\/(.+)$/.exec(withoutExtension(mock)) ?? [];
  if (below === undefined || familyOf(mock) !== "javascript") return [];
  const name = below.replace(/\/index$/, "");
  const isReal = (path: string): boolean => withoutExtension(path) === above + below;
  const loaders = await findReplaced(graph, mock, name);
  for (const [call, specifier] of await findCalls(graph, mock, MOCKS, moduleNameOf(mock.replace("__mocks__/", "")))) {
    // A factory takes the place of the file.
    if (!isRunners(call) || call.term.arguments.length > 1) continue;
    const isPackage = specifier.replace(/^node:/, "") === name && isWithin(call.file.path, packageOf(graph, mock));
    if (isPackage || (await leadsTo(graph, call.file.path, specifier, isReal)))
      loaders.push({ ...placeOf(graph, call), how: "manual-mock" });
  }
  return loaders;
}

async function findPatches(graph: Graph, { path, isWhole, touched, removed }: Change): Promise<Loader[]> {
  const word = moduleNameOf(path);
  const names = [...touched, ...removed].map(fullNameOf);
  const loaders: Loader[] = [];
  for (const [call, target] of await findCalls(graph, path, PATCHES, word)) {
    for (const at of /^[\w.]+$/.test(target) ? findWord(target, word) : []) {
      const [module, name] = [target.slice(0, at + word.length), target.slice(at + word.length + 1)];
      const isChanged = isWhole || names.some((each) => `${name}.`.startsWith(`${each}.`));
      // What follows a package's name may be one of its modules.
      const isBelow = findPythonModule(graph, call.file.path, `${module}.${name.split(".")[0]}`) !== undefined;
      if (name && isChanged && !isBelow && findPythonModule(graph, call.file.path, module) === path)
        loaders.push({ ...placeOf(graph, call), how: "mock", via: target });
    }
  }
  return loaders;
}

/** The places that replace what changed, and so have to agree with it in its names and parameters. */
export async function findMocking(graph: Graph, change: Change): Promise<Loader[]> {
  const { path, isWhole, touched, removed, ranges } = change;
  if (familyOf(path) === "python") return findPatches(graph, change);
  // A mock of the whole module runs none of its code, so an edit within a body cannot reach it.
  const isHeadEdited = touched.some(({ line }) => ranges.some(({ start, end }) => start <= line && line <= end));
  if (familyOf(path) !== "javascript" || !(isWhole || removed.length > 0 || isHeadEdited)) return [];
  const loaders: Loader[] = [];
  for (const [call, specifier] of await findCalls(graph, path, MOCKS, moduleNameOf(path))) {
    if (isRunners(call) && (await leadsTo(graph, call.file.path, specifier, (other) => other === path)))
      loaders.push({ ...placeOf(graph, call), how: "mock" });
  }
  return loaders;
}
