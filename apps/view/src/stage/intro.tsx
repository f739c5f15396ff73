import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { nameOfArea } from "../model/main-areas.js";
import { addressOf, select } from "../model/place.js";
import { formatShare } from "../model/wording.js";
import { useScene } from "../scene.js";

const SHOWN_AREAS = 3;

/** The largest areas of the directory in view, for a phone, where the panel starts below the first screen. */
export function Intro(): JSX.Element | null {
  const { place, mainAreasOf } = useScene();
  const { zoom } = place;
  const areas = useMemo(() => mainAreasOf(zoom).slice(0, SHOWN_AREAS), [zoom, mainAreasOf]);
  if (areas.length === 0) return null;
  return (
    <div class="intro">
      <h2>Largest areas of code</h2>
      <ul>
        {areas.map((area) => (
          <li key={nameOfArea(area, zoom)}>
            <b>{formatShare(area.share)}</b>
            <p>
              <a href={addressOf(select(place, area.dir))}>{nameOfArea(area, zoom)}</a>{" "}
              {area.role ?? <small>{area.language}</small>}
            </p>
          </li>
        ))}
      </ul>
    </div>
  );
}
