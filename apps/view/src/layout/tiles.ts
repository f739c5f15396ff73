// The treemap, laid out only as deep as the screen can show, so that its cost does not grow with the repository.
import { hierarchy, treemap, treemapSquarify } from "d3-hierarchy";
import { isDirectory, type Node, shortLabelOf } from "../model/tree.js";
import type { Weigh } from "../model/weights.js";
import { formatNumber } from "../model/wording.js";
import type { Box, Size } from "./geometry.js";

export interface Tile extends Box {
  /** For `rest`, the directory that holds them. */
  readonly node: Node;
  readonly label: string;
  /** A `frame` has tiles inside it, a `leaf` has none, and `rest` stands for the entries too small to draw. */
  readonly shape: "frame" | "leaf" | "rest";
  readonly members: readonly Node[];
  readonly parent: Tile | undefined;
}

const HEADER = 19;
/** Tiles are this much wider than high, since their names are. */
const STRETCH = 1.7;
const INSET = 3;
const MIN_FRAME: Size = { width: 58, height: 50 };
/** In square pixels. */
const MIN_TILE = 130;

interface Part {
  readonly members: readonly Node[];
  readonly weight: number;
}

function partsOf(dir: Node, area: number, weigh: Weigh): Part[] {
  const sorted = dir.children.toSorted((a, b) => weigh(b) - weigh(a));
  const large = sorted.filter((node) => (weigh(node) / weigh(dir)) * area >= MIN_TILE);
  const groups = [...large.map((node) => [node]), sorted.slice(large.length)].filter((group) => group.length > 0);
  return groups.map((members) => ({ members, weight: members.reduce((sum, node) => sum + weigh(node), 0) }));
}

function squarify(parts: Part[], { x, y, width, height }: Box, gap: number): (Part & Box)[] {
  const top: Part = { members: [], weight: 0 };
  const root = hierarchy(top, (part) => (part === top ? parts : undefined)).sum(({ weight }) => weight);
  const laid = treemap<Part>()
    .tile(treemapSquarify.ratio(1))
    .size([width / STRETCH, height])(root);
  return (laid.children ?? []).map(({ data, x0, x1, y0, y1 }) => {
    const [left, upper] = [Math.round(x0 * STRETCH), Math.round(y0)];
    return {
      ...data,
      x: x + left,
      y: y + upper,
      width: Math.round(x1 * STRETCH) - left - gap,
      height: Math.round(y1) - upper - gap,
    };
  });
}

/** A directory that holds only one other shares its tile, as in `src/main/java/`. */
function followChain(node: Node): Node[] {
  const [only, second] = node.children;
  return only && !second && isDirectory(only) ? [node, ...followChain(only)] : [node];
}

/** Each frame comes before the tiles inside it. */
export function layOutTiles(top: Node, size: Size, weigh: Weigh): Tile[] {
  const tiles: Tile[] = [];
  const fill = (dir: Node, box: Box, parent: Tile | undefined): void => {
    const gap = parent ? (dir.children.some(isDirectory) ? 2 : 1) : 4;
    const outer = { ...box, width: box.width + gap, height: box.height + gap };
    for (const { members, weight: _, ...place } of squarify(partsOf(dir, box.width * box.height, weigh), outer, gap)) {
      if (place.width < 1 || place.height < 1) continue;
      if (members.length > 1) {
        tiles.push({
          ...place,
          node: dir,
          label: `${formatNumber(members.length)} ${members.length < dir.children.length ? "more" : "entries"}`,
          shape: "rest",
          members,
          parent,
        });
        continue;
      }
      const chain = followChain(members[0] as Node);
      const node = chain.at(-1) as Node;
      const isFrame = isDirectory(node) && place.width >= MIN_FRAME.width && place.height >= MIN_FRAME.height;
      const label = chain.map(shortLabelOf).join("");
      const tile: Tile = { ...place, node, label, shape: isFrame ? "frame" : "leaf", members, parent };
      tiles.push(tile);
      const { x, y, width, height } = place;
      if (isFrame)
        fill(node, { x: x + INSET, y: y + HEADER, width: width - 2 * INSET, height: height - HEADER - INSET }, tile);
    }
  };
  if (top.children.length > 0) fill(top, { x: 0, y: 0, ...size }, undefined);
  return tiles;
}
