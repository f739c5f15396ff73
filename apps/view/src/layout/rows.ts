// Places the boxes of each layer, and the lanes in which arrows pass between them, within a given width.
import { Graph, layout } from "@dagrejs/dagre";

/** A box or a lane. `x` is its centre. */
export interface Slot {
  x: number;
  readonly width: number;
}

export interface Placed extends Slot {
  readonly row: number;
}

export interface Link {
  readonly upper: Placed;
  readonly lower: Placed;
  /** Links of one bundle share their lanes. */
  readonly bundle: string;
}

const GAP = 8;

/** Moves slots apart, as little as it takes, keeping their order. */
function spread(slots: Slot[], width: number): void {
  slots.sort((a, b) => a.x - b.x);
  const gap = Math.min(GAP, (width - slots.reduce((sum, slot) => sum + slot.width, 0)) / slots.length);
  let edge = 0;
  for (const slot of slots) {
    slot.x = Math.max(slot.x, edge + slot.width / 2);
    edge = slot.x + slot.width / 2 + gap;
  }
  edge = width;
  for (const slot of slots.toReversed()) {
    slot.x = Math.min(slot.x, edge - slot.width / 2);
    edge = slot.x - slot.width / 2 - gap;
  }
}

/**
 * Sets each box's `x`, and returns each link's lanes, one for each row that it passes. Dagre finds an order with few
 * crossings but knows no limit to the width, so its result is then pressed together.
 */
export function placeInRows(boxes: readonly Placed[], links: readonly Link[], width: number): Slot[][] {
  const graph = new Graph().setGraph({ nodesep: 2 * GAP, edgesep: 0 });
  const rows = new Map<Slot, number>(boxes.map((box) => [box, box.row]));
  const lanes = new Map<string, Slot>();
  const routes = links.map(({ upper, lower, bundle }) =>
    Array.from({ length: lower.row - upper.row - 1 }, (_, step) => {
      const row = upper.row + step + 1;
      const lane = lanes.get(`${bundle} ${row}`) ?? { x: 0, width: 2 };
      lanes.set(`${bundle} ${row}`, lane);
      rows.set(lane, row);
      return lane;
    }),
  );
  const slots = [...rows.keys()];
  const keyOf = (slot: Slot): string => `slot ${slots.indexOf(slot)}`;
  for (const slot of slots) graph.setNode(keyOf(slot), { width: slot.width, height: 1 });
  for (const [at, { upper, lower }] of links.entries()) {
    const keys = [upper, ...(routes[at] ?? []), lower].map(keyOf);
    for (const [step, key] of keys.slice(1).entries()) graph.setEdge(keys[step] as string, key, {});
  }
  layout(graph);

  const natural: number = graph.graph().width;
  const squeeze = Math.min(1, width / natural);
  for (const slot of slots) slot.x = width / 2 + (graph.node(keyOf(slot)).x - natural / 2) * squeeze;
  for (const row of new Set(rows.values()))
    spread(
      slots.filter((slot) => rows.get(slot) === row),
      width,
    );
  return routes;
}
