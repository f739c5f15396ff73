import { dirOf, joinPath } from "@project-map/core-model";
import { PATH_PATTERN, readAtlas, unquotePath } from "@project-map/renderer";
import type { Loaded } from "./artifacts.js";
import { namesIn } from "./more-names.js";

const WORD = new RegExp(PATH_PATTERN, "g");

/** The files and directories that a block names, from the root. Words that only look like a path are among them. */
export function findNamedPaths(block: string, artifacts: readonly Loaded[]): Set<string> {
  const moreNames = block.slice(block.lastIndexOf("</artifact>")).split("\n");
  const indexes = artifacts.filter(({ artifact }) => artifact.view === "index");
  const inAtlases = [readAtlas(moreNames), ...indexes.map(namesIn)].flatMap((named) =>
    [...named].flatMap(([dir, { files }]) => [dir, ...[...files.keys()].map((name) => joinPath(dir, name))]),
  );
  const inLists = artifacts.flatMap(({ path, base, artifact: { files, targets, sections } }) => [
    ...files.map((name) => joinPath(dirOf(path), name)),
    ...targets,
    ...(sections.arch?.join(" ").match(WORD) ?? []).map((word) => joinPath(base, unquotePath(word).replace(/\/$/, ""))),
  ]);
  return new Set([...inAtlases, ...inLists]);
}
