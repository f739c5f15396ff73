// From a request to the routes that it leads to, and whether it can lead nowhere else.

import { ABSENT, GAP, remember } from "@project-map/code-graph";
import { once, UNKNOWN_PART } from "@project-map/core-model";
import type { Graph, PlacedRoute } from "../../graph.js";
import { bestOf, type Match, matchRead } from "../match-routes.js";
import { withStandIns } from "../serving.js";
import { parseUrl, type Url } from "../url.js";
import type { Reading, Request } from "./request.js";

export interface Lead {
  readonly written: string;
  readonly url: Url;
  readonly certain: boolean;
  readonly routes: PlacedRoute[];
}

const HOST = /^(?:(?:\w+|\0):)?\/\/([^/]*)/;
const OWN_HOST =
  /^(localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\]|testserver|test|[\w.-]+\.(localhost|test))(:[\d\0]+)?\0?$/;
/** A part that the client fills in says little if it may be this many fixed steps. */
const MAX_GUESSES = 4;

const matchesOf = once((_graph: Graph) => new Map<string, Match[]>());

/** A page of a framework that routes by files. Its links are followed in the browser. */
function isPage({ route, operation }: PlacedRoute): boolean {
  return !operation && route.handler === undefined && route.line === 1 && route.verb === "GET";
}

export function isForeign({ text }: Reading): boolean {
  const host = HOST.exec(text)?.[1];
  return host !== undefined && /[a-z\d]/i.test(host.replace(/:.*/, "")) && !OWN_HOST.test(host);
}

interface Target {
  readonly url: Url;
  /** Something that is not known stands before the path. */
  readonly hasUnknownBase: boolean;
}

export function toTarget({ text, verb, isRooted }: Reading): Target | undefined {
  const [whole = ""] = text.replaceAll(ABSENT, GAP).split(/[?#](?![^{]*\})/);
  const [origin, host] = HOST.exec(whole) ?? [];
  const rest = whole.slice(origin?.length ?? 0).replace(/^(\.{1,2}\/)+/, "");
  const hasUnknownBase = host === undefined ? !whole.startsWith("/") : host.includes(GAP) && !/:\0$/.test(host);
  const url = /^(\w+:|\*)/.test(rest) ? undefined : parseUrl(`/${rest.replace(/^\0+/, "").replaceAll(GAP, "{}")}`);
  if (!url || (url.steps.length === 0 && whole !== "/")) return undefined;
  const base = hasUnknownBase || !(isRooted || origin) ? "likely" : origin ? "none" : undefined;
  return { url: { ...url, verb, base }, hasUnknownBase };
}

/** Whether the kind of request allows the match. A string that nothing sends has to look more like the route. */
function isPlausible(match: Match, { url, hasUnknownBase }: Target, kind: Request["kind"]): boolean {
  const { spelt, lacking, guessed, swallowed, placed, takesRest } = match;
  if (spelt === 0) return kind === "call" && url.steps.length === 0;
  if (kind === "call") return !isPage(placed) || lacking + guessed === 0;
  if (isPage(placed) || guessed > 0 || ((takesRest || swallowed > 0) && spelt < 2)) return false;
  if (hasUnknownBase) return url.steps.length >= 2 && (lacking === 0 || spelt >= 2);
  if (kind === "given" && lacking > 0) return url.steps.length >= 2;
  return lacking === 0;
}

/** Where neither the client's base nor the route's prefix is known, a route with a known prefix is as likely. */
function findPrefixed(first: Match | undefined, all: readonly Match[], url: Url): Match[] {
  if (!first?.placed.route.partial || first.lacking + first.swallowed > 0 || url.base !== "likely") return [];
  return bestOf(
    all.filter(({ lacking, spelt, guessed }) => lacking > 0 && spelt === first.spelt && guessed === first.guessed),
  );
}

async function leadOf(
  graph: Graph,
  reading: Reading,
  kind: Request["kind"],
  isTest: boolean,
): Promise<Lead | undefined> {
  const target = toTarget(reading);
  if (!target) return undefined;
  const { url, hasUnknownBase } = target;
  const all = remember(matchesOf(graph), JSON.stringify(url), () => matchRead(graph.routes(), url));
  // What is not sent, and is the path of a page, is a link to that page.
  if (
    kind !== "call" &&
    all.some(({ placed, lacking, guessed, spelt }) => isPage(placed) && spelt > 0 && lacking + guessed === 0)
  )
    return undefined;
  const plausible = all.filter((match) => isPlausible(match, target, kind));
  // A call asks for data, so a page gives way to an endpoint.
  const read = plausible.some(({ placed }) => !isPage(placed))
    ? plausible.filter(({ placed }) => !isPage(placed))
    : plausible;
  const fitting = (await withStandIns(graph, url, read)).filter((match) => isPlausible(match, target, kind));
  const best = [...fitting, ...findPrefixed(fitting[0], read, url)];
  const [first] = best;
  if (!first || (first.guessed > 0 && new Set(best.map(({ placed }) => placed.route.path)).size > MAX_GUESSES))
    return undefined;
  const hasRival =
    url.base === "likely" &&
    (hasUnknownBase || !isTest) &&
    read.some(({ lacking, spelt, guessed }) => lacking > 0 && guessed === 0 && spelt >= first.spelt);
  const certain =
    (kind === "call" || kind === "link") &&
    best.length === 1 &&
    first.lacking + first.swallowed + first.guessed === 0 &&
    !first.placed.route.partial &&
    !hasRival &&
    // An unknown base may be another service's, and an unknown end may be further steps.
    !(hasUnknownBase && first.spelt < 2) &&
    !/[^*]\*$/.test(url.steps.at(-1) ?? "");
  const written =
    reading.text.split("?")[0]?.replaceAll(ABSENT, GAP).replaceAll(GAP, UNKNOWN_PART).replace(HOST, "") ?? "";
  return { written, url, certain, routes: best.map(({ placed }) => placed) };
}

/** One lead for each set of routes. Where a request has several, none is certain. */
export async function findLeads(graph: Graph, request: Request, isTest: boolean): Promise<Lead[]> {
  // A test's data is full of URLs that nothing sends.
  if (isTest && request.kind === "string") return [];
  for (const readings of [request.readings, request.plainly ?? []]) {
    const isElsewhere = readings.some(isForeign);
    const leads: Lead[] = [];
    for (const reading of readings) {
      // A setting whose default is another host names another host too.
      if (isElsewhere && (isForeign(reading) || reading.text.startsWith(GAP))) continue;
      const lead = await leadOf(graph, reading, request.kind, isTest);
      if (lead) leads.push(lead);
    }
    const kept = leads
      .sort((a, b) => Number(b.certain) - Number(a.certain))
      .filter(
        (lead, at) => !leads.slice(0, at).some(({ routes }) => lead.routes.every((route) => routes.includes(route))),
      );
    if (kept.length > 0 || isElsewhere)
      return kept.map((lead) => ({ ...lead, certain: lead.certain && kept.length === 1 }));
  }
  return [];
}
