// What `impact` says, in its order.
import type { ViewChanges, ViewImpact, ViewRemark } from "@project-map/core/view";
import type { JSX } from "preact";
import { type ChangeGroup, groupChanges } from "../model/changes.js";
import { nodesOf } from "../model/tree.js";
import { countOf } from "../model/wording.js";
import { PathText } from "../path-text.js";
import { useScene } from "../scene.js";
import { List, NodeRow, Note } from "./parts.js";

/** In a guess's reason, backticks mark a name. */
function Words({ text }: { readonly text: string }): JSX.Element {
  return <>{text.split(/`([^`]+)`/).map((part, at) => (at % 2 ? <code key={at}>{part}</code> : part))}</>;
}

function Remark({ remark: [id, text, line] }: { readonly remark: ViewRemark }): JSX.Element {
  const { tree } = useScene();
  return (
    <>
      {nodesOf(tree, [id]).map((node) => (
        <NodeRow key={id} node={node} note={line ? `line ${line}` : undefined} />
      ))}
      {text && (
        <p class="reason">
          <Words text={text} />
        </p>
      )}
    </>
  );
}

function Remarks({ group: { title, remarks, first } }: { readonly group: ChangeGroup }): JSX.Element {
  return (
    <List title={title} items={remarks} first={first}>
      {(remark) => <Remark remark={remark} />}
    </List>
  );
}

function Notes({ texts }: { readonly texts: readonly string[] }): JSX.Element {
  return (
    <>
      {texts.map((text) => (
        <Note key={text} text={text} />
      ))}
    </>
  );
}

function listLimits({ doubtful, limits }: ViewImpact): string[] {
  const unlisted = `Not shown: ${countOf(doubtful, "further file")} that only a match of names leads to. \`project-map impact --json\` lists all.`;
  return [...limits, ...(doubtful > 0 ? [unlisted] : [])];
}

export function ChangesPanel({ changes }: { readonly changes: ViewChanges }): JSX.Element {
  const { deleted, impact } = changes;
  const groups = groupChanges(changes);
  return (
    <div class="changes">
      <Remarks group={groups.broken} />
      <Notes texts={impact?.check ?? []} />
      <Remarks group={groups.changed} />
      <List title="Deleted" items={deleted}>
        {([path, text]) => (
          <>
            <span>
              <PathText path={path} />
            </span>
            {text && <p class="reason">{text}</p>}
          </>
        )}
      </List>
      <Remarks group={groups.companions} />
      <List title="Run, from the root" items={impact?.commands ?? []}>
        {(command) => <code class="command">{command}</code>}
      </List>
      <Remarks group={groups.commanded} />
      <Remarks group={groups.withoutCommand} />
      <Remarks group={groups.furtherTests} />
      {groups.furtherTests.remarks.length > 0 && (
        <Note text="No command was sought for the further tests. They run only where one above runs their whole suite or package." />
      )}
      <Remarks group={groups.near} />
      <Remarks group={groups.far} />
      {impact && <Notes texts={listLimits(impact)} />}
    </div>
  );
}

/** All that is said of the selected file, or of the files in the selected directory. */
export function ChangesOfSubject({ changes }: { readonly changes: ViewChanges }): JSX.Element {
  const { subject, covered } = useScene();
  const ids = new Set(covered.map(({ id }) => id));
  const groups = Object.values(groupChanges(changes))
    .map((group) => ({ ...group, remarks: group.remarks.filter(([id]) => ids.has(id)) }))
    .filter(({ remarks }) => remarks.length > 0);
  if (groups.length === 0) return <p class="status grey">not known to be affected</p>;
  return (
    <div class="changes">
      {groups.map((group) =>
        subject.kind === "directory" ? (
          <Remarks key={group.title} group={{ ...group, first: 3 }} />
        ) : (
          group.remarks.map(([, text, line]) => (
            <p key={`${group.title} ${line} ${text}`} class={`status ${group.swatch.tone}`}>
              <b>{group.swatch.label}</b>
              {line && `, line ${line}`}
              {text && ": "}
              <Words text={text} />
            </p>
          ))
        ),
      )}
    </div>
  );
}
