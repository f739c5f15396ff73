import { describeRoute } from "@project-map/core-model";
import { quotePath } from "@project-map/renderer";
import { CUT_REMEDY, count, takeLines } from "../fit-text.js";
import { toLine } from "../plain-text.js";
import type { NearRoutes, References, RouteReference } from "./types.js";

const MAX_NAME_LENGTH = 120;
const MAX_NEAR = 8;
export const REQUESTS = ["Requests:", "Possible requests, whose path or verb may lead elsewhere:"];

function formatRoute({ url, path, openApi, operationId, ...route }: RouteReference): string {
  const name = route.handler ?? operationId;
  const line = toLine(describeRoute({ ...route, path: url }) + (name ? ` ${name}` : ""));
  return `${line} ${quotePath(path)}:${route.line}${openApi ? " (from this OpenAPI file; its route was not read)" : ""}`;
}

function listNear({ under, unread, otherVerbs, tails }: NearRoutes): string[] {
  const groups: [string, readonly RouteReference[]][] = [
    ["Its path is served with other verbs:", otherVerbs],
    ["It may be served by a router that was not read:", under],
    ["Routes that end as it does:", tails],
    [`${under.length > 0 ? "Other routers" : "Routers"} that were not read:`, unread],
  ];
  return groups.flatMap(([heading, routes]) => [
    ...(routes.length > 0 ? [heading] : []),
    ...routes.slice(0, MAX_NEAR).map((route) => ` ${formatRoute(route)}`),
    ...(routes.length > MAX_NEAR ? [` … and ${routes.length - MAX_NEAR} more`] : []),
  ]);
}

export function listRoutes(references: References, budget: number): string[] {
  const { name, uses, nearRoutes, unsearchedForRequests: unsearched } = references;
  const routes = [...(references.routes ?? []), ...(references.operations ?? [])];
  const written = toLine(name, MAX_NAME_LENGTH);
  if (routes.length === 0) {
    const near = nearRoutes ? listNear(nearRoutes) : [];
    const shown = takeLines(near, budget);
    return [
      name === "/*" ? "No route was found." : `No route was found for ${written}. "/*" lists all that are known.`,
      ...shown,
      ...(shown.length < near.length ? [`… and more. ${CUT_REMEDY}.`] : []),
    ];
  }
  const listed = takeLines(routes.map(formatRoute), budget);
  const more = routes.length - listed.length;
  return [
    `${written}: ${count(routes.length, "route")}${uses.length > 0 ? `, ${count(uses.length, "request")}` : ""}.`,
    ...listed,
    ...(more > 0 ? [`… and ${count(more, "more route")}. ${CUT_REMEDY}.`] : []),
    ...(routes.every(({ inexact }) => inexact)
      ? ["Only the end of the URL matches: a prefix differs or is not known."]
      : []),
    ...(unsearched
      ? [`The search for requests reached its limits in ${count(unsearched, "file")}, so some may be missing.`]
      : []),
  ];
}
