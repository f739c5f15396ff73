// The lines that list the uses of a name, and the matches that no excerpt shows.
import { type CodeSymbol, type FoundUse, findEnclosing, fullNameOf } from "@project-map/code-graph";
import { takeWhile } from "../../fit-text.js";
import { codeOf } from "../../graph.js";
import { roleOf } from "../../links/describe-link.js";
import { idOfPlace } from "../../links/find-links.js";
import type { LinkPlace } from "../../links/link.js";
import { cutLine, toLine } from "../../plain-text.js";
import type { NamedLink } from "../places/find-linked.js";
import { countLines, type Matches } from "../places/find-matches.js";
import { isRoutine, rangeOf } from "../ranking/passages.js";
import { isProduct, type Search, toDeclaration } from "../search.js";
import type { LinkMatch, NameMatch, NameUse, PatternMatch } from "../types.js";
import type { NamedUsage, Plan } from "./plan.js";

/** In characters, for one list. */
export interface ListRoom {
  /** For naming each place. */
  readonly places: number;
  /** Lines are quoted as long as the list stays within this. */
  readonly quotes: number;
  /** The JSON has to fit too, in which a place takes many times the room. */
  readonly isJson: boolean;
}

export type IsShown = (path: string, line: number) => boolean;

const HEADING_SIZE = 40;
/** A note that a list was cut takes as much as its first places. */
const MIN_ROOM = 120;
/** `file:name` asks for code, and so does a list of many things. Their uses are quoted only if there are few. */
const FEW_USES = 6;
const MANY_THINGS = 4;
const MAX_DEFINITIONS = 12;
const MAX_TEXT_LENGTH = 110;
/** Of the matches in one file, at most this many are listed. */
const MAX_IN_FILE = 40;

/** The most places in one list. */
const MAX_PLACES = 400;
const FIELDS_IN_JSON = 70;

function sizeOfPlace({ path }: NameUse, before: NameUse | undefined, isJson = false): number {
  return isJson ? path.length + FIELDS_IN_JSON : 6 + (path === before?.path ? 0 : path.length + 2);
}

/** Every place that fits. Each is quoted, first to last, until the room for that is used up. */
async function fitPlaces(
  { graph, ranking }: Search,
  all: readonly NameUse[],
  room: ListRoom,
  isShown: IsShown,
  mayQuote: (use: NameUse) => boolean = () => true,
): Promise<NameUse[]> {
  const sizeOf = (use: NameUse, at: number): number => sizeOfPlace(use, all[at - 1], room.isJson);
  const listed = takeWhile(all.slice(0, MAX_PLACES), Math.max(MIN_ROOM, room.places), sizeOf);
  let left = listed.reduce((rest, use, at) => rest - sizeOf(use, at), room.quotes);
  const fitted: NameUse[] = [];
  for (const use of listed) {
    const { path, line, text: given } = use;
    const place = { ...use, text: undefined, ...(graph.isGenerated(path) && { generated: true as const }) };
    const file = !isShown(path, line) && left > 0 && mayQuote(use) ? await ranking.read(path) : undefined;
    const leftOut = file?.check(line);
    if (isShown(path, line)) fitted.push(place);
    else if (!file || leftOut) fitted.push({ ...place, text: "", leftOut: leftOut ?? "has no room" });
    else {
      // The file of a use has been parsed already, so its nested functions cost nothing.
      const symbols = given === undefined ? file.facts.symbols : await codeOf(graph).symbolsOf(path);
      const [symbol] = findEnclosing(symbols, line).filter(
        (each: CodeSymbol) => each.term === undefined || isRoutine(each),
      );
      const around = symbol && toLine(fullNameOf(symbol), MAX_TEXT_LENGTH);
      const whole = given ?? file.lines.slice(line).trim();
      const text = cutLine(whole.slice(0, 2 * MAX_TEXT_LENGTH), MAX_TEXT_LENGTH);
      left -= text.length + (around?.length ?? 0) + 6;
      fitted.push({ ...place, ...(around && { in: around }), text });
    }
  }
  return fitted;
}

function toNameUse({ path, line, in: around, definition, certain, through, kind, text }: FoundUse): NameUse {
  return {
    path,
    line,
    ...(around && { in: toLine(around, MAX_TEXT_LENGTH) }),
    certain,
    text,
    ...(through !== undefined && definition !== undefined && { through: toLine(through, MAX_TEXT_LENGTH) }),
    ...(kind === "override" && { override: true }),
  };
}

async function listUses(search: Search, usage: NamedUsage, room: ListRoom, isShown: IsShown): Promise<NameMatch> {
  const { name, declarations, uses, tests = [], symbol, level } = usage;
  const listed = await fitPlaces(search, uses.map(toNameUse), room, isShown);
  const inTests = await fitPlaces(search, tests.map(toNameUse), { ...room, quotes: 0 }, isShown);
  const all = [...declarations, ...(symbol?.namesakes ?? []).map(toDeclaration)];
  const definitions = all
    .slice(0, Math.max(MAX_DEFINITIONS, declarations.length))
    .map(({ path, symbol: own }) => ({ path, ...rangeOf(own) }));
  const more = uses.length - listed.length;
  return {
    name,
    definitions,
    ...(declarations.length === 0 && { ambiguous: true }),
    uses: [...listed, ...inTests.map((use) => ({ ...use, test: true as const }))],
    cut: usage.isCut || symbol?.isCut === true || more > 0 || definitions.length < all.length,
    ...(more > 0 && { more }),
    ...(usage.unlikely > 0 && { unlikely: usage.unlikely }),
    ...(level && { level }),
  };
}

async function listMatches(
  search: Search,
  { written, isLiteral, files }: Matches,
  room: ListRoom,
  isShown: IsShown,
): Promise<PatternMatch> {
  const unshown = files.map(({ path, lines }) => ({ path, lines: lines.filter((line) => !isShown(path, line)) }));
  const places: NameUse[] = [];
  for (const { path, lines } of unshown) {
    if (places.length > MAX_PLACES) break;
    places.push(...lines.slice(0, MAX_IN_FILE).map((line) => ({ path, line, certain: true })));
  }
  const hasProduct = files.some(({ path }) => isProduct(search, path));
  const others = await fitPlaces(search, places, room, isShown, ({ path }) => !hasProduct || isProduct(search, path));
  return {
    pattern: written,
    ...(isLiteral && { literal: true }),
    lines: countLines(files),
    files: files.length,
    others,
    more: countLines(unshown) - others.length,
  };
}

/** Without the lines that the name's own uses list. */
async function listLink(
  search: Search,
  link: NamedLink,
  names: readonly NameMatch[],
  room: ListRoom,
  isShown: IsShown,
): Promise<LinkMatch> {
  const { uses = [], definitions = [] } = names.find(({ name }) => name === link.of) ?? {};
  const listed = new Set(uses.map(idOfPlace));
  const isOwn = ({ path, line }: LinkPlace): boolean =>
    definitions.some((each) => each.path === path && each.start <= line && line <= each.end);
  const all = link.places.filter(
    (place) =>
      search.isWanted(place.path) &&
      !listed.has(idOfPlace(place)) &&
      !isOwn(place) &&
      !(link.of && roleOf(link, place).isBrief),
  );
  const brief = new Set(all.filter((place) => roleOf(link, place).isBrief || place.text === "").map(idOfPlace));
  // A field has many lines in each file, and the first shows what sort they are.
  for (const [at, place] of link.kind === "field" ? all.entries() : [])
    if (all[at - 1]?.path === place.path) brief.add(idOfPlace(place));
  const mayQuote = (use: NameUse): boolean =>
    !brief.has(idOfPlace(use)) && search.ranking.standingOf(use.path) !== "test";
  const fitted = await fitPlaces(
    search,
    all.map(({ leftOut: _, ...place }) => place),
    room,
    isShown,
    mayQuote,
  );
  const places = fitted.map((place, at) => ({ ...place, role: all[at]?.role as string }));
  return { ...link, places, more: all.length - places.length };
}

/** About what a list takes. */
export function sizeOfList(uses: readonly NameUse[], isJson: boolean): number {
  const sizeOf = (use: NameUse, at: number): number =>
    sizeOfPlace(use, uses[at - 1], isJson) + (use.text ? use.text.length + (use.in?.length ?? 0) + 6 : 0);
  return uses.reduce((sum, use, at) => sum + sizeOf(use, at), HEADING_SIZE);
}

/** The shortest list of uses goes first, so that what it leaves goes to the others. */
export async function listPlaces(
  search: Search,
  { usages, claims, matches: all, links: found }: Plan,
  room: ListRoom & { readonly matches: number },
  isShown: IsShown,
): Promise<{ names: NameMatch[]; links: LinkMatch[]; matches: PatternMatch[] }> {
  const names: NameMatch[] = [];
  const things = new Set(claims.map(({ file, name }) => name ?? file)).size;
  let spent = 0;
  for (const [served, usage] of usages.toSorted((a, b) => a.uses.length - b.uses.length).entries()) {
    const shareOf = (whole: number): number => (whole - spent) / (usages.length - served);
    const isBrief = usage.uses.length > FEW_USES && (usage.symbol?.isSelected || things >= MANY_THINGS);
    const own = { ...room, places: shareOf(room.places), quotes: isBrief ? 0 : shareOf(room.quotes) };
    // A link says more of a line than a match by name does.
    const ofLinks = new Set(found.flatMap(({ of, places }) => (of === usage.name ? places.map(idOfPlace) : [])));
    const uses = usage.uses.filter((use) => use.definition !== undefined || !ofLinks.has(idOfPlace(use)));
    const name = await listUses(search, { ...usage, uses }, own, isShown);
    names[usages.indexOf(usage)] = name;
    spent += sizeOfList(name.uses, room.isJson);
  }
  const links: LinkMatch[] = [];
  const forLink = { ...room, places: room.matches / found.length, quotes: room.matches / found.length };
  for (const link of found) links.push(await listLink(search, link, names, forLink, isShown));
  const linked = new Set(links.flatMap(({ places }) => places.map(idOfPlace)));
  const isListed: IsShown = (path, line) => isShown(path, line) || linked.has(idOfPlace({ path, line }));
  const matches: PatternMatch[] = [];
  const share = room.matches / all.length;
  for (const each of all)
    matches.push(await listMatches(search, each, { ...room, places: share, quotes: share }, isListed));
  return { names, links: links.filter(({ places, more }) => places.length + more > 0), matches };
}
