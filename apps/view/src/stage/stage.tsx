import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Size } from "../layout/geometry.js";
import { addressOf, type Place, zoomTo } from "../model/place.js";
import { trailOf } from "../model/tree.js";
import { useScene } from "../scene.js";
import { Intro } from "./intro.js";
import { LayersView } from "./layers-view.js";
import { Legend } from "./legend.js";
import { TreemapView } from "./treemap-view.js";

function Breadcrumbs(): JSX.Element {
  const { place } = useScene();
  return (
    <nav class="crumbs" aria-label="Breadcrumbs">
      {trailOf(place.zoom).map((dir) => (
        <a key={dir.id} href={addressOf(zoomTo(place, dir))} aria-current={dir === place.zoom}>
          {dir.name}
        </a>
      ))}
    </nav>
  );
}

function Settings(): JSX.Element {
  const { place, colouring, go } = useScene();
  return (
    <div class="settings">
      {place.overlay === "none" && (
        <select
          aria-label="Colour"
          value={colouring}
          onChange={({ currentTarget }) => go({ ...place, colour: currentTarget.value as Place["colour"] })}
        >
          <option value="kind">Colour by kind</option>
          <option value="language">Colour by language</option>
        </select>
      )}
      <select
        aria-label="Size"
        value={place.size}
        onChange={({ currentTarget }) => go({ ...place, size: currentTarget.value as Place["size"] })}
      >
        <option value="code">Size by code</option>
        <option value="bytes">Size by bytes</option>
        <option value="files">Size by files</option>
      </select>
    </div>
  );
}

export function Stage(): JSX.Element {
  const { place, tree } = useScene();
  const canvas = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const element = canvas.current as HTMLElement;
    new ResizeObserver(() => setSize({ width: element.clientWidth, height: element.clientHeight })).observe(element);
  }, []);
  const View = place.view === "layers" ? LayersView : TreemapView;
  return (
    <section class="stage" aria-label="Picture">
      <div class="bar">
        <Breadcrumbs />
        <span class="hint">Click to select, again to zoom in</span>
        {place.view === "treemap" && <Settings />}
      </div>
      {place.overlay === "none" && place.view === "treemap" && <Intro />}
      <div class="canvas" ref={canvas}>
        {tree.root.files === 0 ? <p class="empty">This project has no files.</p> : size && <View size={size} />}
      </div>
      <Legend />
      {tree.data.leftOut.length > 0 && (
        <p class="left-out">To stay small, this page leaves out {tree.data.leftOut.join("; ")}.</p>
      )}
    </section>
  );
}
