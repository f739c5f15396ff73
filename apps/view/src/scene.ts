import { createContext } from "preact";
import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import { chooseColouring, type Paint, paintByKind, paintByLanguage, paintOverlay } from "./model/colours.js";
import { findNeighbours, type Neighbours } from "./model/neighbours.js";
import { addressOf, type Place, readPlace } from "./model/place.js";
import type { Node, Tree } from "./model/tree.js";
import { type Weigh, weighBy } from "./model/weights.js";

/** All that the parts of the page share. It follows from the tree and the address. */
export interface Scene {
  readonly tree: Tree;
  readonly place: Place;
  /** What the panel is about: the selection, or else the directory in view. */
  readonly subject: Node;
  readonly neighbours: Neighbours;
  readonly colouring: "language" | "kind";
  readonly paint: Paint;
  readonly weigh: Weigh;
  /** With `replace`, Back skips this step. */
  go(place: Place, replace?: boolean): void;
}

export const SceneContext = createContext<Scene | undefined>(undefined);

export const useScene = (): Scene => useContext(SceneContext) as Scene;

export function useAddressedScene(tree: Tree): Scene {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    addEventListener("hashchange", () => setHash(location.hash));
    setHash(location.hash);
  }, []);
  const place = useMemo(() => readPlace(tree, hash), [tree, hash]);
  const weigh = useMemo(() => weighBy(tree, place.size), [tree, place.size]);
  const usual = useMemo(() => chooseColouring(tree, weighBy(tree, "code")), [tree]);
  const colouring = place.colour === "auto" ? usual : place.colour;
  const paint = useMemo(
    () => paintOverlay(tree, place.overlay) ?? (colouring === "kind" ? paintByKind : paintByLanguage(tree, weigh)),
    [tree, place.overlay, colouring, weigh],
  );
  const subject = place.selected ?? place.zoom;
  const neighbours = useMemo(() => findNeighbours(subject), [subject]);
  const go = (next: Place, replace = false): void => {
    location[replace ? "replace" : "assign"](addressOf(next));
    setHash(location.hash);
  };
  return { tree, place, subject, neighbours, colouring, paint, weigh, go };
}
