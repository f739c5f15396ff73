import { type Edge, type FileFacts, NO_FACTS, nameOf } from "@project-map/core-model";
import { readOccurrences } from "@project-map/source-facts";
import { readGrammar } from "../../source-facts/scripts/copy-grammars.js";
import {
  type Answer,
  answerRequest,
  encodeFiles,
  encodeHistory,
  type FileSegment,
  findDeclaring,
  findMentioning,
  type Graph,
  indexFile,
  openCorpus,
  openSegment,
  readFromMemory,
  termsOfSubject,
} from "../src/index.js";

export type Texts = Record<string, string>;

export interface Extras {
  readonly facts?: Record<string, Partial<FileFacts>>;
  /** The files that each file imports. */
  readonly imports?: Record<string, string[]>;
  /** The file that each test is named for. */
  readonly tests?: Record<string, string>;
  readonly commits?: readonly { subject: string; paths: readonly string[] }[];
}

/** A file's text is its stamp. */
export function segmentOf(texts: Texts, facts: Extras["facts"] = {}): FileSegment {
  const entries = Object.entries(texts).map(([path, text]) =>
    indexFile({ path, stamp: text, text, reading: "text", facts: { ...NO_FACTS, ...facts[path] } }),
  );
  return openSegment(readFromMemory(encodeFiles(entries)));
}

/** A graph with the facts and edges that it is given. Tests of the real analysis are in core. */
export function graphOf(texts: Texts, extras: Extras = {}, segments = [segmentOf(texts, extras.facts)]): Graph {
  const paths = Object.keys(texts).sort();
  const commits = extras.commits?.map(({ subject, paths }, at) => ({
    id: String(at),
    terms: termsOfSubject(subject),
    paths,
  }));
  const corpus = () => openCorpus(segments, new Map(Object.entries(texts)));
  const linksOf = (from: string) => [
    ...(extras.imports?.[from] ?? []).map((path) => ({ relation: "import" as const, path })),
    ...(extras.tests?.[from] ? [{ relation: "test" as const, path: extras.tests[from] }] : []),
  ];
  return {
    paths,
    has: (path) => path in texts,
    mayExist: async () => false,
    unlistedIn: () => [],
    isMapped: (path) => path in texts,
    text: (path) => ({ reading: "text", text: texts[path] ?? "" }),
    isGenerated: () => false,
    generatedFacts: async () => NO_FACTS,
    facts: async (path) => ({ ...NO_FACTS, ...extras.facts?.[path] }),
    edgesFrom: (from) =>
      linksOf(from).map(({ relation, path }): Edge => ({ relation, target: { kind: "file", path } })),
    edgesTo: (to) =>
      paths.flatMap((from) =>
        linksOf(from).flatMap(({ relation, path }) => (path === to ? [{ name: nameOf(to), from, relation }] : [])),
      ),
    resolve: async () => [],
    occurrences: ({ path, text = texts[path] ?? "" }) => readOccurrences({ path, text }, readGrammar),
    declaring: async (name) => findDeclaring(corpus(), name),
    holding: async (name) => findMentioning(corpus(), name),
    tree: { hasFile: (path) => path in texts, filesIn: () => [], manifestAt: () => undefined, providersOf: () => [] },
    routes: () => [],
    pause: async () => {},
    indexesTo: () => [".pi-map.index.md"],
    corpus: async () => corpus(),
    history: async () => commits && openSegment(readFromMemory(encodeHistory(commits))),
  };
}

export function ask(request: string, ...tree: Parameters<typeof graphOf>): Promise<Answer> {
  return answerRequest(graphOf(...tree), { request });
}

export async function pathsFor(request: string, texts: Texts, extras?: Extras): Promise<string[]> {
  return (await ask(request, texts, extras)).files.map((file) => file.path);
}
