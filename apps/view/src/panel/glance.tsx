import type { JSX } from "preact";
import { addressOf } from "../model/place.js";
import { type Overlay, SUMMARISERS } from "../model/summaries.js";
import { useScene } from "../scene.js";
import { Note } from "./parts.js";

/** What each overlay would show, as links to them. */
export function Glance(): JSX.Element {
  const { tree, place } = useScene();
  // Without maps, the first card already says so.
  const overlays: Overlay[] = "reason" in tree.data.stale ? ["agent", "changes"] : ["agent", "stale", "changes"];
  return (
    <div class="glance">
      {overlays.map((overlay) => {
        const { title, headline, detail, tone } = SUMMARISERS[overlay](tree);
        return (
          <a key={overlay} class={tone} href={addressOf({ ...place, overlay, selected: undefined })}>
            <small>{title}</small>
            <b>{headline}</b>
            {overlay === "agent" && <Note text={detail} />}
          </a>
        );
      })}
    </div>
  );
}
