import type { TraitsOf } from "../file-traits.js";
import { compareText, dirOf, joinPath, nameOf } from "../paths.js";
import { censusOfFile, HOLDS, inheritedCensus } from "./census.js";
import { type Candidate, type Embedding, type FoldReason, foldReasonOf, isFoldedByEmbedding } from "./fold-rules.js";

/** A directory that gets no pair, and is described by the nearest one instead. */
export interface FoldedDirectory {
  readonly name: string;
  readonly reason: FoldReason;
  /** Every file below it, from it, sorted. */
  readonly files: readonly string[];
}

/** A directory that gets a pair. Names are sorted. */
export interface Listing {
  readonly dir: string;
  readonly census: number;
  readonly files: readonly string[];
  readonly children: readonly string[];
  readonly folded: readonly FoldedDirectory[];
}

export interface Paths {
  readonly files: readonly string[];
  readonly repositories: readonly string[];
  /** Those of the repositories that are joined. The directories above them get a pair, which links to theirs. */
  readonly joined?: readonly string[];
  readonly isIncluded: (path: string) => boolean;
  readonly traitsOf: TraitsOf;
  readonly embeddingOf?: (dir: string) => Embedding | undefined;
}

interface Node {
  readonly files: string[];
  readonly children: Map<string, Node>;
  census: number;
  repository: boolean;
}

function buildTree(top: string, { files, repositories, joined = [], isIncluded, traitsOf }: Paths): Node {
  const nodes = new Map<string, Node>();
  const nodeAt = (dir: string): Node => {
    let node = nodes.get(dir);
    if (node) return node;
    node = { files: [], children: new Map(), census: 0, repository: false };
    nodes.set(dir, node);
    if (dir !== top) nodeAt(dirOf(dir)).children.set(nameOf(dir), node);
    return node;
  };
  for (const path of files) {
    const node = nodeAt(dirOf(path));
    node.files.push(nameOf(path));
    node.census |= censusOfFile(path, traitsOf(path)) | (isIncluded(path) ? HOLDS.included : 0);
  }
  for (const dir of repositories) nodeAt(dir).repository = true;
  for (const dir of joined) nodeAt(dirOf(dir)).census |= HOLDS.included;
  const total = (node: Node): number => {
    for (const child of node.children.values()) node.census |= inheritedCensus(total(child));
    return node.census;
  };
  total(nodeAt(top));
  return nodeAt(top);
}

function collectFiles(node: Node, prefix: string, found: string[]): string[] {
  for (const name of node.files) found.push(prefix + name);
  for (const [name, child] of node.children) collectFiles(child, `${prefix}${name}/`, found);
  return found;
}

/** Decides which directories at and below `top` get a pair. `top` itself always does. */
export function layOut(top: string, paths: Paths): Listing[] {
  const listings: Listing[] = [];
  const reasonOf = (candidate: Candidate): FoldReason | undefined =>
    foldReasonOf(candidate) ??
    (isFoldedByEmbedding(paths.embeddingOf?.(candidate.dir), candidate.census) ? "embedded" : undefined);
  // A directory that is mapped only as the way to an included one passes its reason on to its other children.
  const visit = (dir: string, node: Node, inherited: FoldReason | undefined): void => {
    const children: string[] = [];
    const folded: FoldedDirectory[] = [];
    listings.push({ dir, census: node.census, files: node.files.sort(), children, folded });
    for (const [name, child] of [...node.children].sort(([a], [b]) => compareText(a, b))) {
      const candidate = { dir: joinPath(dir, name), census: child.census, neighbours: node.files };
      const reason = child.repository ? "nested repository" : (inherited ?? reasonOf(candidate));
      if (reason && !(child.census & HOLDS.included)) {
        folded.push({ name, reason, files: collectFiles(child, "", []).sort() });
      } else {
        children.push(name);
        visit(candidate.dir, child, reason);
      }
    }
  };
  visit(top, buildTree(top, paths), undefined);
  return listings;
}
