// The lists of an answer: where names are defined and used, and what patterns match.

import { groupBy, nameOf } from "@project-map/core-model";
import { quotePath } from "@project-map/renderer";
import { count } from "../../fit-text.js";
import { legendOf, roleOf, titleOf } from "../../links/describe-link.js";
import type { End } from "../../links/link.js";
import { toLine } from "../../plain-text.js";
import { formatQuote } from "../../quoting.js";
import type { Answer, ContextFile, LinkMatch, NameMatch, NameUse, PatternMatch } from "../types.js";

const MAX_TESTS = 3;

const isSure = ({ certain, through }: NameUse): boolean => certain || through !== undefined;
const lineOf = (use: NameUse): string => `${use.line}${isSure(use) ? "" : "?"}`;

const lineOfLinked = ({ line, certain }: NameUse): string => `${line}${certain ? "" : "?"}`;

const formatLines = (path: string, uses: readonly NameUse[], mark = lineOf): string =>
  `${quotePath(path)}:${uses.map(mark).join(",")}`;

function formatQuoted(use: NameUse, mark: typeof lineOf): string {
  const how = use.override ? " override" : use.through ? ` through ${use.through}` : "";
  return `  ${mark(use)}${how}${use.in ? ` in ${use.in}` : ""}${formatQuote(use)}`;
}

/** Quoted lines stand under their file's path. The others are only numbers. */
function formatPlaces(uses: readonly NameUse[], mark = lineOf): string[] {
  return [...groupBy(uses, ({ path }) => path)].flatMap(([path, own]) => {
    const bare = own.filter(({ leftOut }) => leftOut === "has no room");
    const quoted = own.filter(({ leftOut }) => leftOut !== "has no room").map((use) => formatQuoted(use, mark));
    const note = own[0]?.generated ? " (generated)" : "";
    if (quoted.length === 0) return [formatLines(path, bare, mark) + note];
    return [quotePath(path) + note, ...quoted, ...(bare.length > 0 ? [`  also ${bare.map(mark).join(", ")}`] : [])];
  });
}

/** A file that stands above goes by its name, if no other there has it. */
function formatShown(uses: readonly NameUse[], files: readonly ContextFile[], mark = lineOf): string {
  const isClear = (path: string): boolean => files.filter((file) => nameOf(file.path) === nameOf(path)).length === 1;
  const byFile = [...groupBy(uses, ({ path }) => path)];
  const places = byFile.map(([path, own]) => formatLines(isClear(path) ? nameOf(path) : path, own, mark));
  return uses.length > 0 ? ` ${places.join(", ")} (shown above)` : "";
}

function formatDefinitions({ name, definitions, ambiguous, cut }: NameMatch, files: readonly ContextFile[]): string[] {
  const unshown = definitions.filter(({ path, start, end }) =>
    files.every((file) => file.path !== path || !file.excerpts?.some((part) => part.start <= end && start <= part.end)),
  );
  const places = unshown.map(({ path, start, end }) => `${quotePath(path)}:${start}-${end}`).join(", ");
  if (ambiguous && places)
    return [`${name} has several definitions, so name its file or type: ${places}${cut ? ", …" : ""}`];
  return unshown.length > 0
    ? [`${name} is${unshown.length < definitions.length ? " also" : ""} defined at ${places}`]
    : [];
}

function formatUses(match: NameMatch, files: readonly ContextFile[]): string[] {
  const { name, uses, cut, more, unlikely, ambiguous } = match;
  const own = uses.filter(({ test }) => !test);
  const refs = `\`project-map refs ${name}\``;
  if (ambiguous) return [];
  if (own.length === 0 && !cut && !unlikely)
    return [`No use of ${name} was found${uses.length > 0 ? " outside tests" : ""}.`];
  const shown = formatShown(
    own.filter(({ text }) => text === undefined),
    files,
  );
  const rest = cut
    ? `Cut short${more ? ` by ${count(more, "use")} or more` : ""}: ${refs} lists all.`
    : unlikely && `${refs} also lists ${count(unlikely, "unlikely line")}.`;
  return [
    ...(own.length > 0 ? [`Uses of ${name}${own.every(isSure) ? "" : " (? is not certain)"}:${shown}`] : []),
    ...formatPlaces(own.filter(({ text }) => text !== undefined)),
    ...(rest ? [rest] : []),
  ];
}

/** The first tests of all names together, those that most names have first. */
export function formatTests(names: readonly NameMatch[]): string[] {
  const byFile = [
    ...groupBy(
      names.flatMap(({ uses }) => uses.filter(({ test }) => test)),
      ({ path }) => path,
    ),
  ];
  const best = byFile.sort(([, a], [, b]) => b.length - a.length).slice(0, MAX_TESTS);
  const places = best.map(([path, own]) => formatLines(path, own));
  return places.length > 0 ? [`Tests include ${places.join(", ")}`] : [];
}

/** A handler that only its route leads to is not said to have no use. */
export function formatName(match: NameMatch, { files, links = [] }: Answer): string[] {
  const isOnlyLinked = match.uses.every(({ test }) => test) && !match.cut && links.some(({ of }) => of === match.name);
  return [...formatDefinitions(match, files), ...(isOnlyLinked ? [] : formatUses(match, files))];
}

export function formatLink(link: LinkMatch, files: readonly ContextFile[]): string[] {
  const roles = [...groupBy(link.places, ({ role }) => role).values()].flatMap((places) => {
    const shown = formatShown(
      places.filter(({ text }) => text === undefined),
      files,
      lineOfLinked,
    );
    return [
      `${roleOf(link, places[0] as Pick<End, "role">).heading}:${shown}`,
      ...formatPlaces(
        places.filter(({ text }) => text !== undefined),
        lineOfLinked,
      ),
    ];
  });
  const rest = link.more > 0 ? [`Cut short by ${count(link.more, "line")}: \`project-map refs\` of it lists all.`] : [];
  return [[`${titleOf(link)}${legendOf(link.places)}.`, ...link.notes].join(" "), ...roles, ...rest];
}

export function formatMatches({ pattern, literal, lines, files, others, more }: PatternMatch): string[] {
  const written = literal ? `"${toLine(pattern, 80)}"` : `/${toLine(pattern, 80)}/`;
  if (lines === 0) return [`No line matches ${written}.`];
  const found = `${written} is on ${count(lines, "line")} in ${count(files, "file")}`;
  if (others.length + more === 0) return [`${found}, shown above.`];
  return [
    `${found}. Not shown above:`,
    ...formatPlaces(others),
    ...(more > 0 ? [`Cut short by ${count(more, "line")}: narrow the pattern, or the paths (--in) to search.`] : []),
  ];
}
