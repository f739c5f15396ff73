// The names that the root index had no room for, taken from the indexes that hold them.
import {
  type Atlas,
  type AtlasFile,
  areaOfDirectory,
  compareText,
  dirOf,
  fileOf,
  indexPathOf,
  isProductSource,
  joinPath,
  nameOf,
  ROOT,
  resolvePath,
} from "@project-map/core-model";
import { fitAtlas, type NamedDirectory, readAtlas, writeAtlas } from "@project-map/renderer";
import { isFrontFile, traitsOf } from "@project-map/source-facts";
import { type Loaded, loadArtifact, type ReadArtifact } from "./artifacts.js";

const MAX_INDEXES_OPENED = 400;
/** With fewer files cut than this share of those that it names, the root index has named those that matter. */
const MIN_CUT_SHARE = 0.25;

type Named = ReadonlyMap<string, NamedDirectory>;

/** What an index names, by directory from the root. */
export function namesIn({ path, artifact: { sections } }: Loaded): Named {
  const named = readAtlas([...(sections.children ?? []), ...(sections.files ?? [])]);
  const entries = [...named].map(([dir, entry]) => [resolvePath(dirOf(path), dir), entry] as const);
  return new Map(entries.filter((entry): entry is [string, NamedDirectory] => entry[0] !== undefined));
}

/** From the size in kB that an index states. A file without one is taken for half a kB. */
function sizeClassOf(size: number): number {
  return 41 - Math.clz32(size);
}

/** The product files in the directories that the root index cut, and in those below that it left out. */
function findCutFiles(read: ReadArtifact, root: Named): AtlasFile[] {
  const queue = [...root]
    .filter(([dir, { isCut }]) => isCut && dir !== ROOT)
    .sort(([a, inA], [b, inB]) => inB.files.size - inA.files.size || compareText(a, b))
    .map(([dir]) => dir);
  const dirs = new Set(queue.filter((dir) => areaOfDirectory(dir) === "product"));
  const found: AtlasFile[] = [];
  let opened = 0;
  for (const dir of dirs) {
    if (++opened > MAX_INDEXES_OPENED) break;
    const index = loadArtifact(read, indexPathOf(dir));
    const named = index ? namesIn(index) : new Map<string, NamedDirectory>();
    for (const [name, size] of named.get(dir)?.files ?? []) {
      const path = joinPath(dir, name);
      // A small front file only marks a package or passes its names on.
      if (isProductSource(path, traitsOf) && (size > 0 || !isFrontFile(name)))
        found.push({ ...fileOf(name, sizeClassOf(size)), name: path, sizeClass: sizeClassOf(size) });
    }
    for (const [below, { files }] of named) if (files.size > 0 && !root.has(below)) dirs.add(below);
  }
  return found;
}

function toAtlas(name: string, files: readonly AtlasFile[]): Atlas {
  const below = new Map<string, AtlasFile[]>();
  for (const file of files) {
    const [child = "", ...rest] = file.name.split("/");
    const inner = { ...file, name: rest.join("/") };
    if (rest.length > 0 && !below.get(child)?.push(inner)) below.set(child, [inner]);
  }
  return {
    name,
    weight: files.reduce((most, { weight }) => Math.max(most, weight), 0),
    files: files.filter((file) => nameOf(file.name) === file.name),
    dirs: [...below].sort(([a], [b]) => compareText(a, b)).map(([child, inner]) => toAtlas(child, inner)),
  };
}

/** The root index has already named the directories, and said which lists are cut. */
function onlyFiles(atlas: Atlas): Atlas {
  const dirs = atlas.dirs.map(onlyFiles).filter(({ files, dirs }) => files.length + dirs.length > 0);
  return { ...atlas, dirs, isCut: undefined };
}

/** Atlas lines for the product files that the block's `indexes` leave out, as many as `fits` allows. The root's comes first. */
export function listMoreNames(
  read: ReadArtifact,
  indexes: readonly Loaded[],
  fits: (lines: readonly string[]) => boolean,
): string[] {
  const [root = new Map<string, NamedDirectory>(), ...others] = indexes.map(namesIn);
  const known = new Set(
    [root, ...others].flatMap((named) =>
      [...named].flatMap(([dir, { files }]) => [...files.keys()].map((name) => joinPath(dir, name))),
    ),
  );
  const unnamed = findCutFiles(read, root).filter(({ name }) => !known.has(name));
  if (unnamed.length <= known.size * MIN_CUT_SHARE) return [];
  return fitAtlas(toAtlas(ROOT, unnamed), [], (kept) => writeAtlas(onlyFiles(kept).dirs), fits);
}
