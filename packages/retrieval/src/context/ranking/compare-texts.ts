// The signals that need a file's text. They are computed only for the few best files, relative to each other.
import type { Graph } from "../../graph.js";
import type { Name, Request } from "../request/request.js";
import type { ReadFile } from "./read-file.js";
import type { FileSignal } from "./weights.js";

const FILES_THAT_VOTE = 3;

/** `files` are best first. */
export function compareTexts(
  { title, body, literals }: Request,
  files: readonly ReadFile[],
  graph: Graph,
): Partial<Record<FileSignal, number>>[] {
  const imports = files
    .slice(0, FILES_THAT_VOTE)
    .map(({ path }) => graph.edgesFrom(path).filter(({ relation }) => relation === "import"));
  return files.map(({ path, held, declared, passages }) => {
    // What many of the files hold tells little about any one of them.
    const rarityOf = (key: Name | string): number => 1 / Math.sqrt(files.filter((other) => other.held.has(key)).length);
    const share = (keys: readonly (Name | string)[]): number =>
      Math.log1p(keys.reduce((sum, key) => sum + (held.has(key) ? rarityOf(key) : 0), 0));
    const members = [...declared].filter(
      ([name, symbols]) => name.owner && symbols.some(({ owner }) => owner === name.owner),
    );
    return {
      passage: passages.reduce((best, { match }) => Math.max(best, match), 0),
      member: Math.log1p(members.length),
      exactNames: share(title.names),
      exactBodyNames: share(body.names),
      literals: share(literals),
      neighbours: imports.filter((edges) => edges.some(({ target }) => target.kind === "file" && target.path === path))
        .length,
    };
  });
}
