// The events, settings and translation keys of the project.
import type { ViewKey } from "@project-map/core/view";
import type { Node, Tree } from "./tree.js";

export const idOfKey = ([name, kind]: ViewKey): string => `${kind}:${name}`;

export const listKeys = ({ data }: Tree): ViewKey[] => Object.values(data.keys).flat();

/** Undefined unless the file has one of the key's lines. */
export function findKey(tree: Tree, file: Node, id: string | undefined): ViewKey | undefined {
  const isInFile = ([, , groups]: ViewKey): boolean => groups.some(([, ends]) => ends.some(([at]) => at === file.id));
  return id === undefined ? undefined : listKeys(tree).find((key) => idOfKey(key) === id && isInFile(key));
}
