import type { JSX } from "preact";
import { findKey } from "../model/keys.js";
import { addressOf, select } from "../model/place.js";
import type { Node } from "../model/tree.js";
import { PathText } from "../path-text.js";
import { useScene } from "../scene.js";
import { List, Note } from "./parts.js";

const FIRST_LINES = 6;

/** The lines of the key that a search led to. It stays while the reader goes from one of them to the next. */
export function KeyCard(): JSX.Element | null {
  const { tree, place, subject } = useScene();
  const key = findKey(tree, subject, place.key);
  if (!key) return null;
  const [name, kind, groups] = key;
  return (
    <div class="key-card">
      <p>
        <span class="above">{kind}</span> <code>{name}</code>
      </p>
      {groups.map(([heading, ends]) => {
        const current = ends.findIndex(([file, line]) => file === subject.id && line === place.line);
        return (
          <List key={heading} title={heading} items={ends} first={Math.max(FIRST_LINES, current + 3)}>
            {(end) => {
              const [file, line, isCertain] = end;
              const node = tree.nodes[file] as Node;
              return (
                <>
                  <a href={addressOf(select(place, node, line, place.key))} aria-current={end === ends[current]}>
                    <PathText path={`${node.path}:${line}`} />
                  </a>
                  {!isCertain && <small>a guess</small>}
                </>
              );
            }}
          </List>
        );
      })}
      {kind === "translation" && (
        <Note text="Only lines that quote the whole key are listed. `project-map refs` also follows scopes, markup and keys that are put together." />
      )}
    </div>
  );
}
