// One graph over a project and its joined repositories. Each question about a file goes to the graph that holds it.
import { compareText, fromAbove, type ImportTarget, isWithin, pathBelow } from "@project-map/core-model";
import { type Graph, joinCorpora, joinHistories } from "@project-map/retrieval";
import { once, remember } from "./remember.js";

export interface PlacedGraph {
  readonly dir: string;
  readonly graph: Graph;
  readonly testCommand: string | undefined;
}

function moveTarget(dir: string, target: ImportTarget): ImportTarget {
  return target.kind === "package" ? target : { ...target, path: fromAbove(dir, target.path) };
}

/** `own` is the graph of the files that lie in no joined repository. A repository comes before those inside it. */
export function joinGraphs(own: PlacedGraph, joined: readonly PlacedGraph[]): Graph {
  if (joined.length === 0) return own.graph;
  const parts = [own, ...joined];
  const holderOf = (path: string): PlacedGraph => joined.findLast(({ dir }) => isWithin(path, dir)) ?? own;
  const ask =
    <Answer>(question: (graph: Graph, path: string, dir: string) => Answer) =>
    (path: string): Answer => {
      const { dir, graph } = holderOf(path);
      return question(graph, pathBelow(path, dir), dir);
    };
  const merge = (lists: readonly (readonly string[])[]): string[] =>
    parts.flatMap(({ dir }, at) => lists[at]?.map((path) => fromAbove(dir, path)) ?? []).sort(compareText);
  /** One after another, since the first such question builds each repository's index. */
  const askAll = async <Answer>(question: (graph: Graph) => Promise<Answer>): Promise<[string, Answer][]> => {
    const answers: [string, Answer][] = [];
    for (const { dir, graph } of parts) answers.push([dir, await question(graph)]);
    return answers;
  };
  const findAll = async (question: (graph: Graph) => Promise<readonly string[]>): Promise<string[]> =>
    merge((await askAll(question)).map(([, paths]) => paths));

  return {
    paths: merge(parts.map(({ graph }) => graph.paths)),
    pause: own.graph.pause,
    platform: own.graph.platform,
    has: ask((graph, path) => graph.has(path)),
    isMapped: ask((graph, path) => graph.isMapped(path)),
    mayExist: (paths) =>
      ask((graph, _, dir) => graph.mayExist(paths.map((path) => pathBelow(path, dir))))(paths[0] ?? own.dir),
    unlistedIn: ask((graph, path) => graph.unlistedIn(path)),
    isGenerated: ask((graph, path) => graph.isGenerated(path)),
    text: ask((graph, path) => graph.text(path)),
    facts: ask((graph, path) => graph.facts(path)),
    generatedFacts: ask((graph, path) => graph.generatedFacts(path)),
    occurrences: (file) =>
      file.text === undefined
        ? ask((graph, path) => graph.occurrences({ path }))(file.path)
        : own.graph.occurrences(file),
    declaring: (name) => findAll((graph) => graph.declaring(name)),
    holding: (name) => findAll((graph) => graph.holding(name)),
    edgesFrom: ask((graph, path, dir) =>
      graph.edgesFrom(path).map((edge) => ({ ...edge, target: moveTarget(dir, edge.target) })),
    ),
    edgesTo: remember(
      ask((graph, path, dir) => graph.edgesTo(path).map((edge) => ({ ...edge, from: fromAbove(dir, edge.from) }))),
    ),
    resolve: (from, imported) =>
      ask(async (graph, path, dir) => (await graph.resolve(path, imported)).map((each) => moveTarget(dir, each)))(from),
    tree: {
      hasFile: ask(({ tree }, path) => tree.hasFile(path)),
      filesIn: ask(({ tree }, path) => tree.filesIn(path)),
      manifestAt: ask(({ tree }, path) => tree.manifestAt(path)),
      providersOf: (name) => merge(parts.map(({ graph }) => graph.tree.providersOf(name))),
    },
    routes: once(() =>
      parts
        .flatMap(({ dir, graph }) => graph.routes().map((each) => ({ ...each, file: fromAbove(dir, each.file) })))
        .sort((a, b) => compareText(a.file, b.file)),
    ),
    indexesTo: (path) =>
      parts
        .filter(({ dir }) => isWithin(path, dir))
        .flatMap(({ dir, graph }) => graph.indexesTo(pathBelow(path, dir)).map((index) => fromAbove(dir, index))),
    corpus: once(async () => joinCorpora(await askAll((graph) => graph.corpus()))),
    history: once(async () => {
      const all = await askAll((graph) => graph.history());
      const known = all.flatMap(([dir, history]) => (history ? [[dir, history] as const] : []));
      return known.length > 0 ? joinHistories(known) : undefined;
    }),
    repositoryOf(path) {
      const holder = holderOf(path);
      return holder === own ? undefined : holder;
    },
  };
}
