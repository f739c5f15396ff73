import { isDirectory, isWithin, type Node, subtreeOf, tally, trailOf } from "./tree.js";

/** One side of a node's dependencies. */
export interface Side {
  readonly nodes: readonly Node[];
  /** Where they lie, each with its count of imports, most first. For a file, the nodes themselves. */
  readonly groups: readonly (readonly [Node, number])[];
}

export interface Neighbours {
  readonly uses: Side;
  readonly usedBy: Side;
}

const hasManifest = ({ children }: Node): boolean => children.some(({ kind }) => kind === "manifest");

/** A directory that mostly holds packages is none itself, even with a manifest that they share. */
export function isPackage(dir: Node): boolean {
  const inner = dir.children.filter(hasManifest);
  return hasManifest(dir) && (inner.length < 2 || inner.reduce((sum, { files }) => sum + files, 0) < dir.files / 2);
}

/** The largest directory around `other` that is apart from `node`, and is a package or holds code of its own. */
function groupOf(other: Node, node: Node, isWhole: (step: Node) => boolean): Node {
  return trailOf(other).find((step) => !isWithin(node, step) && isWhole(step)) ?? other;
}

/** What a file or a whole directory imports from outside itself, and what imports it from there. */
export function findNeighbours(node: Node): Neighbours {
  const inside = new Set(subtreeOf(node));
  const known = new Map<Node, boolean>();
  const isWhole = (step: Node): boolean => {
    if (!known.has(step))
      known.set(step, isPackage(step) || step.children.some(({ kind, language }) => language && kind !== "tooling"));
    return known.get(step) === true;
  };
  const toSide = (ends: readonly Node[]): Side => {
    const outside = tally(
      ends.filter((end) => !inside.has(end)),
      (end) => end,
    );
    const groups = isDirectory(node)
      ? tally(
          outside,
          ([end]) => groupOf(end, node, isWhole),
          ([, count]) => count,
        )
      : outside;
    return { nodes: outside.map(([end]) => end), groups };
  };
  return {
    uses: toSide([...inside].flatMap(({ imports }) => imports)),
    usedBy: toSide([...inside].flatMap(({ importers }) => importers)),
  };
}

/** Where a language imports whole directories: those who import the file's, and so may use it. None can use a test. */
export function findPackageImporters({ parent, language, kind }: Node): Node[] {
  const importers = parent?.importers ?? [];
  return kind !== "test" && language && importers.some((each) => each.language === language) ? importers : [];
}
