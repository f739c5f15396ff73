import type { JSX } from "preact";
import type { Place } from "../model/place.js";
import { purposeOf, roleOf } from "../model/roles.js";
import { isDirectory, isWithin, type Node } from "../model/tree.js";
import { countOf, formatBytes } from "../model/wording.js";
import { useScene } from "../scene.js";
import { Switch } from "../switch.js";
import { ArtifactText } from "./artifact-text.js";
import { Glance } from "./glance.js";
import { MainAreas } from "./main-areas.js";
import { List, NodeRow, Note } from "./parts.js";

const TABS: Readonly<Record<Place["tab"], string>> = { overview: "Overview", index: "Index", map: "Map" };

function Neighbours(): JSX.Element {
  const { neighbours, covered } = useScene();
  // The layers leave tests out, so a dependency that only they have is marked.
  const row = (node: Node, imports: number, importers: readonly Node[]): JSX.Element => {
    const isByTests = importers.length > 0 && importers.every(({ kind }) => kind === "test");
    return <NodeRow node={node} note={`${countOf(imports, "import")}${isByTests ? ", by tests" : ""}`} />;
  };
  const findUsers = (group: Node): Node[] => covered.filter(({ imports }) => imports.some((to) => isWithin(to, group)));
  return (
    <>
      <List title="Uses" tone="uses" items={neighbours.uses.groups} first={6}>
        {([node, imports]) => row(node, imports, findUsers(node))}
      </List>
      <List title="Used by" tone="used-by" items={neighbours.usedBy.groups} first={6}>
        {([node, imports]) =>
          row(
            node,
            imports,
            neighbours.usedBy.nodes.filter((user) => isWithin(user, node)),
          )
        }
      </List>
    </>
  );
}

function Contents({ nodes }: { readonly nodes: readonly Node[] }): JSX.Element {
  const { tree, weigh } = useScene();
  return (
    <List title="Contents" items={nodes.toSorted((a, b) => weigh(b) - weigh(a))} first={14}>
      {(node) => (
        <>
          <NodeRow
            node={node}
            isShort
            note={isDirectory(node) ? countOf(node.files, "file") : formatBytes(node.bytes)}
          />
          <p class="about">{purposeOf(tree, node)}</p>
        </>
      )}
    </List>
  );
}

/** The files directly in a directory. Its role and its artifacts describe more than them. */
export function LoosePanel({ files }: { readonly files: readonly Node[] }): JSX.Element {
  return (
    <>
      <Contents nodes={files} />
      <Neighbours />
    </>
  );
}

function Overview(): JSX.Element {
  const { tree, subject, mainAreasOf } = useScene();
  return (
    <>
      <MainAreas areas={mainAreasOf(subject)} />
      {subject === tree.root && <Glance />}
      <Neighbours />
      <Contents nodes={subject.children} />
    </>
  );
}

function Artifact({ view }: { readonly view: "index" | "map" }): JSX.Element {
  const { tree, subject } = useScene();
  const { pairs, stale, leftOut } = tree.data;
  const text = pairs[subject.id]?.[view];
  if (text) return <ArtifactText text={text} />;
  if (!subject.isMapped)
    return (
      <Note text="This directory gets no pair, and the nearest one above describes it. `include` in the config brings it back." />
    );
  if ("reason" in stale) return <Note text={stale.reason} />;
  if (leftOut.length > 0 && !(subject.id in stale.findings))
    return <Note text={`This ${view} was left out to keep the page small. It lies in the directory itself.`} />;
  return (
    <Note text={`This directory's ${view} is missing or damaged. \`project-map validate --fix\` writes it again.`} />
  );
}

export function DirectoryPanel(): JSX.Element {
  const { tree, place, subject } = useScene();
  const role = roleOf(tree, subject);
  const tabs = (Object.keys(TABS) as Place["tab"][]).map((tab) => ({
    label: TABS[tab],
    to: { ...place, tab },
    isCurrent: place.tab === tab,
  }));
  return (
    <>
      {role && <p class="role">{role}</p>}
      <Switch name="Directory" choices={tabs} />
      {place.tab === "overview" ? <Overview /> : <Artifact view={place.tab} />}
    </>
  );
}
