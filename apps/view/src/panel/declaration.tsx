import type { JSX } from "preact";
import { PathText } from "../path-text.js";
import { useScene } from "../scene.js";

const FIRST_DECLARATIONS = 8;

/** How many rows a list shows at first, so that the marked one is among them. */
export function countToMark(lines: readonly number[], marked: number | undefined): number {
  return Math.max(FIRST_DECLARATIONS, lines.indexOf(marked ?? 0) + 4);
}

/** It is marked if the reader came for its line. */
export function Declaration({
  text,
  line,
  style,
  id,
}: {
  readonly text: string;
  readonly line: number;
  readonly style?: string;
  /** Tells it from others on its line. */
  readonly id?: string;
}): JSX.Element {
  const { place } = useScene();
  const shown = <PathText path={text} />;
  return (
    <>
      <code class={style}>
        {line === place.line && (!place.key || place.key === id) ? <mark>{shown}</mark> : shown}
      </code>
      <small>{line}</small>
    </>
  );
}
