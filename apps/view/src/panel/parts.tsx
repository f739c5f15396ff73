// What the panels are built of.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { addressOf, select } from "../model/place.js";
import { labelOf, type Node, shortLabelOf } from "../model/tree.js";
import { formatNumber } from "../model/wording.js";
import { PathText } from "../path-text.js";
import { useScene } from "../scene.js";

const FIRST_ROWS = 8;
const MORE_ROWS = 200;

interface ListProps<T> {
  readonly title: string;
  readonly items: readonly T[];
  readonly first?: number;
  readonly tone?: string;
  readonly note?: string;
  readonly children: (item: T) => ComponentChildren;
}

/** A titled list that shows its first rows, and more on request. An empty one is left out. */
export function List<T>({ title, items, first = FIRST_ROWS, tone, note, children }: ListProps<T>): JSX.Element | null {
  const [more, setMore] = useState(0);
  const list = useRef<HTMLUListElement>(null);
  // The keyboard goes on from the first new row, since the button has moved or is gone.
  useLayoutEffect(() => {
    const row = more > 0 ? list.current?.children[first + more - MORE_ROWS] : undefined;
    if (!(row instanceof HTMLElement)) return;
    const link = row.querySelector<HTMLElement>(":scope > a");
    if (!link) row.tabIndex = -1;
    (link ?? row).focus();
  }, [more]);
  if (items.length === 0) return null;
  const shown = items.length <= first + more + 2 ? items.length : first + more;
  return (
    <section aria-label={title}>
      <h2 class={tone}>
        {title} <span>{formatNumber(items.length)}</span>
      </h2>
      {note && <Note text={note} />}
      <ul class="rows" ref={list}>
        {items.slice(0, shown).map((item, at) => (
          <li key={at}>{children(item)}</li>
        ))}
      </ul>
      {shown < items.length && (
        <button type="button" onClick={() => setMore(more + MORE_ROWS)}>
          Show {formatNumber(Math.min(MORE_ROWS, items.length - shown))} more
        </button>
      )}
    </section>
  );
}

interface RowProps {
  readonly node: Node;
  readonly note?: string | undefined;
  readonly isShort?: boolean;
}

export function NodeRow({ node, note, isShort }: RowProps): JSX.Element {
  const { place } = useScene();
  const name = shortLabelOf(node);
  return (
    <>
      <a href={addressOf(select(place, node))}>
        {!isShort && (
          <span class="above">
            <PathText path={labelOf(node).slice(0, -name.length)} />
          </span>
        )}
        {name}
      </a>
      {note && <small>{note}</small>}
    </>
  );
}

/** One of our own sentences, in which backticks mark a command. */
export function Note({ text }: { readonly text: string }): JSX.Element {
  return <p class="note">{text.split("`").map((part, at) => (at % 2 ? <code key={at}>{part}</code> : part))}</p>;
}
