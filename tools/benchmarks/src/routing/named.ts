import { joinPath } from "@project-map/core-model";
import { readAtlas } from "@project-map/renderer";

/** Where an index's atlas starts, and where the names that follow the artifacts in a block do. */
const ATLAS = /^dir: (.*)\n(?:(?!^dir: )[\s\S])*?^## children\n([\s\S]*?)^## links$|^More product files.*\n([\s\S]*)/gm;

/** The paths that an agent can open from a root index or a block without a search. Each must be named exactly. */
export function listNamedFiles(text: string): Set<string> {
  const paths = [...text.matchAll(ATLAS)].flatMap(([, top = ".", index, more]) =>
    [...readAtlas((index ?? more ?? "").split("\n"))].flatMap(([dir, { files }]) =>
      [...files.keys()].map((name) => joinPath(top, joinPath(dir, name))),
    ),
  );
  return new Set(paths);
}
