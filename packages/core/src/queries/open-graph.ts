import {
  ancestorsOf,
  compareText,
  dirOf,
  type FileFacts,
  type FoldReason,
  groupBy,
  indexPathOf,
  joinPath,
  NO_FACTS,
  nameOf,
  ROOT,
  typedPath,
} from "@project-map/core-model";
import { type FileText, findDeclaring, findMentioning, type Graph } from "@project-map/retrieval";
import { loadResolver } from "@project-map/source-facts";
import type { CommonOptions } from "../base/options.js";
import { createPacer, createPause } from "../base/pacer.js";
import { type Shard, wholeFacts } from "../cache/shard.js";
import { StoredOccurrences } from "../cache/stored-occurrences.js";
import type { FileList } from "../discovery/list-files.js";
import type { Project } from "../discovery/project.js";
import { recordingTree } from "../pipeline/link.js";
import { ROUTES_KEY, routesOf } from "../pipeline/link-routes.js";
import type { Analysis } from "./analyse.js";
import { LateReader } from "./late-reader.js";
import { readText } from "./read-text.js";
import { once, remember, rememberTexts } from "./remember.js";
import { loadCorpus } from "./search/load-corpus.js";
import { loadHistory } from "./search/load-history.js";
import type { SegmentStore } from "./search/segment-store.js";
import { mayExist, namesIn } from "./unlisted-files.js";

/** What follows from the files alone, and so serves every query of one analysis. */
function openFiles(root: string, list: FileList, { cache, folds }: Analysis) {
  const entries = new Map(list.files.map((entry) => [entry.path, entry]));
  const foldAt: (dir: string) => FoldReason | undefined = remember(
    (dir) => (dir === ROOT ? undefined : (folds.get(dir) ?? foldAt(dirOf(dir)))),
    Number.POSITIVE_INFINITY,
  );
  const isMapped = (path: string): boolean => entries.has(path) && foldAt(dirOf(path)) === undefined;
  const shardOf = (path: string): Shard | undefined => (isMapped(path) ? cache.get(dirOf(path)) : undefined);
  const mappedFactsOf = remember((path): FileFacts | undefined => {
    const record = shardOf(path)?.files.get(nameOf(path));
    return record && wholeFacts(record);
  });
  const text = rememberTexts((path): FileText => {
    const entry = entries.get(path);
    return entry ? readText(root, entry) : { reading: "unreadable", text: "" };
  });
  return { entries, paths: [...entries.keys()], foldAt, isMapped, shardOf, mappedFactsOf, text };
}

const filesByCache = new WeakMap<Analysis["cache"], ReturnType<typeof openFiles>>();

/** Shards, texts and the search index all load when they are first asked for. */
export function openGraph(
  project: Project,
  list: FileList,
  analysis: Analysis,
  store: SegmentStore,
  options: CommonOptions,
): Graph {
  const { root } = project;
  const { cache, maySave } = analysis;
  const files = filesByCache.get(cache) ?? openFiles(root, list, analysis);
  filesByCache.set(cache, files);
  const { entries, paths, foldAt, isMapped, shardOf, mappedFactsOf, text } = files;
  const artifacts = new Set(list.artifacts);
  const facts = remember(async (path) => {
    const entry = entries.get(path);
    return mappedFactsOf(path) ?? (entry ? late().facts(entry) : NO_FACTS);
  });
  const pause = createPause(options.signal);
  const incomingTo = remember((dir) => groupBy([...cache.get(dir).links.incoming.values()].flat(), ({ name }) => name));
  const late = once(() => new LateReader(root, new StoredOccurrences(root, paths, maySave), options));
  const mayExistAt = remember((joined) => mayExist(project, list, joined.split("\0").filter(Boolean)));
  const corpus = once(() => {
    const tree = { root, files: list.files, foldOf: (path: string) => foldAt(dirOf(path)), mappedFactsOf };
    return loadCorpus(tree, store, createPacer(options));
  });

  return {
    paths,
    platform: { os: process.platform, arch: process.arch },
    has: (path) => entries.has(path),
    isMapped,
    mayExist: (wanted) => mayExistAt(wanted.join("\0")),
    unlistedIn: (dir) => namesIn(`${root}/${dir}`).filter((name) => !entries.has(joinPath(dir, name))),
    pause,
    facts: (path) => pause().then(() => facts(path)),
    isGenerated: (path) => shardOf(path)?.files.get(nameOf(path))?.unparsed === "generated",
    async generatedFacts(path) {
      const entry = entries.get(path);
      return entry ? late().facts(entry, true) : NO_FACTS;
    },
    text,
    async occurrences({ path, text: given }) {
      const entry = entries.get(path);
      if (given !== undefined) return late().library({ path, text: given });
      const hash = shardOf(path)?.files.get(nameOf(path))?.hash;
      return entry ? late().occurrences(entry, hash, () => text(path).reading === "text") : "";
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
      return (await loadResolver(from))(imported, from, recordingTree(cache, new Set(), wholeFacts));
    },
    tree: recordingTree(cache, new Set(), wholeFacts),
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
