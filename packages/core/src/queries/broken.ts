import { type Broken, findBrokenIn } from "@project-map/retrieval";
import type { CommonOptions } from "../base/options.js";
import type { Project } from "../discovery/project.js";
import { spellAsListed } from "../disk/spelling.js";
import { type EarlierFiles, toChangedFile } from "./earlier-files.js";
import { runQuery } from "./run-query.js";

/** What is broken now, and was not while the files had their earlier content. */
export function findBrokenSince(project: Project, earlier: EarlierFiles, options: CommonOptions): Promise<Broken[]> {
  return runQuery(project, options, (graph, _, rewind) => {
    const listed = [...earlier].map(
      ([path, bytes]) => [graph.has(path) ? path : spellAsListed(path, graph.paths), bytes] as const,
    );
    const known = new Map(listed.filter(([path, bytes]) => bytes !== undefined || graph.has(path)));
    const past = rewind(known);
    const files = [...known.keys()].map((path) => toChangedFile(path, known, past));
    return findBrokenIn(graph, files, past);
  });
}
