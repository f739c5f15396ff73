import { type Box, findBeside } from "../layout/geometry.js";
import { type Place, retreat, select, zoomTo } from "../model/place.js";
import { isDirectory, type Node } from "../model/tree.js";
import type { Scene } from "../scene.js";

export const KEYS_HELP = "Arrow keys select, Enter zooms in, Escape goes back out.";

interface Target extends Box {
  readonly node: Node;
  readonly part?: Place["part"];
}

/** The keys of both views. `peers` are the boxes among which the arrows move. */
export function handleKey(
  event: KeyboardEvent,
  { place, go }: Scene,
  current: Target | undefined,
  peers: readonly Target[],
): void {
  const { key } = event;
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (key.startsWith("Arrow")) {
    const next = current ? findBeside(current, peers, key) : peers[0];
    if (next) go({ ...select(place, next.node), part: next.part ?? "all" }, current !== undefined);
  } else if (key === "Enter" && place.selected) {
    if (isDirectory(place.selected)) go(zoomTo(place, place.selected));
    else document.getElementById("panel")?.focus();
  } else if (key === "Escape" || key === "Backspace") go(retreat(place));
  else return;
  event.preventDefault();
}
