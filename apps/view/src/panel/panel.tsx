import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Area } from "../model/areas.js";
import { addressOf, select, zoomTo } from "../model/place.js";
import { isDirectory, labelOf, shortLabelOf } from "../model/tree.js";
import { countOf, formatBytes } from "../model/wording.js";
import { useScene } from "../scene.js";
import { DirectoryPanel, LoosePanel } from "./directory-panel.js";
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

function LooseFiles({ area: { node, files } }: { readonly area: Area }): JSX.Element {
  const { place } = useScene();
  const bytes = files.reduce((sum, file) => sum + file.bytes, 0);
  return (
    <>
      {node.parent?.parent && <p class="above">{labelOf(node.parent)}</p>}
      <h1>{node.parent ? shortLabelOf(node) : "./"}*</h1>
      <p class="facts">
        {countOf(files.length, "code file")} directly in it · {formatBytes(bytes)}
        <a href={addressOf(select(place, node))}>The whole directory</a>
      </p>
      <OverlayStatus />
      <LoosePanel files={files} />
    </>
  );
}

export function Panel(): JSX.Element {
  const { place, subject, loose } = useScene();
  const panel = useRef<HTMLElement>(null);
  const isOverlay = place.overlay !== "none" && !place.selected;
  const topic = isOverlay ? place.overlay : `${subject.id} ${place.line} ${loose !== undefined}`;
  const hadFocus = panel.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    const element = panel.current as HTMLElement;
    element.scrollTo(0, 0);
    // On a phone the page scrolls and the panel does not. A tap on the picture leaves the page where it is.
    if (hadFocus || element.getBoundingClientRect().top < 0) element.scrollIntoView({ block: "start" });
    element.querySelector("mark")?.scrollIntoView({ block: "center" });
    // The link that was followed is gone, and the keyboard would start again from the top of the page.
    if (hadFocus && !element.contains(document.activeElement)) element.focus({ preventScroll: true });
  }, [topic, place.tab]);
  return (
    <aside id="panel" ref={panel} tabIndex={-1} aria-label="Details">
      <div key={topic}>{isOverlay ? <OverlayPanel /> : loose ? <LooseFiles area={loose} /> : <Subject />}</div>
    </aside>
  );
}
