// An edit within a line may have to be repeated wherever the same few tokens stand, whatever else that line has.
import { remember } from "@project-map/code-graph";
import { findWhole, linesOf } from "../../links/mentions.js";
import type { Change } from "../read-change.js";
import type { Candidates } from "./candidates.js";
import type { Origin } from "./clue.js";

/** A line that has a piece of code which the change replaced elsewhere. */
export interface Fragment {
  readonly origin: Origin;
  readonly line: number;
  /** How many of the files that were read have it. */
  readonly among: number;
}

const TOKEN = /\w+|[^\w\s]|\s+/g;
/** In tokens: how much is kept before and after what was replaced, and how far a fragment runs from the first difference. */
const KEPT = { before: 3, after: 2, most: 6 };
const MIN_LENGTH = 7;
/** Lines that share fewer tokens at their ends are not one line, edited. */
const MIN_SHARED = 2;
const MAX = { hunks: 40, removed: 10, added: 20, lineLength: 300, fragments: 300 };

const tokensOf = (line: string): string[] => line.trim().slice(0, MAX.lineLength).match(TOKEN) ?? [];

/** How many tokens two lines share at their start and at their end. */
function compare(old: readonly string[], now: readonly string[]): { head: number; tail: number } {
  const most = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === now[head]) head++;
  while (head + tail < most && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  return { head, tail };
}

/** The part of an old line in which it differs from the most similar of the new ones, and the position of that one. */
function cutFragment(
  old: readonly string[],
  added: readonly (readonly string[])[],
): { text: string; at: number } | undefined {
  const [best] = added
    .map((now, at) => ({ ...compare(old, now), at }))
    .sort((a, b) => b.head + b.tail - a.head - a.tail);
  if (!best || best.head + best.tail < MIN_SHARED) return undefined;
  const end = Math.min(old.length - best.tail + KEPT.after, best.head + KEPT.most);
  const text = old
    .slice(Math.max(0, best.head - KEPT.before), end)
    .join("")
    .trim();
  return text.length >= MIN_LENGTH && /\w{3}/.test(text) ? { text, at: best.at } : undefined;
}

function listFragments(changes: readonly Change[]): Map<string, Origin> {
  const fragments = new Map<string, Origin>();
  for (const { path, hunks } of changes) {
    const written = hunks.flatMap(({ added }) => added).join("\n");
    for (const { line, added, removed } of hunks.slice(0, MAX.hunks)) {
      const news = added.slice(0, MAX.added).map(tokensOf);
      for (const old of removed.slice(0, MAX.removed)) {
        const cut = cutFragment(tokensOf(old), news);
        if (cut && fragments.size < MAX.fragments && !written.includes(cut.text))
          remember(fragments, cut.text, () => ({ path, line: line + cut.at }));
      }
    }
  }
  return fragments;
}

/** Returns, for each of the files that has one, its rarest fragment. */
export function scoreFragments(
  candidates: Candidates,
  changes: readonly Change[],
  paths: readonly string[],
): Map<string, Fragment> {
  const { graph } = candidates;
  const fragments = listFragments(changes);
  const rarest = new Map<string, Fragment>();
  for (const [fragment, origin] of fragments) {
    const places = paths.flatMap((path) => {
      const [at] = findWhole(graph.text(path).text, fragment);
      return at === undefined ? [] : { path, at };
    });
    for (const { path, at } of places) {
      candidates.add(path, "fragment", 1 / places.length ** 2 / Math.sqrt(fragments.size));
      if (places.length < (rarest.get(path)?.among ?? Number.POSITIVE_INFINITY))
        rarest.set(path, { origin, line: linesOf(graph, path).lineAt(at), among: places.length });
    }
  }
  return rarest;
}
