import type { ViewBlock } from "@project-map/core/view";
import type { JSX } from "preact";
import { paintOverlay } from "../model/colours.js";
import { isProductCode, SUMMARISERS } from "../model/summaries.js";
import { isDirectory, type Node, nodesOf } from "../model/tree.js";
import { countOf } from "../model/wording.js";
import { useScene } from "../scene.js";
import { ChangesOfSubject, ChangesPanel } from "./changes-panel.js";
import { List, NodeRow, Note } from "./parts.js";

function Block({ block }: { readonly block: ViewBlock }): JSX.Element {
  const { tree } = useScene();
  const named = new Set(block.named);
  const unnamed = tree.nodes
    .filter((node) => isProductCode(node) && !named.has(node.id))
    .sort((a, b) => b.importers.length - a.importers.length);
  return (
    <>
      <List title="Code that it has to look up" items={unnamed} first={5}>
        {(node) => <NodeRow node={node} note={countOf(node.importers.length, "importer")} />}
      </List>
      <section aria-label="The block">
        <h2>The block, word for word</h2>
        <pre>{block.text}</pre>
      </section>
    </>
  );
}

function Findings({ dir }: { readonly dir: Node }): JSX.Element {
  const { stale } = useScene().tree.data;
  const findings = ("findings" in stale && stale.findings[dir.id]) || [];
  return (
    <>
      {findings.map((finding) => (
        <p key={finding} class="finding">
          {finding}
        </p>
      ))}
    </>
  );
}

/** All that the overlay has to say, while nothing is selected. */
export function OverlayPanel(): JSX.Element | null {
  const {
    tree,
    place: { overlay },
  } = useScene();
  if (overlay === "none") return null;
  const { block, stale, changes } = tree.data;
  const { title, headline, detail } = SUMMARISERS[overlay](tree);
  return (
    <>
      <p class="above">{title}</p>
      <h1>{headline}</h1>
      <Note text={detail} />
      {overlay === "agent" && "text" in block && <Block block={block} />}
      {overlay === "changes" && "changed" in changes && <ChangesPanel changes={changes} />}
      {overlay === "stale" && "findings" in stale && (
        <List title="Stale pairs" items={nodesOf(tree, Object.keys(stale.findings).map(Number))} first={20}>
          {(dir) => (
            <>
              <NodeRow node={dir} />
              <Findings dir={dir} />
            </>
          )}
        </List>
      )}
    </>
  );
}

/** What the overlay says of the selection. A stale pair is always pointed out. */
export function OverlayStatus(): JSX.Element | null {
  const { tree, place, subject, paint } = useScene();
  const { changes } = tree.data;
  if (place.overlay === "changes" && "changed" in changes && (!isDirectory(subject) || place.tab === "overview"))
    return <ChangesOfSubject changes={changes} />;
  if (isDirectory(subject))
    return place.overlay === "stale" || place.tab !== "overview" ? <Findings dir={subject} /> : null;
  // An overlay with nothing to show leaves the usual colours, which are no status.
  if (!paintOverlay(tree, place.overlay)) return null;
  const { label, tone } = paint(subject);
  return <p class={`status ${tone}`}>{label}</p>;
}
