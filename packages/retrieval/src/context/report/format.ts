// The answer as a person or a model reads it.
import { quotePath } from "@project-map/renderer";
import { toLine } from "../../plain-text.js";
import { formatQuote } from "../../quoting.js";
import type { Answer, ContextFile, Excerpt, NameMatch, NameUse, RelatedPlace, SymbolMatch } from "../types.js";

const UNSEARCHED: Readonly<Record<keyof NonNullable<Answer["unsearched"]>, string>> = {
  keys: "config or data (key names only)",
  secret: "secret",
  lock: "lock",
  minified: "minified",
  "too-large": "oversized",
  unreadable: "unreadable",
  symlink: "symlinked",
  binary: "binary",
};
const WITHHELD: typeof UNSEARCHED = {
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
function formatExcerpt({ start, end, text, in: around }: Excerpt): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${formatRange(start, end)}${around ? `, in ${toLine(around, 80)}` : ""}\n${fence}\n${text}\n${fence}`;
}

function formatSource({ excerpts = [], leftOut = [] }: ContextFile): string[] {
  return [...excerpts, ...leftOut]
    .sort((a, b) => a.start - b.start)
    .map((part) =>
      "text" in part ? formatExcerpt(part) : `${formatRange(part.start, part.end)} left out: ${part.reason}`,
    );
}

function formatWithSource(file: ContextFile, place: number): string {
  const { excerpts = [], outline = [], withheld } = file;
  const isShown = ({ line }: SymbolMatch): boolean => excerpts.some(({ start, end }) => start <= line && line <= end);
  const others = outline.length > 0 && !withheld ? [] : file.symbols.filter((symbol) => !isShown(symbol)).slice(0, 3);
  const isBare = excerpts.length === 0 && others.length === 0 && outline.length === 0;
  const notes = [
    file.lines !== undefined && `${file.lines} ${file.lines === 1 ? "line" : "lines"}`,
    withheld && WITHHELD[withheld],
    file.approximate && "declarations are approximate",
    others.length > 0 && `${withheld ? "keys" : excerpts.length > 0 ? "also" : "see"}: ${listSymbols(others)}`,
    isBare && !withheld && file.reason,
    excerpts.length + outline.length > 0 && file.tests.length > 0 && `tests: ${listPaths(file.tests)}`,
  ];
  return joinLines([
    [`${place + 1}. ${quotePath(file.path)}${isBare && file.line ? `:${file.line}` : ""}`, ...notes]
      .filter(Boolean)
      .join(" | "),
    ...formatSource(file),
    outline.length > 0 && `outline: ${listSymbols(outline)}${file.outlineCut ? ` and ${file.outlineCut} more` : ""}`,
  ]);
}

function formatUses(uses: readonly NameUse[]): string[] {
  const lineOf = ({ line, certain }: NameUse): string => `${line}${certain ? "" : "?"}`;
  return [...new Set(uses.map(({ path }) => path))].flatMap((path) => {
    const own = uses.filter((use) => use.path === path);
    const shown = own.filter(({ text }) => text === undefined).map(lineOf);
    return [
      `${quotePath(path)}${shown.length > 0 ? `: ${shown.join(", ")} (shown above)` : ""}`,
      ...own.flatMap((use) =>
        use.text === undefined ? [] : [`  ${lineOf(use)}${use.in ? ` in ${use.in}` : ""}${formatQuote(use)}`],
      ),
    ];
  });
}

/** `Cart:3, .add:9, .total:20`: a member leaves out an owner that has just been said. */
function listSymbols(symbols: readonly SymbolMatch[]): string {
  const shorten = (name: string, before = ""): string => {
    const owner = name.slice(0, Math.max(0, name.lastIndexOf(".")));
    return owner !== "" && `${before}.`.startsWith(`${owner}.`) ? name.slice(owner.length) : name;
  };
  return symbols.map(({ name, line }, at) => `${shorten(name, symbols[at - 1]?.name)}:${line}`).join(", ");
}

function formatName({ name, definitions, uses, cut }: NameMatch): string {
  const places = definitions.map(({ path, start, end }) => `${quotePath(path)}:${start}-${end}`);
  const legend = uses.some(({ certain }) => !certain) ? " (? matches by name alone)" : "";
  return joinLines([
    definitions.length > 1 && `${name} is defined at ${places.join(", ")}`,
    uses.length > 0 ? `Uses of ${name}${legend}:` : !cut && `No use of ${name} was found.`,
    ...formatUses(uses),
    cut && `Cut short: \`project-map refs ${name}\` lists all.`,
  ]);
}

function formatRelated(related: readonly RelatedPlace[]): string[] {
  const headingOf = ({ relation, of }: RelatedPlace): string => `${RELATIONS[relation]} ${of}`;
  return [...new Set(related.map(headingOf))].map((heading) => {
    const own = related.filter((place) => headingOf(place) === heading);
    const files = [...new Set(own.map(({ path }) => path))].map((path) => {
      const places = own.filter((place) => place.path === path);
      const named = places.flatMap(({ name, line }) => (name === undefined ? [] : [{ name, line }]));
      return named.length > 0 ? `${listSymbols(named)} in ${quotePath(path)}` : `${quotePath(path)}:${places[0]?.line}`;
    });
    return `${heading}: ${files.join("; ")}`;
  });
}

function formatGaps({ omitted, unmatched, unknown = [], unsearched, requestCutAt }: Answer): string {
  const counts = Object.entries(UNSEARCHED).flatMap(([cause, label]) => {
    const count = unsearched?.[cause as keyof typeof UNSEARCHED];
    return count ? [`${count} ${label}`] : [];
  });
  const absent = unmatched.filter((word) => !unknown.some(({ name }) => name.toLowerCase().includes(word)));
  return joinLines([
    ...unknown.map(
      ({ name, nearest, outside }) =>
        `${outside ? "Outside the root, so not read" : "Not found"}: ${toLine(name)}${nearest.length > 0 ? `. Nearest: ${listPaths(nearest)}` : ""}`,
    ),
    absent.length > 0 && `In no searched file: ${absent.join(", ")}`,
    omitted > 0 &&
      `${omitted} more ${omitted === 1 ? "match" : "matches"} left out: narrow the request or raise the budget.`,
    requestCutAt !== undefined && `Only the request's first ${requestCutAt} characters were read.`,
    unsearched && `Not searched: ignored files${counts.length > 0 ? `; ${counts.join(", ")}` : ""}.`,
  ]);
}

export function formatAnswer(answer: Answer): string {
  const { files, omitted, names, related = [] } = answer;
  if (files.length === 0 && omitted === 0) {
    const advice = "Try words that the code would use: a name, a flag or an error message.";
    return joinLines([`No file matches the request, of those searched. ${advice}`, formatGaps(answer)]);
  }
  const indexes = [...new Set(files.flatMap((file) => file.indexes))];
  const sections = names
    ? [
        files
          .map((file, at) => formatWithSource(file, at) + (file.excerpts?.length || file.leftOut ? "\n" : ""))
          .join("\n")
          .trimEnd(),
        ...names.map(formatName),
        joinLines([...formatRelated(related), formatGaps(answer)]),
      ]
    : [
        files.map(formatPointer).join("\n"),
        joinLines([indexes.length > 0 && `Indexes: ${listPaths(indexes)}`, formatGaps(answer)]),
      ];
  return sections.filter(Boolean).join("\n\n");
}
