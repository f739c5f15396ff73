// What can be said of a URL that no route serves.

import type { Graph, PlacedRoute } from "../graph.js";
import { matchRoutes } from "./match-routes.js";
import { patternsOf } from "./route-patterns.js";
import { matchServing } from "./serving.js";
import { standInsOf } from "./stand-ins.js";
import type { Url } from "./url.js";

export interface NearRoutes {
  /** Routers that were not read, and whose prefix is known and fits the URL. */
  readonly under: PlacedRoute[];
  /** Routers that were not read, and whose prefix is not known or does not fit. */
  readonly unread: PlacedRoute[];
  readonly otherVerbs: PlacedRoute[];
  /** Routes that end as the URL does. Only those with the most steps in common. */
  readonly tails: PlacedRoute[];
}

/** How many of the last steps agree, if one of them is spelt out. */
function countTail({ route }: PlacedRoute, { steps }: Url): number {
  const own = patternsOf(route)[0]?.steps.toReversed() ?? [];
  let [count, spelt] = [0, 0];
  for (const [at, step] of steps.toReversed().entries()) {
    const texts = own[at]?.isRest ? undefined : own[at]?.texts;
    if (!texts || (texts.length === 1 && texts[0] !== step)) break;
    spelt += Number(texts.length === 1);
    count += texts.length === 1 ? 2 : 1;
  }
  return spelt > 0 ? count : 0;
}

export async function findNearRoutes(graph: Graph, url: Url): Promise<NearRoutes> {
  const routers = graph.routes().filter(({ route }) => route.unread);
  const under = matchRoutes(routers, url).flatMap(({ placed, lacking }) => (lacking === 0 ? [placed] : []));
  const matches = url.verb ? await matchServing(graph, { ...url, verb: undefined }) : [];
  const otherVerbs = matches.map(({ placed }) => placed);
  const others = [...graph.routes(), ...(await standInsOf(graph))].filter(
    ({ route }) => !route.unread && (route.verb ?? url.verb) === (url.verb ?? route.verb),
  );
  const counts = others.map((placed) => countTail(placed, url));
  const most = counts.reduce((best, count) => Math.max(best, count), 1);
  const isOpen = ({ route }: PlacedRoute): boolean => (patternsOf(route)[0]?.steps.length ?? 0) <= 1;
  return {
    under,
    unread: routers.filter((placed) => !under.includes(placed)).sort((a, b) => Number(isOpen(b)) - Number(isOpen(a))),
    otherVerbs,
    tails: otherVerbs.length > 0 ? [] : others.filter((_, at) => counts[at] === most),
  };
}
