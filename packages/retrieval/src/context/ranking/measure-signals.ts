import type { Graph } from "../../graph.js";
import { parseRequest } from "../request/request.js";
import { rankFiles } from "./rank.js";
import type { ScoredPassage } from "./read-file.js";

export interface Measured {
  /** The product code among the files that ranking reads. */
  readonly files: readonly { readonly path: string; readonly signals: Readonly<Record<string, number>> }[];
  readonly passages: ReadonlyMap<string, readonly ScoredPassage[]>;
}

/** What the weights are fitted to: the signals of a request's best files, and of the passages of `paths`. */
export async function measureSignals(graph: Graph, request: string, paths: readonly string[]): Promise<Measured> {
  const { evidence, examined, read } = await rankFiles(parseRequest(request), graph);
  const signalsOf = (file: number): Record<string, number> =>
    Object.fromEntries(Object.entries(evidence.signals).map(([signal, values]) => [signal, values[file] ?? 0]));
  const code = examined.filter(({ standing }) => standing === "code");
  return {
    files: code.map(({ path, file }) => ({ path, signals: signalsOf(file) })),
    passages: new Map((await Promise.all(paths.map(read))).map(({ path, passages }) => [path, passages])),
  };
}
