// What one Python file tells pytest: the fixtures that it defines, and those that its tests ask for.
import {
  argumentsOf,
  type CodeFile,
  callsIn,
  type Declared,
  holderOf,
  isDeclared,
  labelAt,
  type Site,
  valuesOf,
} from "@project-map/code-graph";
import type { CallTerm } from "@project-map/source-facts";
import type { Graph } from "../../graph.js";
import { perGraph } from "../../per-graph.js";
import { findPythonModule } from "../loads/python-modules.js";
import { callsNamed, nameOfCall, openCode, spell, spellAll } from "../loads/spell.js";

export interface Fixture {
  readonly path: string;
  /** The name that tests ask for. */
  readonly name: string;
  /** The function's own name, and the class that it lies in. */
  readonly declared: string;
  readonly owner: string | undefined;
  readonly isAutomatic: boolean;
  readonly needs: readonly string[];
}

export interface Requests {
  /** The class of the test, whose own fixtures come first. */
  readonly owner: string | undefined;
  readonly names: readonly string[];
  /** The names that `parametrize` gives a value, which then stands in for the fixture. */
  readonly given: readonly string[];
}

const MAX_IMPORT_STEPS = 4;

function functionsOf(file: CodeFile): Declared[] {
  const all = (file.terms?.declarations ?? []).map((id) => file.declared(id));
  return all.filter(({ term }) => term.form === "function" && (term.inside === undefined || term.isMember));
}

function annotationsOf(site: Declared | undefined, name: RegExp): Site<CallTerm>[] {
  const calls = (site?.term.annotations ?? []).map((id) => site?.file.site(id) as Site<CallTerm>);
  return calls.filter((call) => name.test(nameOfCall(call)));
}

function argumentNamed(call: Site<CallTerm>, label: string): Site | undefined {
  return argumentsOf(call).find((_, at) => labelAt(call, at) === label);
}

/** The terms hold no booleans. */
function isTrue(graph: Graph, call: Site<CallTerm>, label: string): boolean {
  const written = graph.text(call.file.path).text.slice(call.term.at, call.term.end);
  return argumentNamed(call, label) !== undefined && !new RegExp(`\\b${label}\\s*=\\s*False\\b`).test(written);
}

function needsOf(graph: Graph, site: Declared): string[] {
  const parameters = (site.term.parameters ?? []).map((id) => site.file.declared(id).term);
  const late = site.file.named("getfixturevalue").length > 0 ? callsIn(site) : [];
  return [
    ...parameters.flatMap(({ name, isOptional, isRest }) => (name && !isOptional && !isRest ? name : [])),
    ...spellAll(graph, late.filter((call) => nameOfCall(call) === "getfixturevalue").flatMap(argumentsOf)),
  ];
}

export const readOwnFixtures = perGraph(async (graph, path): Promise<Fixture[]> => {
  if (!graph.text(path).text.includes("fixture")) return [];
  return functionsOf(await openCode(graph, path)).flatMap((site) => {
    const [mark] = annotationsOf(site, /^(yield_)?fixture$/);
    if (!mark) return [];
    const [declared, given] = [site.term.name ?? "", argumentNamed(mark, "name")];
    const name = given ? spell(graph, given) : declared;
    const isAutomatic = isTrue(graph, mark, "autouse");
    return { path, name, declared, owner: holderOf(site)?.term.name, isAutomatic, needs: needsOf(graph, site) };
  });
});

/** The fixtures among a module's names: its own, and then those that it imports from a module for which `isWanted` holds. */
export async function listFixtures(
  graph: Graph,
  path: string,
  isWanted: (path: string) => boolean,
  steps = MAX_IMPORT_STEPS,
): Promise<Fixture[]> {
  const fixtures = [...(await readOwnFixtures(graph, path))];
  for (const { specifier, bindings = [] } of steps > 0 ? (await graph.facts(path)).imports : []) {
    const module = findPythonModule(graph, path, specifier);
    if (module === undefined || !isWanted(module)) continue;
    for (const fixture of await listFixtures(graph, module, isWanted, steps - 1)) {
      const binding = bindings.find(({ name, as }) => (name === "*" ? !as : name === fixture.declared));
      const name = fixture.name === fixture.declared ? (binding?.as ?? fixture.name) : fixture.name;
      if (binding && !fixture.owner) fixtures.push(name === fixture.name ? fixture : { ...fixture, name });
    }
  }
  return fixtures;
}

/** Adds the modules of `pytest_plugins` to `found`, and those that they name in turn. */
export async function addPlugins(graph: Graph, path: string, found: Set<string>): Promise<void> {
  if (!graph.text(path).text.includes("pytest_plugins")) return;
  const lists = (await openCode(graph, path)).named("pytest_plugins").filter(isDeclared);
  for (const name of spellAll(graph, lists.flatMap(valuesOf))) {
    const module = findPythonModule(graph, path, name);
    if (module !== undefined && !found.has(module)) await addPlugins(graph, module, found.add(module));
  }
}

/** One entry for each test function. */
export async function readRequests(graph: Graph, path: string): Promise<Requests[]> {
  const file = await openCode(graph, path);
  const annotated = new Set((file.terms?.declarations ?? []).flatMap((id) => file.declared(id).term.annotations ?? []));
  // A mark that is no decorator is given to `pytestmark`.
  const forAll = callsNamed(file, "usefixtures").filter(({ id }) => !annotated.has(id));
  return functionsOf(file)
    .filter(({ term }) => term.name?.startsWith("test"))
    .map((site) => {
      const marks = (name: RegExp): Site<CallTerm>[] =>
        [site, holderOf(site)].flatMap((each) => annotationsOf(each, name));
      const direct = marks(/^parametrize$/).filter((call) => !isTrue(graph, call, "indirect"));
      return {
        owner: holderOf(site)?.term.name,
        names: [
          ...needsOf(graph, site),
          ...spellAll(graph, [...forAll, ...marks(/^usefixtures$/)].flatMap(argumentsOf)),
        ],
        given: spellAll(
          graph,
          direct.flatMap((call) => argumentsOf(call).slice(0, 1)),
        ).flatMap((names) => names.split(/\s*,\s*/)),
      };
    });
}
