import type { JSX } from "preact";
import type { Place } from "./model/place.js";
import { formatNumber } from "./model/wording.js";
import { useScene } from "./scene.js";
import { SearchBox } from "./search-box.js";
import { type Choice, Switch } from "./switch.js";

export function Header(): JSX.Element {
  const { tree, place } = useScene();
  const { stale, changes } = tree.data;
  const view = (label: string, view: Place["view"]): Choice => ({
    label,
    to: { ...place, view },
    isCurrent: place.view === view,
  });
  const overlay = (label: string, overlay: Place["overlay"], count = 0): Choice => ({
    label,
    to: { ...place, overlay, selected: undefined, line: undefined },
    isCurrent: place.overlay === overlay,
    badge: count > 0 ? formatNumber(count) : undefined,
  });
  const overlays = [
    overlay("Files", "none"),
    overlay("Agent’s view", "agent"),
    overlay("Stale", "stale", "findings" in stale ? Object.keys(stale.findings).length : 0),
    overlay("Changes", "changes", "changed" in changes ? changes.changed.length + changes.deleted.length : 0),
  ];
  return (
    <header>
      <Switch name="View" choices={[view("Treemap", "treemap"), view("Layers", "layers")]} />
      <Switch name="Overlay" choices={overlays} />
      <SearchBox />
    </header>
  );
}
