import type { Edit } from "@project-map/code-graph";
import { once } from "@project-map/core-model";
import type { Graph } from "../../graph.js";
import type { LineRange } from "../../links/link.js";
import { findWhole, isCode, linesOf } from "../../links/mentions.js";

/** The tree after and before a change. */
export interface States {
  readonly now: Graph;
  readonly earlier: Graph;
  /** By path, deleted files included. */
  readonly edits: ReadonlyMap<string, Edit>;
  /** A check adds the files that may be broken, and that it leaves unread because of a limit. */
  readonly unchecked: Set<string>;
}

/** Counts as unchecked the code that has one of the words, in which something past a limit may be used. */
export async function leaveUnchecked({ now, unchecked }: States, words: Iterable<string>): Promise<void> {
  for (const word of new Set(words)) {
    await now.pause();
    for (const path of await now.holding(word))
      if (!unchecked.has(path) && isCode(now, path) && now.text(path).text.includes(word)) unchecked.add(path);
  }
}

interface Written {
  readonly path: string;
  readonly range: LineRange;
  readonly text: string;
}

/** The lines that the change wrote, in the files that hold code or markup. */
export const listWritten = once(({ now, edits }: States): readonly Written[] =>
  [...edits.values()].flatMap(({ path, added }) =>
    isCode(now, path)
      ? added.map((range) => ({ path, range, text: linesOf(now, path).slice(range.start, range.end) }))
      : [],
  ),
);

/** Whether some file had the text before the change. A key that was written then, and not defined, is not this change's doing. */
export async function wasWritten(
  { earlier }: States,
  text: string,
  isKey: (before: string, after: string) => boolean,
): Promise<boolean> {
  return (await earlier.holding(text)).some((path) => {
    const whole = earlier.text(path).text;
    return findWhole(whole, text).some((at) =>
      isKey(whole.slice(Math.max(0, at - 8), at), whole.slice(at + text.length, at + text.length + 1)),
    );
  });
}

export const isQuoted = (before: string, after: string): boolean => /["'`:]$/.test(before) && !/[\w./-]/.test(after);
