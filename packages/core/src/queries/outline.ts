import { type OutlineFile, outlineFile } from "@project-map/retrieval";
import { kindOf } from "@project-map/source-facts";
import { ProjectMapError } from "../base/errors.js";
import { type CommonOptions, requireOptions } from "../base/options.js";
import type { BaseResult } from "../base/results.js";
import { listNamedFiles, toNamedPaths } from "./named-files.js";
import { openForQuery, runQuery } from "./run-query.js";

export interface OutlineOptions extends CommonOptions {
  /** Absolute, or relative to `cwd`. A directory stands for the source files below it. */
  readonly files: readonly string[];
}

export interface OutlineResult extends BaseResult {
  readonly files: readonly OutlineFile[];
}

/** Every declaration of the files, as they are now. It needs no `init`. */
export async function outline(options: OutlineOptions): Promise<OutlineResult> {
  requireOptions("outline", options);
  options.signal?.throwIfAborted();
  const project = await openForQuery(options);
  const named = toNamedPaths(project, options.files);
  if (named.length === 0) throw new ProjectMapError("usage", 'No file is named. Name one, such as "src/cart.ts".');
  return runQuery(project, options, async (graph, base) => {
    const paths = named.flatMap((path) => {
      const all = listNamedFiles(project, graph, path);
      const source = all.filter((file) => kindOf(file) === "source");
      return source.length > 0 ? source : all;
    });
    const files: OutlineFile[] = [];
    for (const path of new Set(paths)) files.push(await outlineFile(graph, path));
    return { ...base(), files };
  });
}
