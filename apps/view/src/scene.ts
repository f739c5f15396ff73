import { createContext } from "preact";
import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import { type Area, type AreaGraph, findAreas, nodeOfLoose } from "./model/areas.js";
import { chooseColouring, type Paint, paintByKind, paintByLanguage, paintOverlay } from "./model/colours.js";
import { divideIntoMainAreas, type MainArea } from "./model/main-areas.js";
import { findNeighbours, type Neighbours } from "./model/neighbours.js";
import { addressOf, type Place, readPlace } from "./model/place.js";
import { type Node, subtreeOf, type Tree } from "./model/tree.js";
import { type Weigh, weighBy } from "./model/weights.js";

/** All that the parts of the page share. It follows from the tree and the address. */
export interface Scene {
  readonly tree: Tree;
  readonly place: Place;
  /** What the panel is about: the selection, or else the directory in view. */
  readonly subject: Node;
  /** The layers of the directory in view, while they are shown. */
  readonly layers: AreaGraph | undefined;
  /** The selected area, where it is only the files directly in `subject`. */
  readonly loose: Area | undefined;
  /** The subject and all below it, or the loose files alone. */
  readonly covered: readonly Node[];
  readonly neighbours: Neighbours;
  readonly colouring: "language" | "kind";
  readonly paint: Paint;
  readonly weigh: Weigh;
  mainAreasOf(dir: Node): MainArea[];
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
  const layers = useMemo(() => (place.view === "layers" ? findAreas(place.zoom) : undefined), [place.view, place.zoom]);
  const loose = layers?.areas.find(({ node, isLoose }) => isLoose && node === place.selected && place.part === "loose");
  const covered = useMemo(() => loose?.files ?? subtreeOf(subject), [subject, loose]);
  const neighbours = useMemo(() => findNeighbours(loose ? nodeOfLoose(loose) : subject), [subject, loose]);
  const mainAreasOf = useMemo(() => divideIntoMainAreas(tree), [tree]);
  const go = (next: Place, replace = false): void => {
    location[replace ? "replace" : "assign"](addressOf(next));
    setHash(location.hash);
  };
  return { tree, place, subject, layers, loose, covered, neighbours, colouring, paint, weigh, mainAreasOf, go };
}
