import type { JSX } from "preact";
import { findTiesFrom, findTiesTo, type Tie } from "../model/ties.js";
import { type Node, nodesOf } from "../model/tree.js";
import { PathText } from "../path-text.js";
import { useScene } from "../scene.js";
import { List, NodeRow, Note } from "./parts.js";

const FIRST_DECLARATIONS = 8;

function Declaration({
  text,
  line,
  style,
}: {
  readonly text: string;
  readonly line: number;
  readonly style?: string;
}): JSX.Element {
  const { place } = useScene();
  const shown = <PathText path={text} />;
  return (
    <>
      <code class={style}>{line === place.line ? <mark>{shown}</mark> : shown}</code>
      <small>{line}</small>
    </>
  );
}

export function FilePanel(): JSX.Element {
  const { tree, place, subject, neighbours } = useScene();
  const { outlines, routes, links } = tree.data;
  const outline = outlines[subject.id];
  const { doc, symbols = [], packages = [], note } = outline ?? {};
  const served = routes[subject.id] ?? [];
  const firstOf = (items: readonly (readonly [string, number, ...unknown[]])[]): number =>
    Math.max(FIRST_DECLARATIONS, items.findIndex(([, line]) => line === place.line) + 4);
  const row = (node: Node): JSX.Element => <NodeRow node={node} />;
  const tieRow = ({ node, label }: Tie): JSX.Element => (
    <>
      <NodeRow node={node} />
      <p class="about">{label}</p>
    </>
  );
  const why = subject.isMapped
    ? "Its outline was left out to keep the page small."
    : "Its directory gets no pair, so its imports are not followed.";
  return (
    <>
      {doc && <p class="role">{doc}</p>}
      {note && <Note text={`Outline: ${note}.`} />}
      {!outline && subject.language && <Note text={`${why} \`project-map outline\` lists its declarations.`} />}
      <List title="Routes" items={served} first={firstOf(served)}>
        {([route, line, handler]) => (
          <>
            <Declaration text={route} line={line} />
            <p class="about">{handler}</p>
          </>
        )}
      </List>
      <List title="Outline" items={symbols} first={firstOf(symbols)}>
        {([, line, signature, isExported, owner]) => (
          <Declaration text={signature} line={line} style={`${owner ? "member" : ""} ${isExported ? "" : "private"}`} />
        )}
      </List>
      <List title="Imported by" tone="used-by" items={neighbours.usedBy.nodes}>
        {row}
      </List>
      <List title="Imports" tone="uses" items={neighbours.uses.nodes}>
        {row}
      </List>
      <List title="Linked from" items={findTiesTo(tree, subject)}>
        {tieRow}
      </List>
      <List title="Links to" items={findTiesFrom(tree, subject)}>
        {tieRow}
      </List>
      <List title="Tests" items={nodesOf(tree, links[subject.id]?.tests)}>
        {row}
      </List>
      <List title="Packages" items={packages}>
        {(name) => <code>{name}</code>}
      </List>
    </>
  );
}
