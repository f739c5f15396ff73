// The requests that no route can serve, however loosely the two are matched.
import type { Graph } from "../../graph.js";
import type { LineRange } from "../../links/link.js";
import { linesOf } from "../../links/mentions.js";
import { matchRoutes } from "../match-routes.js";
import type { Url } from "../url.js";
import { isForeign, toTarget } from "./lead.js";
import type { Request } from "./request.js";
import { listRequests, mayRequest } from "./requests-in.js";

export interface Unserved {
  readonly line: number;
  readonly request: Request;
  /** Of its first reading. */
  readonly url: Url;
  readonly hasUnknownBase: boolean;
}

export async function findUnserved(graph: Graph, path: string, range?: LineRange): Promise<Unserved[]> {
  const [requests] = mayRequest(path) ? await listRequests(graph, path, range) : [[]];
  return requests.flatMap((request) => {
    const readings = [...request.readings, ...(request.plainly ?? [])];
    const targets = readings.map(toTarget);
    const [first] = targets;
    const isServed = targets.some((target) => target && matchRoutes(graph.routes(), target.url).length > 0);
    const isSent = request.kind === "call" || request.kind === "link";
    return isSent && first && !isServed && !readings.some(isForeign)
      ? { ...first, request, line: linesOf(graph, path).lineAt(request.at) }
      : [];
  });
}
