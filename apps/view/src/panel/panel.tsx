import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { addressOf, zoomTo } from "../model/place.js";
import { isDirectory, labelOf, shortLabelOf } from "../model/tree.js";
import { countOf, formatBytes } from "../model/wording.js";
import { useScene } from "../scene.js";
import { DirectoryPanel } from "./directory-panel.js";
import { FilePanel } from "./file-panel.js";
import { OverlayPanel, OverlayStatus } from "./overlay-panel.js";

function Subject(): JSX.Element {
  const { place, subject } = useScene();
  const { parent, files, bytes, language, kind } = subject;
  const facts = isDirectory(subject) ? [countOf(files, "file")] : [language, kind];
  const zoom = isDirectory(subject) ? subject : parent;
  return (
    <>
      {parent?.parent && <p class="above">{labelOf(parent)}</p>}
      <h1>{parent ? shortLabelOf(subject) : subject.name}</h1>
      <p class="facts">
        {[...facts, formatBytes(bytes)].filter(Boolean).join(" · ")}
        {zoom && zoom !== place.zoom && (
          <a href={addressOf(zoom === subject ? zoomTo(place, zoom) : { ...place, zoom })}>Zoom in</a>
        )}
      </p>
      <OverlayStatus />
      {isDirectory(subject) ? <DirectoryPanel /> : <FilePanel />}
    </>
  );
}

export function Panel(): JSX.Element {
  const { place, subject } = useScene();
  const panel = useRef<HTMLElement>(null);
  const isOverlay = place.overlay !== "none" && !place.selected;
  const topic = isOverlay ? place.overlay : `${subject.id} ${place.line}`;
  const hadFocus = panel.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    panel.current?.scrollTo(0, 0);
    panel.current?.querySelector("mark")?.scrollIntoView({ block: "center" });
    // The link that was followed is gone, and the keyboard would start again from the top of the page.
    if (hadFocus) panel.current?.focus();
  }, [topic]);
  return (
    <aside id="panel" ref={panel} tabIndex={-1} aria-label="Details">
      <div key={topic}>{isOverlay ? <OverlayPanel /> : <Subject />}</div>
    </aside>
  );
}
