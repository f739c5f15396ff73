import type { Area, AreaGraph, Dependency } from "../model/areas.js";
import type { Box, Point, Size } from "./geometry.js";
import { type Ordered, orderLayers } from "./order-layers.js";
import { type Placed, placeInRows } from "./rows.js";

export interface AreaBox extends Box {
  readonly area: Area;
}

export interface Arrow extends Dependency {
  readonly points: readonly Point[];
  readonly isUpward: boolean;
}

export interface Layers extends Size {
  /** What the picture is drawn at. */
  readonly scale: number;
  readonly boxes: readonly AreaBox[];
  readonly arrows: readonly Arrow[];
  readonly cycles: readonly (readonly Area[])[];
  /** The areas that neither import another nor are imported. */
  readonly apart: readonly Area[];
}

const BOX_HEIGHT = 42;
const ROW_GAP = { least: 26, most: 64 };
const MARGIN = 12;
/** The first at which all rows fit is used. Below the last, text gets too small, and the picture scrolls instead. */
const SCALES = [1, 0.9, 0.8];
/** Of each row. The rest is for gaps and passing arrows. */
const BOXES_SHARE = 0.84;
/** More arrows against the grain than this hide the layers. Every area in a cycle is marked all the same. */
const MAX_UPWARD = 6;

type Order = Ordered<Area, Dependency> & { readonly scale: number; readonly rows: number; readonly width: number };

function orderToFit(
  areas: readonly Area[],
  dependencies: readonly Dependency[],
  room: Size,
  widthOf: (area: Area) => number,
): Order {
  const orders = SCALES.map((scale) => {
    const width = room.width / scale - 2 * MARGIN;
    const order = orderLayers(
      areas,
      dependencies,
      (row) => row.reduce((sum, area) => sum + widthOf(area), 0) <= width * BOXES_SHARE,
    );
    return { ...order, scale, width, rows: Math.max(...order.levels.values()) + 1 };
  });
  return (
    orders.find(({ rows, scale }) => rows * (BOX_HEIGHT + ROW_GAP.least) * scale <= room.height) ??
    (orders.at(-1) as Order)
  );
}

/** Where an arrow meets a box's edge. The arrows at one edge fan out in the order of where they lead. */
function portOf(box: Placed, toward: number, all: readonly number[]): number {
  const ends = [...new Set(all)].sort((a, b) => a - b);
  const step = Math.min(22, (box.width - 24) / ends.length);
  return box.x + (ends.indexOf(toward) - (ends.length - 1) / 2) * step;
}

export function layOutLayers({ areas, dependencies }: AreaGraph, room: Size, widthOf: (area: Area) => number): Layers {
  const linked = areas.filter((area) => dependencies.some(({ from, to }) => from === area || to === area));
  const apart = areas.filter((area) => !linked.includes(area));
  if (linked.length === 0) return { width: 0, height: 0, scale: 1, boxes: [], arrows: [], cycles: [], apart };
  const { levels, direct, upward, cycles, scale, rows, width } = orderToFit(linked, dependencies, room, widthOf);
  const gap = Math.min(ROW_GAP.most, Math.max(ROW_GAP.least, room.height / scale / rows - BOX_HEIGHT));
  const topOf = (row: number): number => MARGIN + row * (BOX_HEIGHT + gap);

  const placed = new Map(
    linked.map((area) => [area, { x: 0, width: widthOf(area), row: rows - 1 - (levels.get(area) ?? 0) }]),
  );
  const links = [...direct, ...upward.slice(0, MAX_UPWARD)].map((dependency, at) => {
    const { from, to } = dependency;
    const isUpward = at >= direct.length;
    const [upper, lower] = (isUpward ? [to, from] : [from, to]).map((area) => placed.get(area)) as [Placed, Placed];
    const fansIn =
      direct.filter((other) => other.to === to).length >= direct.filter((other) => other.from === from).length;
    const bundle = isUpward ? `up ${at}` : fansIn ? `to ${linked.indexOf(to)}` : `from ${linked.indexOf(from)}`;
    return { dependency, upper, lower, bundle, isUpward };
  });
  const lanes = placeInRows([...placed.values()], links, width);
  // Half a pixel gives an upward arrow a port of its own beside the one that it answers.
  const routes = links.map((link, at) => {
    const xs = (lanes[at] ?? []).map(({ x }) => x);
    const aside = link.isUpward ? 0.5 : 0;
    return { ...link, xs, next: (xs[0] ?? link.lower.x) + aside, last: (xs.at(-1) ?? link.upper.x) + aside };
  });
  const arrows = routes.map(({ dependency, upper, lower, isUpward, xs, next, last }) => {
    const points = [
      {
        x: portOf(
          upper,
          next,
          routes.flatMap((other) => (other.upper === upper ? other.next : [])),
        ),
        y: topOf(upper.row) + BOX_HEIGHT,
      },
      ...xs.flatMap((x, step) => [0, BOX_HEIGHT].map((down) => ({ x, y: topOf(upper.row + step + 1) + down }))),
      {
        x: portOf(
          lower,
          last,
          routes.flatMap((other) => (other.lower === lower ? other.last : [])),
        ),
        y: topOf(lower.row),
      },
    ];
    return { ...dependency, isUpward, points: isUpward ? points.reverse() : points };
  });
  const boxes = [...placed].map(([area, { x, width, row }]) => ({
    area,
    x: x - width / 2,
    y: topOf(row),
    width,
    height: BOX_HEIGHT,
  }));
  return { width, height: topOf(rows) - gap + MARGIN, scale, boxes, arrows, cycles, apart };
}
