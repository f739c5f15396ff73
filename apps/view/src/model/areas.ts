// The parts of a directory that the layers show, and the imports between them.
import { isPackage } from "./neighbours.js";
import { isDirectory, isWithin, type Node, subtreeOf, tally } from "./tree.js";

export interface Area {
  readonly node: Node;
  /** It is only the files directly in `node`, whose directories are areas of their own. */
  readonly isLoose: boolean;
  readonly files: readonly Node[];
}

export interface Dependency {
  readonly from: Area;
  readonly to: Area;
  readonly imports: number;
}

export interface AreaGraph {
  readonly areas: readonly Area[];
  readonly dependencies: readonly Dependency[];
  /** How many smaller areas did not fit. */
  readonly leftOut: number;
}

const MAX_AREAS = 28;
/** Up to this share of the room, loose files get a box each: together, an entry point and its settings would seem to make a cycle. */
const FEW_AREAS = 0.65;
/** With fewer areas than this, even a package is taken apart. */
const MIN_AREAS = 3;
/** A directory with more of the files than this says too little as one box. */
const MAX_SHARE = 0.5;
/** With more than this, it is taken apart even if not all of its parts fit. */
const NEARLY_ALL = 0.8;
/** An area with this share of the files, and no import to or from another, shows its own layers. */
const LARGE_SHARE = 0.1;
/** Neighbours with no more than this share of its own files, such as a launcher, do not count for that. */
const SLIGHT_SHARE = 0.05;

/** Tests import in every direction, and would show cycles that the product does not have. */
function findCode(top: Node): Set<Node> {
  const source = subtreeOf(top).filter(({ language, isMapped }) => language && language !== "markup" && isMapped);
  const product = source.filter(({ kind }) => kind === "code");
  return new Set(product.length > 0 ? product : source);
}

function split(dir: Node, code: ReadonlySet<Node>): Area[] {
  const parts = dir.children
    .map((node) => ({ node, isLoose: false, files: subtreeOf(node).filter((file) => code.has(file)) }))
    .filter(({ files }) => files.length > 0);
  const loose = parts.flatMap(({ node }) => (isDirectory(node) ? [] : node));
  if (loose.length < 2) return parts;
  return [...parts.filter(({ node }) => isDirectory(node)), { node: dir, isLoose: true, files: loose }];
}

/** There should be at least `least` areas, and at most `room`. */
function chooseAreas(top: Node, code: ReadonlySet<Node>, least: number, room: number): Area[] {
  let areas = split(top, code);
  for (;;) {
    const isFew = areas.length < least;
    const isVague = ({ node, files, isLoose }: Area): boolean => {
      if (!isDirectory(node)) return false;
      if (isFew) return true;
      if (isLoose) return areas.length + files.length <= room * FEW_AREAS;
      if (isPackage(node)) return false;
      if (node.children.some((child) => isPackage(child) && files.some((file) => isWithin(file, child)))) return true;
      const inner = node.children.filter(isDirectory).length;
      return (
        files.length > code.size * MAX_SHARE &&
        inner > 0 &&
        (areas.length + inner <= room || files.length > code.size * NEARLY_ALL)
      );
    };
    const vague = areas.sort((a, b) => b.files.length - a.files.length).find(isVague);
    if (!vague) return areas;
    const parts = vague.isLoose
      ? vague.files.map((node) => ({ node, isLoose: false, files: [node] }))
      : split(vague.node, code);
    areas = [...areas.filter((area) => area !== vague), ...parts];
  }
}

function findDependencies(areas: readonly Area[]): Dependency[] {
  // An import may lead to a directory, which stands for the files directly in it.
  const homes = new Map(
    areas.flatMap((area) => area.files.flatMap((file) => [[file, area] as const, [file.parent, area] as const])),
  );
  return areas.flatMap((from) =>
    tally(
      from.files.flatMap(({ imports }) => imports),
      (target) => homes.get(target),
    ).flatMap(([to, imports]) => (to && to !== from ? { from, to, imports } : [])),
  );
}

/** A server and its web client share no import, so as two boxes they would show nothing. */
function openIsolated(areas: readonly Area[], files: number): Area[] {
  const dependencies = findDependencies(areas);
  const least = dependencies.length > 0 || areas.length > MAX_AREAS / 2 ? files * LARGE_SHARE : 0;
  const isIsolated = (area: Area): boolean => {
    const others = dependencies.flatMap(({ from, to }) => (from === area ? to : to === area ? from : []));
    return [...new Set(others)].flatMap((other) => other.files).length <= area.files.length * SLIGHT_SHARE;
  };
  const isolated = areas.filter(
    (area) => !area.isLoose && isDirectory(area.node) && area.files.length >= least && isIsolated(area),
  );
  const room = (MAX_AREAS - areas.length) / isolated.length + 1;
  return areas.flatMap((area) => {
    const parts = isolated.includes(area) ? chooseAreas(area.node, new Set(area.files), 2, room) : [];
    // A box for each of many files would crowd out the other areas.
    const fits = parts.filter(({ node }) => !isDirectory(node)).length <= room;
    return fits && findDependencies(parts).length > 0 ? parts : area;
  });
}

export function findAreas(top: Node): AreaGraph {
  const code = findCode(top);
  const all = openIsolated(chooseAreas(top, code, MIN_AREAS, MAX_AREAS), code.size);
  const reach = ({ files }: Area): number => files.reduce((sum, file) => sum + 1 + file.importers.length, 0);
  const areas = all.sort((a, b) => reach(b) - reach(a)).slice(0, MAX_AREAS);
  return { areas, dependencies: findDependencies(areas), leftOut: all.length - areas.length };
}

/** Loose files as a directory of their own within theirs, so that its subdirectories count as their neighbours. */
export function nodeOfLoose({ node, files }: Area): Node {
  return { ...node, parent: node, children: [...files] };
}
