import type { JSX } from "preact";
import { findPackageImporters } from "../model/neighbours.js";
import { findTiesFrom, findTiesTo, type Tie } from "../model/ties.js";
import { type Node, nodesOf, shortLabelOf } from "../model/tree.js";
import { useScene } from "../scene.js";
import { countToMark, Declaration } from "./declaration.js";
import { KeyCard } from "./key-card.js";
import { List, NodeRow, Note } from "./parts.js";
import { RouteLists } from "./route-lists.js";

const FIRST_TESTS = 3;
const FIRST_PACKAGE_IMPORTERS = 3;

export function FilePanel(): JSX.Element {
  const { tree, place, subject, neighbours } = useScene();
  const { outlines, links } = tree.data;
  const outline = outlines[subject.id];
  const { doc, symbols = [], packages = [], note, isBundle } = outline ?? {};
  const lines = symbols.map(([, line]) => line);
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
      {isBundle && <Note text="It is too large to be read for requests, events and other links." />}
      {!outline && subject.language && <Note text={`${why} \`project-map outline\` lists its declarations.`} />}
      <KeyCard />
      <List title="Tests" items={nodesOf(tree, links[subject.id]?.tests)} first={FIRST_TESTS}>
        {row}
      </List>
      <RouteLists />
      <List title="Outline" items={symbols} first={countToMark(lines, place.line)}>
        {([, line, signature, reach, owner]) => (
          <Declaration text={signature} line={line} style={`${owner ? "member" : ""} ${reach ? "" : "private"}`} />
        )}
      </List>
      <List title="Imported by" tone="used-by" items={neighbours.usedBy.nodes}>
        {row}
      </List>
      <List title="Imports" tone="uses" items={neighbours.uses.nodes}>
        {row}
      </List>
      <List
        title={`Importers of ${shortLabelOf(subject.parent ?? subject)}`}
        note="They import the whole package, and need not use this file."
        items={findPackageImporters(subject)}
        first={FIRST_PACKAGE_IMPORTERS}
      >
        {row}
      </List>
      <List title="Linked from" items={findTiesTo(tree, subject)}>
        {tieRow}
      </List>
      <List title="Links to" items={findTiesFrom(tree, subject)}>
        {tieRow}
      </List>
      <List title="Packages" items={packages}>
        {(name) => <code>{name}</code>}
      </List>
    </>
  );
}
