import { rememberRecent } from "@project-map/code-graph";
import {
  ancestorsOf,
  compareText,
  dirOf,
  type FileFacts,
  type FoldReason,
  groupBy,
  indexPathOf,
  NO_FACTS,
  nameOf,
  ROOT,
  typedPath,
} from "@project-map/core-model";
import { type FileText, findDeclaring, findMentioning, type Graph } from "@project-map/retrieval";
import { loadResolver } from "@project-map/source-facts";
import { hashOf } from "../base/hash.js";
import type { CommonOptions } from "../base/options.js";
import { createPacer, createPause } from "../base/pacer.js";
import { cachedFacts, type Shard } from "../cache/shard.js";
import { StoredOccurrences } from "../cache/stored-occurrences.js";
import type { FileList } from "../discovery/list-files.js";
import type { Project } from "../discovery/project.js";
import { parseSource } from "../parser/parse-file.js";
import { readContent, readFacts } from "../parser/read-facts.js";
import { recordingTree } from "../pipeline/link.js";
import { ROUTES_KEY, routesOf } from "../pipeline/link-routes.js";
import type { Analysis } from "./analyse.js";
import { readText } from "./read-text.js";
import { loadCorpus } from "./search/load-corpus.js";
import { loadHistory } from "./search/load-history.js";
import type { SegmentStore } from "./search/segment-store.js";

/** A query may read every file of a large tree, so only the last few results are kept. */
const REMEMBERED_FILES = 256;

function remember<T>(compute: (key: string) => T, limit = REMEMBERED_FILES): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => rememberRecent(known, limit, key, () => compute(key));
}

function once<T>(compute: () => T): () => T {
  let result: T | undefined;
  return () => (result ??= compute());
}

/** Shards, texts and the search index all load when they are first asked for. */
export function openGraph(
  project: Project,
  list: FileList,
  { cache, folds, maySave }: Analysis,
  store: SegmentStore,
  options: CommonOptions,
): Graph {
  const { root } = project;
  const entries = new Map(list.files.map((entry) => [entry.path, entry]));
  const artifacts = new Set(list.artifacts);
  const foldAt: (dir: string) => FoldReason | undefined = remember(
    (dir) => (dir === ROOT ? undefined : (folds.get(dir) ?? foldAt(dirOf(dir)))),
    Number.POSITIVE_INFINITY,
  );
  const isMapped = (path: string): boolean => entries.has(path) && foldAt(dirOf(path)) === undefined;
  const shardOf = (path: string): Shard | undefined => (isMapped(path) ? cache.get(dirOf(path)) : undefined);
  const mappedFactsOf = (path: string): FileFacts | undefined => {
    const record = shardOf(path)?.files.get(nameOf(path));
    return record && cachedFacts(record);
  };
  const facts = remember(async (path) => {
    const entry = entries.get(path);
    return mappedFactsOf(path) ?? (entry ? readFacts(root, entry, options) : NO_FACTS);
  });
  const pause = createPause(options.signal);
  const incomingTo = remember((dir) => groupBy([...cache.get(dir).links.incoming.values()].flat(), ({ name }) => name));
  const paths = [...entries.keys()];
  const stored = once(() => new StoredOccurrences(root, paths, maySave));
  const text = remember((path): FileText => {
    const entry = entries.get(path);
    return entry ? readText(root, entry) : { reading: "unreadable", text: "" };
  });
  const storedFor = (path: string, name: string, compute: () => Promise<string>): Promise<string> => {
    const [entry, record] = [entries.get(path), shardOf(path)?.files.get(nameOf(path))];
    if (!entry || !record) return stored().get(name, hashOf(text(path).text), compute);
    return stored().get(name, record.hash, compute, () => readContent(root, entry).hash !== record.hash);
  };
  const corpus = once(() => {
    const tree = { root, files: list.files, foldOf: (path: string) => foldAt(dirOf(path)), mappedFactsOf };
    return loadCorpus(tree, store, createPacer(options));
  });

  return {
    paths,
    has: (path) => entries.has(path),
    isMapped,
    pause,
    facts: (path) => pause().then(() => facts(path)),
    isGenerated: (path) => mappedFactsOf(path)?.unparsed === "generated",
    async generatedFacts(path) {
      const entry = entries.get(path);
      if (!entry) return NO_FACTS;
      const parse = async (): Promise<string> =>
        JSON.stringify(await readFacts(root, entry, { ...options, parseGenerated: true }));
      return JSON.parse(await storedFor(path, `${path}\0facts`, parse)) as FileFacts;
    },
    text,
    occurrences({ path, text: given }) {
      const parse = (): Promise<string> =>
        parseSource("occurrences", { path, text: given ?? text(path).text }, options);
      return given === undefined ? storedFor(path, path, parse) : stored().get(`\0${path}`, hashOf(given), parse);
    },
    declaring: async (name) => findDeclaring(await corpus(), name),
    holding: async (name) => findMentioning(await corpus(), name),
    edgesFrom: (path) => shardOf(path)?.links.edges.get(nameOf(path)) ?? [],
    edgesTo: remember((path) => {
      const byName = isMapped(path) ? incomingTo(dirOf(path)) : undefined;
      const edges = [...(byName?.get(nameOf(path)) ?? []), ...(byName?.get("") ?? [])];
      return edges.sort((a, b) => compareText(a.from, b.from));
    }),
    async resolve(path, imported) {
      const from = typedPath(path, await facts(path));
      return (await loadResolver(from))(imported, from, recordingTree(cache, new Set()));
    },
    tree: recordingTree(cache, new Set()),
    routes: once(() =>
      cache.keys
        .at(ROUTES_KEY)
        .providers.toSorted()
        .flatMap((file) => routesOf(cache.get(dirOf(file)), nameOf(file)).map((route) => ({ file, route }))),
    ),
    indexesTo: (path) =>
      ancestorsOf(path)
        .reverse()
        .map(indexPathOf)
        .filter((index) => artifacts.has(index)),
    corpus,
    history: once(() => loadHistory(project, store)),
  };
}
