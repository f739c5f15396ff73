// Where code has a key as a string, and what it does with that string. A search of the text proposes each place, and the
// syntax tree tells of comments, calls and constants.
import {
  type Declaration,
  findWord,
  fullNameOf,
  openValues,
  type Surroundings,
  type Taker,
} from "@project-map/code-graph";
import { Lines, once, splitWords } from "@project-map/core-model";
import { catalogOf, kindOf, withoutEscapes } from "@project-map/source-facts";
import { codeOf, type Graph } from "../graph.js";
import { perGraph } from "../per-graph.js";
import type { LineRange } from "./link.js";
import { isCompared, labelIn, readWordsBeside } from "./words-beside.js";

export interface Mention extends Surroundings {
  readonly path: string;
  readonly line: number;
  /** It is a `case`, or one side of a test for equality. */
  readonly isCompared: boolean;
  /** The constant or the pattern that stands there in place of the key. */
  readonly through?: string;
  /** It only may be the key. */
  readonly isGuess?: boolean;
}

/** A text, and where in its file it starts. For a string, that is after the quote. */
export interface Written {
  readonly text: string;
  readonly at: number;
}

const NEARBY = 120;
const QUOTES = ['"', "'", "`"];
const STRINGS = QUOTES.map((quote) => new RegExp(String.raw`${quote}((?:\\.|[^${quote}\\\n]){1,200})${quote}`, "g"));
const HAS_SYMBOLS = /\.(rb|rake|erb|haml|slim|jbuilder|builder|rsb|exs?|h?eex)$/;
/** A wildcard, a value that is filled in, or the end of a string that something is added to. Then what is fixed again. */
const OPEN_END = /^(?:(\*\*|[#>])(?=["'`])|\*|[$#]?\{[^{}\n]{0,80}\}|\$\w+|%[sd]|(?=["'`]\s*[+.~]\s*[\w$(]))([\w.:-]*)/;
/** A constant that more files than this hold is not followed to its last use. */
const MAX_HOLDER_FILES = 300;

/** Documents, config values and the catalogs of translations use no key. */
export const isCode = perGraph(
  (graph, path): boolean => kindOf(path) !== "document" && !catalogOf(path) && graph.text(path).reading === "text",
);

const linesIn = once((content: { readonly text: string }) => new Lines(content.text));

export const linesOf = (graph: Graph, path: string): Lines => linesIn(graph.text(path));

export const lineAt = (graph: Graph, path: string, offset: number): number => linesOf(graph, path).lineAt(offset);

export const textBefore = (text: string, at: number): string => text.slice(Math.max(0, at - NEARBY), at);

/** The words of a call's name and of what stands before it, in lower case. */
export const wordsOf = ({ receiver, name }: Taker): string[] => splitWords(`${receiver} ${name}`);

/** The offsets at which a text stands, and is no part of a longer word. */
export function findWhole(text: string, wanted: string): number[] {
  const start = Math.max(0, wanted.search(/[\p{L}\p{N}_]/u));
  const core = /^.*[\p{L}\p{N}_]/su.exec(wanted.slice(start))?.[0] ?? wanted;
  return findWord(text, core).flatMap((at) => (text.startsWith(wanted, at - start) ? at - start : []));
}

/** Each place in the code that has a text, with its file's text and a little of what follows it. */
export async function* findInCode(
  graph: Graph,
  wanted: string,
): AsyncGenerator<Written & { path: string; after: string }> {
  for (const path of await graph.holding(wanted)) {
    await graph.pause();
    const { text } = isCode(graph, path) ? graph.text(path) : { text: "" };
    for (const at of findWhole(text, wanted))
      yield { path, text, at, after: text.slice(at + wanted.length, at + wanted.length + 3 * NEARBY) };
  }
}

/** What stands around the string that holds these offsets, whose quotes lie just outside them. Nothing in a comment. */
export async function readMention(graph: Graph, path: string, at: number, end: number): Promise<Mention | undefined> {
  const values = await openValues(codeOf(graph), path);
  if (values.isInComment(at)) return undefined;
  const { text } = graph.text(path);
  const [before, after] = [textBefore(text, at - 1), text.slice(end + 1, end + NEARBY)];
  const place = { path, line: lineAt(graph, path, at), isCompared: isCompared(before, after) };
  const inTree = values.aroundString(at) ?? { takers: [], keys: [] };
  const [first, ...outer] = inTree.takers;
  if (first) return { ...place, ...inTree, takers: [{ ...first, label: first.label ?? labelIn(before) }, ...outer] };
  if (inTree.holder || inTree.localUses) return { ...place, ...inTree };
  const { takers, distance = 0 } = readWordsBeside(before, after, kindOf(path) !== "source");
  // The tree knows what is done with `ENV["KEY"]`, though not that the string is its key.
  const around = values.aroundName(takers.at(-1)?.name ?? "", at - 1 - distance) ?? inTree;
  return { ...place, ...around, takers: [...takers, ...around.takers] };
}

/** Whether the characters are all of a string, or of a symbol in Ruby or Elixir. */
export function isWholeString(path: string, text: string, at: number, end: number): boolean {
  const quote = text[at - 1] ?? "";
  if (QUOTES.includes(quote)) return text[end] === quote || text.startsWith(`\\${quote}`, end);
  return quote === ":" && HAS_SYMBOLS.test(path) && !/[\w:]/.test(text[at - 2] ?? "") && !/[?!=]/.test(text[end] ?? "");
}

/** The strings in the code that are exactly this text. */
export const findMentions = perGraph(async (graph, key): Promise<Mention[]> => {
  const mentions: Mention[] = [];
  const escaped = ["'", '"'].map((quote) => key.replaceAll(quote, `\\${quote}`).replaceAll("\n", "\\n"));
  for (const spelling of new Set([key, ...escaped])) {
    for await (const { path, text, at } of findInCode(graph, spelling)) {
      const end = at + spelling.length;
      const mention = isWholeString(path, text, at, end) ? await readMention(graph, path, at, end) : undefined;
      if (mention) mentions.push(mention);
    }
  }
  return mentions;
});

/** The strings that have the start of a dotted key and leave its rest open: `order.*`, `order.${action}` or `"order." + action`. */
export async function findOpenEnded(graph: Graph, key: string): Promise<Mention[]> {
  const mentions: Mention[] = [];
  for (const { index } of key.matchAll(/(?<=\w{2})[.:_](?=\w)/g)) {
    const [start, rest] = [key.slice(0, index + 1), key.slice(index + 1)];
    for await (const { path, text, at, after } of findInCode(graph, start)) {
      const open = OPEN_END.exec(after);
      if (!open || !QUOTES.includes(text[at - 1] ?? "")) continue;
      const [whole, anyDepth, tail = ""] = open;
      // What is filled in is one step of the key, unless the pattern says otherwise.
      if (!rest.endsWith(tail) || (!anyDepth && /[.:]/.test(rest.slice(0, rest.length - tail.length)))) continue;
      const mention = await readMention(graph, path, at, at + start.length + whole.length);
      if (mention)
        mentions.push({
          ...mention,
          through: whole.includes("*") || anyDepth ? start + whole : `${start}…${tail}`,
          isGuess: true,
        });
    }
  }
  return mentions;
}

async function readName(graph: Graph, path: string, name: string, at: number): Promise<Mention> {
  const { text } = graph.text(path);
  const around = (await openValues(codeOf(graph), path)).aroundName(name, at) ?? { takers: [], keys: [] };
  const before = textBefore(text, at).replace(/[\w.:]*$/, "");
  return { path, line: lineAt(graph, path, at), isCompared: isCompared(before), ...around };
}

/** The uses of a declaration that stands for a key. */
export async function findHolderUses(graph: Graph, holder: Declaration): Promise<Mention[]> {
  const { uses } = await codeOf(graph).findUses([holder], { maxFiles: MAX_HOLDER_FILES });
  const mentions: Mention[] = [];
  for (const { path, line, certain, kind, definition, through } of uses) {
    // A call through an interface is made for every event, and not for this one.
    if (kind !== "code" || definition === undefined || (through !== undefined && !certain)) continue;
    const lines = linesOf(graph, path);
    const [column = 0] = findWord(lines.slice(line), holder.symbol.name);
    const mention = await readName(graph, path, holder.symbol.name, lines.offsetOf(line) + column);
    mentions.push({ ...mention, through: fullNameOf(holder.symbol), isGuess: !certain });
  }
  return mentions;
}

/** The uses of the variable or constant that a mention is assigned to. */
export async function followHolder(graph: Graph, { path, holder, localUses = [] }: Mention): Promise<Mention[]> {
  const mentions = holder ? await findHolderUses(graph, holder) : [];
  for (const { name, at } of localUses) mentions.push({ ...(await readName(graph, path, name, at)), through: name });
  return mentions;
}

/** What may be a string on these lines. `readMention` tells whether it is one. */
export function listStrings(graph: Graph, path: string, { start, end }: LineRange): Written[] {
  const lines = linesOf(graph, path);
  const [offset, text] = [lines.offsetOf(start), lines.slice(start, Math.min(end, lines.count))];
  return STRINGS.flatMap((pattern) => [...text.matchAll(pattern)])
    .map(({ 1: inner = "", index }) => ({ text: withoutEscapes(inner), at: offset + index + 1 }))
    .sort((a, b) => a.at - b.at);
}
