// What is known of a value when the question is a string's text, and not its type.
import type { CallTerm } from "@project-map/source-facts";
import type { Declared, Site } from "../files/code-file.js";
import type { Resolver } from "../resolver/values.js";

/** Stands in a text for a part that is only known when the program runs. */
export const GAP = "\0";
/** Stands in a text for null, or for an argument that was left out. */
export const ABSENT = "\x01";

/** More alternatives than this are no knowledge. */
const MAX_ALTERNATIVES = 12;
const MAX_LENGTH = 1000;

/** An object of one of the repository's classes. Without a `call`, its constructor's arguments are unknown. */
export interface Instance {
  readonly kind: "instance";
  readonly site: Declared;
  readonly call?: Site<CallTerm>;
  readonly frame: Frame;
}

export type Known = (
  | { readonly kind: "text"; readonly text: string }
  | { readonly kind: "object" | "function" | "class"; readonly site: Declared; readonly frame: Frame }
  | { readonly kind: "list"; readonly items: readonly Site[]; readonly frame: Frame }
  /** What a call into another package gives, such as a client with its options. */
  | { readonly kind: "made"; readonly call: Site<CallTerm>; readonly frame: Frame }
  | Instance
  | { readonly kind: "nothing" | "unknown" }
) & {
  /** The literals and the fields' values that it was made from. */
  readonly from?: readonly Site[];
};

export type Text = Extract<Known, { kind: "text" }>;

/** Any one of these. */
export type Knowns = readonly Known[];

/** The arguments and the object that a body is read with. A parameter that is not `given` is unknown. */
export interface Frame {
  readonly given?: ReadonlyMap<Declared, () => Promise<Knowns>>;
  readonly self?: Known | undefined;
}

export interface Evaluator {
  readonly resolver: Resolver;
  evaluate(site: Site, frame: Frame): Promise<Knowns>;
}

export const NO_FRAME: Frame = {};
export const NOT_KNOWN: Knowns = [{ kind: "unknown" }];
export const NOTHING: Knowns = [{ kind: "nothing" }];

export function isText(value: Known): value is Text {
  return value.kind === "text";
}

export function textOf(text: string, ...from: Site[]): Knowns {
  return [{ kind: "text", text, from }];
}

export function isSomething({ kind }: Known): boolean {
  return kind !== "unknown" && kind !== "nothing";
}

export function through(values: Knowns, sites: readonly Site[] = []): Knowns {
  return sites.length === 0 ? values : values.map((value) => ({ ...value, from: [...sites, ...(value.from ?? [])] }));
}

function distinct(values: Knowns): Knowns {
  const keyOf = (value: Known): unknown => (isText(value) ? `"${value.text}` : isSomething(value) ? value : value.kind);
  const kept = [...new Map(values.map((value) => [keyOf(value), value])).values()];
  return kept.length > MAX_ALTERNATIVES ? NOT_KNOWN : kept;
}

/** The alternatives of all the items. One that was built from a missing value is a branch that is not taken. */
export async function anyOf<Item>(
  items: readonly Item[],
  find: (item: Item) => Promise<Knowns> | Knowns,
): Promise<Knowns> {
  const all: Known[] = [];
  for (const item of items) all.push(...(await find(item)));
  const taken = all.filter((value) => !isText(value) || !value.text.includes(ABSENT));
  return all.length === 0 ? NOT_KNOWN : distinct(taken.length > 0 ? taken : all);
}

function asText(value: Known): Text {
  return isText(value) ? value : { kind: "text", text: value.kind === "nothing" ? ABSENT : GAP };
}

/** Each way to write the parts one after the other. A part with too many alternatives becomes a gap. */
export function concatenate(parts: readonly Knowns[]): Knowns {
  let texts: Text[] = [{ kind: "text", text: "" }];
  for (const part of parts) {
    const given = distinct((part.some(isSomething) ? part.filter(({ kind }) => kind !== "nothing") : part).map(asText));
    const endings = (texts.length * given.length > MAX_ALTERNATIVES ? NOT_KNOWN : given).map(asText);
    texts = texts.flatMap(({ text, from = [] }) =>
      endings.map((end): Text => {
        const whole = text.endsWith(GAP) && end.text.startsWith(GAP) ? text + end.text.slice(1) : text + end.text;
        return { kind: "text", text: whole, from: [...new Set([...from, ...(end.from ?? [])])] };
      }),
    );
    if (texts.some(({ text }) => text.length > MAX_LENGTH)) return NOT_KNOWN;
  }
  return distinct(texts);
}
