import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { mixOf } from "../model/colours.js";
import { byUrgency } from "../model/swatch.js";
import { subtreeOf } from "../model/tree.js";
import { useScene } from "../scene.js";
import { Pins } from "./pins.js";

export function Legend(): JSX.Element {
  const { place, paint, weigh } = useScene();
  const mix = useMemo(
    () => mixOf(subtreeOf(place.zoom), paint, weigh).sort(([a], [b]) => byUrgency(a, b)),
    [place.zoom, paint, weigh],
  );
  const isLayers = place.view === "layers";
  return (
    <ul class="legend" aria-label="Legend">
      {(isLayers && place.overlay === "none" ? [] : mix).map(([swatch]) => (
        <li key={swatch.label}>
          {swatch.pin ? <Pins swatches={[swatch]} /> : <i class={swatch.tone} />}
          {swatch.label}
        </li>
      ))}
      {isLayers && <li class="line">imports, unless a longer path implies it</li>}
      {isLayers && <li class="line upward">closes a cycle</li>}
      {/* They keep their room, since a taller legend would move the tiles between two clicks. */}
      <li class={`line uses ${place.selected ? "" : "unseen"}`}>it uses</li>
      <li class={`line used-by ${place.selected ? "" : "unseen"}`}>uses it</li>
    </ul>
  );
}
