export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Point, Size {}

const centreOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

export const styleOf = ({ x, y, width, height }: Box): Record<string, string> => ({
  left: `${x}px`,
  top: `${y}px`,
  width: `${width}px`,
  height: `${height}px`,
});

const ARROWHEAD = 8;
const BOW = 0.1;
const ARC_INSET = 18;
const ARC_SHIFT = 8;

const DIRECTIONS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The nearest box that lies wholly beyond `from` in an arrow key's direction. */
export function findBeside<T extends Box>(from: Box, boxes: readonly T[], key: string): T | undefined {
  const direction = DIRECTIONS[key];
  if (!direction) return undefined;
  const [along, across] = direction.x ? (["x", "y"] as const) : (["y", "x"] as const);
  const length = direction.x ? "width" : "height";
  const gapTo = (box: Box): number =>
    direction[along] > 0 ? box[along] - from[along] - from[length] : from[along] - box[along] - box[length];
  const cost = (box: Box): number => 2 * gapTo(box) + Math.abs(centreOf(box)[across] - centreOf(from)[across]);
  return boxes.filter((box) => gapTo(box) > -1).sort((a, b) => cost(a) - cost(b))[0];
}

/** The point nearest to `toward` that lies well inside the box. */
function nearestIn({ x, y, width, height }: Box, toward: Point): Point {
  const clamp = (value: number, start: number, length: number): number => {
    const inset = Math.min(ARC_INSET, length / 2);
    return Math.min(start + length - inset, Math.max(start + inset, value));
  };
  return { x: clamp(toward.x, x, width), y: clamp(toward.y, y, height) };
}

/** From just inside one box's edge to just inside the other's. It keeps to one side, so opposite arcs lie apart. */
export function arcBetween(from: Box, to: Box): string {
  const middle = centreOf(from.width * from.height < to.width * to.height ? from : to);
  const [a, b] = [nearestIn(from, middle), nearestIn(to, middle)];
  const length = Math.hypot(b.x - a.x, b.y - a.y) || 1;
  const aside = ({ x, y }: Point, by: number): Point => ({
    x: x + ((b.y - a.y) / length) * by,
    y: y - ((b.x - a.x) / length) * by,
  });
  const start = nearestIn(from, aside(nearestIn(from, b), ARC_SHIFT));
  const end = nearestIn(to, aside(nearestIn(to, a), ARC_SHIFT));
  const bend = aside(
    { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 },
    Math.hypot(end.x - start.x, end.y - start.y) * BOW,
  );
  return `M${start.x},${start.y}Q${bend.x},${bend.y} ${end.x},${end.y}`;
}

/** A line through the points that is upright at each of them, and ends straight for its arrowhead. */
export function curveAlong(points: readonly Point[]): string {
  const steps = points.map(({ x, y }, at) => {
    const from = points[at - 1];
    if (!from) return `M${x},${y}`;
    const end = at < points.length - 1 ? y : y - Math.sign(y - from.y) * ARROWHEAD;
    const middle = (from.y + end) / 2;
    return `C${from.x},${middle} ${x},${middle} ${x},${end}V${y}`;
  });
  return steps.join("");
}
