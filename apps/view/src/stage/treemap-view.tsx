import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { arcBetween, type Size, styleOf } from "../layout/geometry.js";
import { layOutTiles, type Tile } from "../layout/tiles.js";
import { toneOf } from "../model/colours.js";
import type { Side } from "../model/neighbours.js";
import { activate } from "../model/place.js";
import { purposeOf, roleOf } from "../model/roles.js";
import { findUp, isDirectory, isWithin, labelOf, type Node, subtreeOf, type Tree, tally } from "../model/tree.js";
import { countOf, formatBytes } from "../model/wording.js";
import { useScene } from "../scene.js";
import { handleKey, KEYS_HELP } from "./keys.js";
import { findPinned, Pins } from "./pins.js";
import { labelLines } from "./tile-label.js";
import { type Wire, Wires } from "./wires.js";

/** On each side. The tiles of all neighbours stay bright, and the panel lists them. */
const MAX_WIRES = 5;
/** A tile of this size also says what it is for. */
const ROOMY: Size = { width: 100, height: 66 };
/** A frame of this width has its role after its name. */
const FRAME_WITH_ROLE = 170;

type FindTile = (node: Node | undefined) => Tile | undefined;

/** Finds the innermost tile that shows a node, if it is in view. */
function indexTiles(tiles: readonly Tile[]): FindTile {
  const byNode = new Map(tiles.flatMap((tile) => tile.members.map((member) => [member, tile] as const)));
  return (node) => byNode.get(findUp(node, (above) => byNode.has(above)) as Node);
}

function wiresOf(
  current: Tile,
  { groups }: Side,
  sort: "uses" | "used-by",
  findTile: FindTile,
): (Wire & { readonly tile: Tile })[] {
  const ends = tally(
    groups,
    ([node]) => findTile(node),
    ([, imports]) => imports,
  );
  return ends
    .flatMap(([tile, imports]) => {
      if (!tile || tile === current) return [];
      const [from, to] = sort === "uses" ? [current, tile] : [tile, current];
      return { sort, imports, path: arcBetween(from, to), tile };
    })
    .slice(0, MAX_WIRES);
}

/** Its role, unless a frame around it shows the same. */
function newRoleOf(tree: Tree, tile: Tile): string | undefined {
  const role = roleOf(tree, tile.node);
  for (let outer = tile.parent; outer; outer = outer.parent) if (roleOf(tree, outer.node) === role) return undefined;
  return role;
}

function describe({ node, shape, members }: Tile): string {
  if (shape === "rest") return `${countOf(members.length, "small entry", "small entries")} of ${labelOf(node)}`;
  return `${labelOf(node)}\n${isDirectory(node) ? `${countOf(node.files, "file")}, ` : ""}${formatBytes(node.bytes)}`;
}

export function TreemapView({ size }: { readonly size: Size }): JSX.Element {
  const scene = useScene();
  const { tree, place, neighbours, paint, weigh, go } = scene;
  const { zoom, selected } = place;
  const tiles = useMemo(() => layOutTiles(zoom, size, weigh), [zoom, size, weigh]);
  const findTile = useMemo(() => indexTiles(tiles), [tiles]);
  const labels = useMemo(() => tiles.map(labelLines), [tiles]);
  const tones = useMemo(
    () =>
      tiles.map(({ shape, members }) => (shape === "frame" ? "" : toneOf(members.flatMap(subtreeOf), paint, weigh))),
    [tiles, paint, weigh],
  );
  const pinned = useMemo(
    () =>
      tiles
        .filter(({ shape }) => shape !== "frame")
        .map((tile) => ({ tile, swatches: findPinned(tile.members.flatMap(subtreeOf), paint) }))
        .filter(({ swatches }) => swatches.length > 0),
    [tiles, paint],
  );

  const current = findTile(selected);
  const { uses, usedBy } = neighbours;
  const related = new Set([...uses.nodes, ...usedBy.nodes].flatMap((node) => [node, ...node.children]).map(findTile));
  const isFaded = (tile: Tile): boolean =>
    current !== undefined &&
    place.overlay === "none" &&
    tile.shape !== "frame" &&
    tile !== current &&
    !related.has(tile) &&
    !isWithin(tile.node, selected as Node);
  const { stale } = tree.data;
  const isStale = ({ node, shape }: Tile): boolean =>
    place.overlay === "stale" && shape !== "rest" && "findings" in stale && node.id in stale.findings;
  const wires = current
    ? [...wiresOf(current, usedBy, "used-by", findTile), ...wiresOf(current, uses, "uses", findTile)]
    : [];
  const peers = tiles.filter(({ parent, shape }) => parent === current?.parent && shape !== "rest");

  return (
    <div
      class="treemap"
      role="listbox"
      tabIndex={0}
      aria-label={`Treemap. ${KEYS_HELP}`}
      aria-activedescendant={current && `tile-${tiles.indexOf(current)}`}
      onKeyDown={(event) => handleKey(event, scene, current, peers)}
      onClick={({ target }) => {
        const tile = tiles[Number((target as Element).closest(".tile")?.id.slice("tile-".length))];
        if (tile) go(activate(place, tile.node));
      }}
    >
      {tiles.map((tile, at) => (
        <div
          key={`${tile.shape} ${tile.node.id}`}
          id={`tile-${at}`}
          role="option"
          tabIndex={-1}
          aria-selected={tile === current}
          aria-label={tile.shape === "rest" ? describe(tile) : labelOf(tile.node)}
          title={describe(tile)}
          class={[
            "tile",
            tile.shape,
            tones[at],
            !tile.parent && "top",

            isFaded(tile) && "faded",
            isStale(tile) && "stale",
          ]
            .filter(Boolean)
            .join(" ")}
          style={styleOf(tile)}
        >
          {labels[at]?.map((line, row) => (
            <span key={row}>
              {line}
              {tile.shape === "frame" && tile.width >= FRAME_WITH_ROLE && <small>{newRoleOf(tree, tile)}</small>}
            </span>
          ))}
          {tile.shape === "leaf" && tile.width >= ROOMY.width && tile.height >= ROOMY.height && (
            <p>{purposeOf(tree, tile.node)}</p>
          )}
        </div>
      ))}
      {wires.map(({ sort, tile }) => (
        <div key={`${sort} ${tiles.indexOf(tile)}`} class={`ring ${sort}`} style={styleOf(tile)} />
      ))}
      {current && <div class="ring" style={styleOf(current)} />}
      <Wires wires={wires} size={size} />
      {pinned.map(({ tile, swatches }) => (
        <div key={tiles.indexOf(tile)} class="pins" data-path={labelOf(tile.node)} style={styleOf(tile)}>
          <Pins swatches={swatches} />
        </div>
      ))}
    </div>
  );
}
