// Where the reader is. All of it is in the address, so Back and bookmarks work.
import { findUp, isDirectory, isWithin, type Node, type Tree } from "./tree.js";

/** The first of each is the default, which the address leaves out. */
const CHOICES = {
  view: ["treemap", "layers"],
  overlay: ["none", "agent", "stale", "changes"],
  colour: ["auto", "language", "kind"],
  size: ["code", "bytes", "files"],
  tab: ["overview", "index", "map"],
  /** In the layers, `loose` is only the files directly in the selected directory. */
  part: ["all", "loose"],
} as const;

type Choices = { readonly [Key in keyof typeof CHOICES]: (typeof CHOICES)[Key][number] };

export interface Place extends Choices {
  /** The directory that fills the picture. */
  readonly zoom: Node;
  readonly selected: Node | undefined;
  /** The line in the selected file that a search or a link led to. */
  readonly line: number | undefined;
  /** The event, setting or translation key whose lines the reader is going through, as `idOfKey` gives it, or the route on that line. */
  readonly key: string | undefined;
}

/** What an address says that the tree no longer has falls back to the default. */
export function readPlace({ root, byPath }: Tree, hash: string): Place {
  const params = new URLSearchParams(hash.slice(1));
  const choices = Object.entries(CHOICES).map(([key, values]) => [
    key,
    values.find((value) => value === params.get(key)) ?? values[0],
  ]);
  const at = params.get("at");
  return {
    ...(Object.fromEntries(choices) as Choices),
    zoom: findUp(byPath.get(params.get("in") ?? ""), isDirectory) ?? root,
    selected: at === null ? undefined : byPath.get(at),
    line: Number(params.get("line")) || undefined,
    key: params.get("key") ?? undefined,
  };
}

export function addressOf(place: Place): string {
  const params = new URLSearchParams();
  if (place.zoom.parent) params.set("in", place.zoom.path);
  if (place.selected) params.set("at", place.selected.path);
  if (place.line) params.set("line", String(place.line));
  if (place.line && place.key) params.set("key", place.key);
  for (const key of Object.keys(CHOICES) as (keyof Choices)[]) {
    if (place[key] !== CHOICES[key][0]) params.set(key, place[key]);
  }
  return `#${params.toString().replaceAll("%2F", "/")}`;
}

/** Zooms out only as far as it takes to show the node. */
export function select(place: Place, node: Node, line?: number, key?: string): Place {
  const zoom = findUp(place.zoom, (dir) => isWithin(node, dir)) ?? place.zoom;
  return { ...place, zoom, selected: node, line, key, part: "all" };
}

export function zoomTo(place: Place, zoom: Node): Place {
  return { ...place, zoom, selected: undefined, line: undefined, part: "all" };
}

/** A click selects, and a click on the selected directory opens it. */
export function activate(place: Place, node: Node): Place {
  return node === place.selected && isDirectory(node) ? zoomTo(place, node) : select(place, node);
}

/** Drops the selection or, without one, zooms out. */
export function retreat(place: Place): Place {
  if (place.selected) return zoomTo(place, place.zoom);
  return place.zoom.parent ? zoomTo(place, place.zoom.parent) : place;
}
