// How well routes fit a URL, and which fit best.

import type { Route } from "@project-map/core-model";
import type { PlacedRoute } from "../graph.js";
import { MAX_BASE_STEPS, type Pattern, patternsOf, type Step } from "./route-patterns.js";
import type { Url } from "./url.js";

export interface Fit {
  /** How many steps both sides spell out. */
  readonly spelt: number;
  /** How many of the route's fixed steps meet a part that the client fills in. */
  readonly guessed: number;
  /** How many of the route's first steps the URL lacks. */
  readonly lacking: number;
  /** How many of the URL's steps go to a prefix that is not known. */
  readonly swallowed: number;
  readonly takesRest: boolean;
  /** Higher is better, and an earlier number outweighs all later ones. */
  readonly rank: readonly number[];
}

export interface Match extends Fit {
  readonly placed: PlacedRoute;
}

/** Where a rank counts the steps that one side lacks. */
const DISTANCE = 4;
const MIN_BASE_SHARE = 0.2;

type Meeting = "spelt" | "guessed" | "part" | "constrained" | "value" | "unknown";

/** Among routes with as many spelt steps, the one that is more exact further left wins. */
const EXACTNESS: Readonly<Record<Meeting, number>> = {
  spelt: 4,
  part: 3,
  constrained: 2,
  value: 1,
  guessed: 0,
  unknown: 0,
};

/** Whether the text is the parts with something between each two. */
function isFilled(parts: readonly string[], text: string, least: number): boolean {
  const [first = "", last = ""] = [parts[0], parts.at(-1)];
  let at = text.startsWith(first) ? first.length : -1;
  for (const part of parts.slice(1, -1)) {
    const found = at < 0 ? -1 : text.indexOf(part, at + least);
    at = found < 0 ? -1 : found + part.length;
  }
  return at >= 0 && text.endsWith(last) && at + least <= text.length - last.length;
}

function meet({ texts, accepts, isUnknown }: Step, step: string): Meeting | undefined {
  const [own = ""] = texts;
  if (texts.length === 1) {
    // What a client puts straight after a step is most often a query.
    if (step === own || step === `${own}*`) return "spelt";
    return step.includes("*") && isFilled(step.split("*"), own, 0) ? "guessed" : undefined;
  }
  if (isUnknown) return "unknown";
  if (texts.join("") !== "") return isFilled(texts, step, 1) ? "part" : step === "*" ? "guessed" : undefined;
  if (!accepts || step.includes("*")) return "value";
  return accepts(step) ? "constrained" : undefined;
}

function fitSteps(pattern: Pattern, url: Url, lacking: number, skipped: number): Fit | undefined {
  const [own, steps] = [pattern.steps.slice(lacking), url.steps.slice(skipped)];
  const rest = own.at(-1)?.isRest ? own.pop() : undefined;
  if (rest ? !(steps[own.length] ?? "").startsWith(rest.texts[0] ?? "") : steps.length !== own.length) return undefined;
  const meetings: Meeting[] = [];
  for (const [at, step] of own.entries()) {
    const meeting = steps[at] === undefined ? undefined : meet(step, steps[at]);
    if (!meeting) return undefined;
    meetings.push(meeting);
  }
  const count = (kind: Meeting): number => meetings.filter((meeting) => meeting === kind).length;
  const [spelt, guessed, swallowed] = [count("spelt"), count("guessed"), skipped + count("unknown")];
  const isVague = rest !== undefined || (spelt + count("part") === 0 && own.length > 0);
  if (spelt + count("part") === 0 && (lacking + swallowed + guessed > 0 || rest)) return undefined;
  if (guessed > 1 || (lacking > 0 && meetings[0] !== "spelt" && steps[0] !== "*")) return undefined;
  const rank = [
    -guessed,
    Number(url.base === "likely" || (lacking === 0 && !isVague)),
    spelt,
    Number(!rest),
    -lacking - swallowed,
    meetings.reduce((sum, meeting, at) => sum + EXACTNESS[meeting] / 5 ** at, 0),
    Number(pattern.hasClosingSlash === (url.hasClosingSlash ?? false)),
  ];
  return { spelt, guessed, lacking, swallowed, takesRest: rest !== undefined, rank };
}

function compare(a: Fit, b: Fit): number {
  const at = a.rank.findIndex((value, position) => value !== b.rank[position]);
  return at < 0 ? 0 : (b.rank[at] ?? 0) - (a.rank[at] ?? 0);
}

/** Undefined if the route does not serve the URL. Either side may lack a prefix that the other has. */
export function fitRoute(route: Route, url: Url): Fit | undefined {
  if (route.verb && url.verb && route.verb !== url.verb) return undefined;
  const fits: (Fit | undefined)[] = [];
  for (const pattern of patternsOf(route)) {
    fits.push(fitSteps(pattern, url, 0, 0));
    for (let cut = 1; cut <= MAX_BASE_STEPS; cut++) {
      const isBase = pattern.steps.slice(0, cut).every(({ texts, isUnknown }) => texts.length === 1 || isUnknown);
      if (url.base !== "none" && isBase && cut < pattern.steps.length) fits.push(fitSteps(pattern, url, cut, 0));
      if (mayLackPrefix(route, pattern) && cut < url.steps.length) fits.push(fitSteps(pattern, url, 0, cut));
    }
  }
  return fits.filter((fit) => fit !== undefined).sort(compare)[0];
}

/** A path with an unknown part further on has a known start. */
function mayLackPrefix({ path, partial }: Route, { hasUnknownStart }: Pattern): boolean {
  return hasUnknownStart || (partial === true && !path.includes("…"));
}

/** Every route that fits, best first. */
export function matchRoutes(routes: readonly PlacedRoute[], url: Url): Match[] {
  return routes
    .flatMap((placed) => {
      const fit = fitRoute(placed.route, url);
      return fit ? [{ ...fit, placed }] : [];
    })
    .sort(compare);
}

export function bestOf(matches: readonly Match[]): Match[] {
  return matches.filter((match) => compare(match, matches[0] as Match) === 0);
}

/** How many of the URL's first steps the path spells out, from its own start. */
function countShared(pattern: Pattern | undefined, { steps }: Url): number {
  const differs = steps.findIndex((step, at) => pattern?.steps[at]?.texts.join("*") !== step);
  return differs < 0 ? steps.length : differs;
}

/**
 * An unknown prefix is one value for all the routes below it. So it has not taken steps of the URL that other routes
 * spell out after it.
 */
function swallowsTooMuch({ placed, swallowed }: Match, routes: readonly PlacedRoute[], url: Url): boolean {
  if (swallowed === 0 || !patternsOf(placed.route)[0]?.hasUnknownStart) return false;
  return routes.some(({ route }) => {
    const [pattern] = patternsOf(route);
    return pattern?.hasUnknownStart && countShared(pattern, url) > swallowed - Number(route.unread === true);
  });
}

/** A client's base is a prefix that many routes share, so a rare one ranks below them even if it is shorter. */
function weighBase(match: Match, routes: readonly PlacedRoute[]): Match {
  const baseOf = ({ route }: PlacedRoute): string => route.path.split("/", match.lacking + 1).join("/");
  const base = baseOf(match.placed);
  const sharing = routes.filter((placed) => baseOf(placed) === base);
  if (sharing.length >= MIN_BASE_SHARE * routes.length) return match;
  return { ...match, rank: match.rank.map((value, at) => (at === DISTANCE ? value - MAX_BASE_STEPS : value)) };
}

/** The routes that were read and may serve the URL, best first. One gives way to an unread router that fits better. */
export function matchRead(routes: readonly PlacedRoute[], url: Url): Match[] {
  const all = matchRoutes(routes, url)
    .map((match) => (match.lacking > 0 ? weighBase(match, routes) : match))
    .sort(compare);
  // Where a whole route has the very path under another verb, the prefix is that route's and not a stray router's.
  const isStray = ({ swallowed, placed }: Match): boolean => swallowed > 0 && !placed.route.unread;
  const withAnyVerb = all.some(isStray) ? matchRoutes(routes, { ...url, verb: undefined }) : [];
  const isTaken = (stray: Match): boolean =>
    withAnyVerb.some(
      ({ placed, lacking, spelt }) => !placed.route.partial && lacking === 0 && spelt >= stray.spelt + stray.swallowed,
    );
  const matches = all.filter((match) => !isStray(match) || !isTaken(match));
  const unread = matches.find(({ placed, lacking, guessed }) => placed.route.unread && lacking + guessed === 0);
  const givesWay = ({ spelt, lacking }: Match): boolean =>
    unread !== undefined && (spelt < unread.spelt || (lacking > 0 && url.base !== "likely" && unread.swallowed === 0));
  return matches.filter(
    (match) => !match.placed.route.unread && !givesWay(match) && !swallowsTooMuch(match, routes, url),
  );
}

export function isExact(match: Match | undefined): boolean {
  return match !== undefined && !match.takesRest && match.guessed === 0 && match.spelt > 0;
}

/**
 * The best of the matches, and after them the operations of an OpenAPI file where there is no match, or where they
 * spell out more of the URL than a match that is not exact does.
 */
export function chooseServing(url: Url, matches: readonly Match[], standIns: readonly PlacedRoute[]): Match[] {
  const [best, [first]] = [bestOf(matches), matches];
  const described = isExact(first) ? [] : bestOf(matchRoutes(standIns, url));
  return [...best, ...described.filter(({ spelt }) => !first || spelt > first.spelt)];
}
