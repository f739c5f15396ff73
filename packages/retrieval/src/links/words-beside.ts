// What the words beside a string say of it, where no syntax tree does: in markup, in brackets and in a `case`.
import type { Taker } from "@project-map/code-graph";

export interface WordsBeside {
  /** A call, tag or attribute before the string, or a filter after it. */
  readonly takers: readonly Taker[];
  /** For a call: how far before the string its name starts. */
  readonly distance?: number;
}

/** `t(`, `ENV[`, `send(ctx, `, `task(name=` and `{% trans `. */
const CALL =
  /((?:[\w$]{1,40}(?:\??\.|::|->)){0,4})([\w$]{1,60})[!?]?(?: ?[([]\s*([^()[\]]{0,60},\s*)?| )(?:(\w+) ?(?::|=>?) ?)?$/;
const KEYWORD = /^(return|case|when|in|and|or|else)$/;
/** An attribute in markup, or a key in a Go field's tag. */
const ATTRIBUTE = /(?<![\w.-])([\w.-]+)(?:=[{"']?|:)$/;
const LABEL = /\b(\w+) ?[=:] ?$/;
/** A template's filter, or a method of the string. */
const FILTER = /^(?:\s*\|\s*|\.)(\w+)/;

const named = (name: string | undefined): Taker[] => (name ? [{ name, receiver: "", position: 0 }] : []);

export function isCompared(before: string, after = ""): boolean {
  return /(\b(case|when)|[=!]==?)\s*$/.test(before) || /^\s*[=!]==?/.test(after);
}

/** The tree of a macro's arguments has no labels. */
export const labelIn = (before: string): string | undefined => LABEL.exec(before)?.[1];

export function readWordsBeside(before: string, after: string, isMarkup: boolean): WordsBeside {
  const filter = named(FILTER.exec(after)?.[1]);
  const [whole = "", receiver = "", name = "", others, label] = CALL.exec(before) ?? [];
  const attribute = /[([]/.test(whole) ? undefined : ATTRIBUTE.exec(before)?.[1];
  if (attribute || !whole || KEYWORD.test(name))
    return { takers: [...filter, ...named(attribute ?? (isMarkup ? labelIn(before) : undefined))] };
  const call = { name, receiver: receiver.replace(/\W+/g, ".").slice(0, -1), position: others ? 1 : 0, label };
  return { takers: [...filter, call], distance: whole.length - receiver.length };
}
