import { type ImportTarget, isAscii, type SourceTree, spellingsOf } from "@project-map/core-model";
import type { Resolver } from "../language.js";

/** Lets an import find a file or a directory whose name is in another Unicode form. One in its own form comes first. */
export function inAnySpelling(resolve: Resolver): Resolver {
  return (imported, from, tree) => {
    if (isAscii(imported.specifier)) return resolve(imported, from, tree);
    const fileAt = (path: string): string => spellingsOf(path).find((each) => tree.hasFile(each)) ?? path;
    const dirAt = (path: string): string => spellingsOf(path).find((each) => tree.filesIn(each).length > 0) ?? path;
    const lenient: SourceTree = {
      ...tree,
      hasFile: (path) => tree.hasFile(fileAt(path)),
      filesIn: (dir) => tree.filesIn(dirAt(dir)),
      manifestAt: (path) => tree.manifestAt(fileAt(path)),
      providersOf: (name) => spellingsOf(name).flatMap((each) => tree.providersOf(each)),
    };
    return resolve(imported, from, lenient).map((target): ImportTarget => {
      if (target.kind === "package") return target;
      return { ...target, path: (target.kind === "file" ? fileAt : dirAt)(target.path) };
    });
  };
}
