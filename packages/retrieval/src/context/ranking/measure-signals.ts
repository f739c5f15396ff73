import type { Graph } from "../../graph.js";
import { parseRequest } from "../request/request.js";
import { rankFiles } from "./rank.js";
import type { ScoredPassage } from "./read-file.js";

export interface Measured {
  readonly isIssue: boolean;
  /** The product code among the best files. */
  readonly files: readonly { readonly path: string; readonly signals: Readonly<Record<string, number>> }[];
  readonly passages: ReadonlyMap<string, readonly ScoredPassage[]>;
}

/** More than ranking reads for a short request, so that the fit also learns from the right files that fall short. */
const MEASURED = { files: 24, words: 150_000 };

/** What the weights are fitted to: the signals of a request's best files, and of the passages of `paths`. */
export async function measureSignals(graph: Graph, text: string, paths: readonly string[]): Promise<Measured> {
  const request = parseRequest(text);
  const { isIssue } = request;
  const { evidence, examined, read } = await rankFiles(request, graph, undefined, isIssue ? undefined : MEASURED);
  const signalsOf = (file: number): Record<string, number> =>
    Object.fromEntries(Object.entries(evidence.signals).map(([signal, values]) => [signal, values[file] ?? 0]));
  const code = examined.filter(({ standing }) => standing === "code");
  return {
    isIssue,
    files: code.map(({ path, file }) => ({ path, signals: signalsOf(file) })),
    passages: new Map((await Promise.all(paths.map(read))).map(({ path, passages }) => [path, passages])),
  };
}
