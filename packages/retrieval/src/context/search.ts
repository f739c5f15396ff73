import type { CodeSymbol, Declaration } from "@project-map/code-graph";
import type { Graph } from "../graph.js";
import type { Ranking } from "./ranking/rank.js";
import type { ReadFile } from "./ranking/read-file.js";
import type { Request } from "./request/request.js";

/** What every step of an answer works from, once the files are ranked. */
export interface Search {
  readonly graph: Graph;
  readonly request: Request;
  readonly ranking: Ranking;
  /** False for a file outside the paths that the search is limited to. */
  readonly isWanted: (path: string) => boolean;
}

export interface Definition {
  readonly file: ReadFile;
  readonly symbol: CodeSymbol;
}

export const toDeclaration = ({ file, symbol }: Definition): Declaration => ({ path: file.path, symbol });

export async function toDefinitions({ ranking }: Search, declarations: readonly Declaration[]): Promise<Definition[]> {
  const definitions: Definition[] = [];
  for (const { path, symbol } of declarations) definitions.push({ file: await ranking.read(path), symbol });
  return definitions;
}

/** Whatever ships or builds the product: not its tests, examples, documents or generated files. */
export function isProduct({ ranking }: Search, path: string): boolean {
  const standing = ranking.standingOf(path);
  return standing === "code" || standing === "markup" || standing === "support" || standing === "tooling";
}

/** Those that pass the test or, if none does, all. */
export function prefer<Item>(items: readonly Item[], test: (item: Item) => boolean): readonly Item[] {
  const passed = items.filter(test);
  return passed.length > 0 ? passed : items;
}
