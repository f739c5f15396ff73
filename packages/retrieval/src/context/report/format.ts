// The answer as a person or a model reads it.

import { nameOf } from "@project-map/core-model";
import { quotePath } from "@project-map/renderer";
import { count } from "../../fit-text.js";
import { toLine } from "../../plain-text.js";
import type { Answer, ContextFile, CutPart, Excerpt, RelatedPlace, SymbolMatch, UnknownName } from "../types.js";
import { formatLink, formatMatches, formatName, formatTests } from "./format-places.js";

type Cause = keyof NonNullable<Answer["unsearched"]>;

/** No reader expects a binary file to have been searched. */
const UNSEARCHED: Readonly<Record<Exclude<Cause, "binary">, string>> = {
  keys: "config or data (key names only)",
  secret: "secret",
  lock: "lock",
  minified: "minified",
  "too-large": "oversized",
  unreadable: "unreadable",
  symlink: "symlinked",
};
const WITHHELD: Readonly<Record<Cause, string>> = {
  keys: "config or data, so values are not shown",
  secret: "may hold secrets, so it is not shown",
  lock: "a lock file, not shown",
  minified: "minified, not shown",
  "too-large": "too large to search or show",
  unreadable: "cannot be read",
  symlink: "a symlink, not followed",
  binary: "not text",
};
const RELATIONS: Readonly<Record<RelatedPlace["relation"], string>> = {
  callee: "Callees of",
  caller: "Callers of",
  handler: "Handler of",
  listener: "Listeners of",
  template: "Template of",
};

const joinLines = (lines: readonly (string | false | undefined)[]): string => lines.filter(Boolean).join("\n");
const formatRange = (start: number, end: number): string => (start === end ? `line ${start}` : `lines ${start}-${end}`);
const listPaths = (paths: readonly string[]): string => paths.map(quotePath).join(", ");

function formatPointer(file: ContextFile, place: number): string {
  return joinLines([
    `${place + 1}. ${quotePath(file.path)}${file.line ? `:${file.line}` : ""}`,
    file.summary && `   about: ${file.summary}`,
    `   why: ${file.reason}`,
    file.symbols.length > 0 &&
      `   symbols${file.approximate ? " (approximate)" : ""}: ${file.symbols.map(({ name, line }) => `${name}:${line}`).join(", ")}`,
    file.tests.length > 0 && `   tests: ${listPaths(file.tests)}`,
  ]);
}

/** The fence is longer than any run of backticks in the source, which therefore cannot close it. */
function formatExcerpt({ start, end, text, in: around, stopsIn }: Excerpt, before: Excerpt | undefined): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  const shorten = (name: string): string => toLine(name.slice(name.lastIndexOf(".") + 1), 80);
  return joinLines([
    `${formatRange(start, end)}${around && around !== before?.in ? `, in ${shorten(around)}` : ""}`,
    `${fence}\n${text}\n${fence}`,
    stopsIn && `… ${shorten(stopsIn.name)} goes on to line ${stopsIn.end}`,
  ]);
}

function formatSource({ path, excerpts = [], leftOut = [], folded = [] }: ContextFile): string[] {
  const parts = [
    ...excerpts.map((excerpt, at) => ({ at: excerpt.start, text: formatExcerpt(excerpt, excerpts[at - 1]) })),
    ...leftOut.map(({ start, end, reason }) => ({ at: start, text: `${formatRange(start, end)} left out: ${reason}` })),
    ...folded.map(({ start, end }) => ({
      at: start,
      text: `${formatRange(start, end)} folded: data, shown for ${quotePath(nameOf(path))}:${start}-${end}`,
    })),
  ];
  return parts.sort((a, b) => a.at - b.at).map(({ text }) => text);
}

/** How much of a named file is shown. */
function describeShare({ excerpts = [], whole }: ContextFile, lines: number): string {
  const [first] = excerpts;
  if (first?.start === 1 && first.end === lines) return count(lines, "line");
  if (whole) return `${count(lines, "line")}${first?.start === 1 ? "" : ", all but its imports"}`;
  return excerpts.length > 0 ? `part of ${count(lines, "line")}` : count(lines, "line");
}

function formatWithSource(file: ContextFile, place: number, namesTests: boolean): string {
  const { excerpts = [], outline = [], withheld } = file;
  const isShown = ({ line }: SymbolMatch): boolean => excerpts.some(({ start, end }) => start <= line && line <= end);
  const others = outline.length > 0 && !withheld ? [] : file.symbols.filter((symbol) => !isShown(symbol)).slice(0, 2);
  const isBare = excerpts.length === 0 && others.length === 0 && outline.length === 0;
  const notes = [
    file.lines !== undefined && describeShare(file, file.lines),
    withheld && WITHHELD[withheld],
    file.approximate && "declarations are approximate",
    others.length > 0 && `${withheld ? "keys" : excerpts.length > 0 ? "also" : "see"}: ${listSymbols(others)}`,
    file.namesakes && `the path also fits ${listPaths(file.namesakes)}`,
    isBare && !withheld && file.lines === undefined && file.reason.split("; ")[0],
    namesTests && !isBare && file.tests.length > 0 && `tests: ${listPaths(file.tests.slice(0, 1))}`,
  ];
  return joinLines([
    [`${place + 1}. ${quotePath(file.path)}${isBare && file.line ? `:${file.line}` : ""}`, ...notes]
      .filter(Boolean)
      .join(" | "),
    ...formatSource(file),
    outline.length > 0 && `outline: ${listSymbols(outline)}${file.outlineCut ? ` and ${file.outlineCut} more` : ""}`,
  ]);
}

/** `Cart:3, .add:9, .total:20`: a member leaves out an owner that has just been said. */
function listSymbols(symbols: readonly SymbolMatch[]): string {
  const shorten = (name: string, before = ""): string => {
    const owner = name.slice(0, Math.max(0, name.lastIndexOf(".")));
    return owner !== "" && `${before}.`.startsWith(`${owner}.`) ? name.slice(owner.length) : name;
  };
  return symbols.map(({ name, line }, at) => `${shorten(name, symbols[at - 1]?.name)}:${line}`).join(", ");
}

function formatCut({ cut = [], callersCutAt }: Answer): string[] {
  const placeOf = ({ path, start, end, name }: CutPart): string =>
    `${quotePath(path)}:${start}-${end}${name ? ` (${toLine(name, 80)})` : ""}`;
  const listOf = (reason: CutPart["reason"]): string =>
    cut
      .filter((part) => part.reason === reason)
      .map(placeOf)
      .join(", ");
  const [past, unshown] = [listOf("is past the end"), listOf("has no room")];
  return [
    past && `Past the end of the file: ${past}`,
    unshown && `Cut for lack of room: ${unshown}. Ask for those lines, or raise the budget.`,
    callersCutAt === undefined
      ? ""
      : `Callers were cut after level ${callersCutAt}, which has too many. Name the ones to follow.`,
  ];
}

function formatRelated(related: readonly RelatedPlace[]): string[] {
  const headingOf = ({ relation, of }: RelatedPlace): string => `${RELATIONS[relation]} ${of}`;
  return [...new Set(related.map(headingOf))].map((heading) => {
    const own = related.filter((place) => headingOf(place) === heading);
    const files = [...new Set(own.map(({ path }) => path))].map((path) => {
      const places = own.filter((place) => place.path === path);
      const named = places.flatMap(({ name, line }) => (name === undefined ? [] : [{ name, line }]));
      return named.length > 0
        ? `${listSymbols(named)} in ${quotePath(path)}`
        : `${quotePath(path)}:${places.map(({ line }) => line).join(",")}`;
    });
    return `${heading}${own[0]?.relation.startsWith("call") ? " include" : ":"} ${files.join("; ")}`;
  });
}

function formatUnknown(
  { name, nearest, outside, excluded, in: home }: UnknownName,
  files: readonly ContextFile[],
): string {
  const place = outside ? "Outside the root, so not read" : excluded ? "Outside the paths to search" : "Not found";
  const isShown = files.some(({ path, excerpts = [] }) => path === nearest[0] && excerpts.length > 0);
  const offer =
    nearest.length > 0
      ? `. Nearest: ${toLine(nearest.join(", "))}${isShown && nearest.length === 1 ? " (shown above)" : ""}`
      : "";
  return `${place}${home ? ` in ${quotePath(home)}` : ""}: ${toLine(name)}${offer}`;
}

function formatGaps({
  files,
  omitted,
  unmatched,
  unknown = [],
  unsearched,
  within,
  namesCutAt,
  requestCutAt,
}: Answer): string {
  const counts = Object.entries(UNSEARCHED).flatMap(([cause, label]) => {
    const amount = unsearched?.[cause as keyof typeof UNSEARCHED];
    return amount ? [`${amount} ${label}`] : [];
  });
  const absent = unmatched.filter((word) => !unknown.some(({ name }) => name.toLowerCase().includes(word)));
  return joinLines([
    ...unknown.map((guess) => formatUnknown(guess, files)),
    absent.length > 0 && `In no searched file: ${absent.join(", ")}`,
    omitted > 0 &&
      `${omitted} more ${omitted === 1 ? "match" : "matches"} left out: narrow the request or raise the budget.`,
    namesCutAt !== undefined && `Only the first ${namesCutAt} names and paths were looked up.`,
    requestCutAt !== undefined && `Only the request's first ${requestCutAt} characters were read.`,
    unsearched &&
      `Not searched: ${within ? `anything outside ${listPaths(within)}; ` : ""}ignored files${counts.length > 0 ? `; ${counts.join(", ")}` : ""}.`,
  ]);
}

export function formatAnswer(answer: Answer): string {
  const { files, omitted, names, related = [], links = [], matches = [] } = answer;
  if (files.length === 0 && omitted === 0 && matches.length === 0) {
    const advice = "Try words that the code would use: a name, a flag or an error message.";
    return joinLines([`No file matches the request, of those searched. ${advice}`, formatGaps(answer)]);
  }
  const indexes = [...new Set(files.flatMap((file) => file.indexes))];
  const sections = names
    ? [
        files
          .map(
            (file, at) =>
              formatWithSource(file, at, at === 0 && !names.some(({ uses }) => uses.some(({ test }) => test))) +
              (file.excerpts?.length || file.leftOut ? "\n" : ""),
          )
          .join("\n")
          .trimEnd(),
        joinLines([
          ...names.flatMap((name) => formatName(name, answer)),
          ...links.flatMap((link) => formatLink(link, files)),
          ...matches.flatMap(formatMatches),
        ]),
        joinLines([...formatCut(answer), ...formatTests(names), ...formatRelated(related), formatGaps(answer)]),
      ]
    : [
        files.map(formatPointer).join("\n"),
        joinLines([indexes.length > 0 && `Indexes: ${listPaths(indexes)}`, formatGaps(answer)]),
      ];
  return sections.filter(Boolean).join("\n\n");
}
