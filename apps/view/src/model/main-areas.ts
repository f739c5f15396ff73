// The few parts of a directory that a newcomer should hear of first.
import { isPackage } from "./neighbours.js";
import { roleOf } from "./roles.js";
import { isDirectory, type Node, subtreeOf, sumUp, type Tree, tally, trailOf } from "./tree.js";
import { codeSizeOf } from "./weights.js";

export interface MainArea {
  readonly dir: Node;
  /** It is only the files directly in `dir`. */
  readonly isLoose: boolean;
  readonly role: string | undefined;
  /** Of the product's code in the directory that was divided, from 0 to 1. */
  readonly share: number;
  /** That of most of its code. */
  readonly language: string | undefined;
}

type Part = Pick<MainArea, "dir" | "isLoose">;

/** A directory with this much of its code in one subdirectory is only the way to it. */
const PASS_THROUGH = 0.9;
/**
 * An area with more of the code is divided: one with a role, if its parts have roles too; one without a role; and one
 * whose parts have the roles that it lacks.
 */
const MAX_SHARE = { explained: 0.75, unexplained: 0.5, explainedBelow: 0.15 };
const MIN_SHARE = 0.01;
const MAX_STEPS = 4;

const isCounted = ({ kind, isMapped, language }: Node): boolean => kind === "code" && isMapped && Boolean(language);

/** Returns the areas of any directory, largest first. It has none where its code does not divide into directories. */
export function divideIntoMainAreas(tree: Tree): (top: Node) => MainArea[] {
  const sums = sumUp(tree, (file) => (isCounted(file) ? codeSizeOf(file) : 0));
  const sizeOf = ({ id }: Node): number => sums[id] ?? 0;
  const innerOf = (dir: Node): Node[] => dir.children.filter((child) => isDirectory(child) && sizeOf(child) > 0);
  const total = (nodes: readonly Node[]): number => nodes.reduce((sum, node) => sum + sizeOf(node), 0);
  const weigh = ({ dir, isLoose }: Part): number => sizeOf(dir) - (isLoose ? total(innerOf(dir)) : 0);
  const wayFrom = (dir: Node): Node[] => {
    const next = innerOf(dir).find((child) => sizeOf(child) >= PASS_THROUGH * sizeOf(dir));
    return next ? [dir, ...wayFrom(next)] : [dir];
  };
  // A holder such as `src` repeats the role of what it holds, which has the better name.
  const findExplained = (dir: Node): Node | undefined => {
    const way = wayFrom(dir);
    const first = way.find((step) => roleOf(tree, step));
    return !first || isPackage(first) ? first : way.findLast((step) => roleOf(tree, step) === roleOf(tree, first));
  };
  const divide = (dir: Node): Part[] => {
    const way = wayFrom(dir);
    return way.flatMap((step) => [
      ...innerOf(step).flatMap((child) => (way.includes(child) ? [] : { dir: child, isLoose: false })),
      { dir: step, isLoose: true },
    ]);
  };

  const isVague = (dir: Node, share: number): boolean => {
    const inner = innerOf(wayFrom(dir).at(-1) as Node);
    // Most of its code lies in the directory itself, so its parts would say less than it does.
    if (total(inner) < sizeOf(dir) / 2) return false;
    const isExplainedBelow = total(inner.filter(findExplained)) > sizeOf(dir) / 2;
    if (findExplained(dir)) return isExplainedBelow && share > MAX_SHARE.explained;
    if (isPackage(dir)) return share > MAX_SHARE.unexplained;
    const most = isExplainedBelow ? MAX_SHARE.explainedBelow : MAX_SHARE.unexplained;
    return share > most || innerOf(dir).some(isPackage);
  };

  return (top) => {
    const open = (part: Part): Part[] =>
      !part.isLoose && isVague(part.dir, weigh(part) / sizeOf(top)) ? divide(part.dir).flatMap(open) : [part];
    const areas = divide(top)
      .flatMap(open)
      .map(({ dir: first, isLoose }): MainArea => {
        const dir = isLoose ? first : (findExplained(first) ?? first);
        const files = (isLoose ? dir.children : subtreeOf(dir)).filter(isCounted);
        const [[language, amount] = [undefined, 0]] = tally(files, (file) => file.language, sizeOf);
        return {
          dir,
          isLoose,
          role: isLoose ? undefined : roleOf(tree, dir),
          share: total(files) / sizeOf(top),
          language: amount > total(files) / 2 && language !== "other" ? language : undefined,
        };
      })
      .filter(({ share }) => share >= MIN_SHARE)
      .sort((a, b) => b.share - a.share);
    return areas.some(({ dir }) => dir !== top) ? areas : [];
  };
}

/** Its path from `top`. A long way through directories, as to a Java package, keeps only its ends. */
export function nameOfArea({ dir, isLoose }: MainArea, top: Node): string {
  const steps = trailOf(dir)
    .slice(trailOf(top).length)
    .map(({ name }) => name);
  const shown = steps.length > MAX_STEPS ? [steps[0], "…", ...steps.slice(-2)] : steps;
  return `${shown.join("/") || "."}/${isLoose ? "*" : ""}`;
}
