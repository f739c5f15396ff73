import { ancestorsOf, type NameTree, resolvePath } from "@project-map/core-model";

/** Each name as a file of the folder, which lies beside the file `from` or beside the nearest directory above it. */
export function findTemplates(folder: string, names: readonly string[], from: string, tree: NameTree): string[] {
  return names.flatMap((name) => {
    const candidates = ancestorsOf(from).flatMap((dir) => resolvePath(dir, `${folder}/${name}`) ?? []);
    return candidates.find((path) => tree.holdsFile(path)) ?? [];
  });
}
