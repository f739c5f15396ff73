import { describeRoute } from "@project-map/core-model";
import { quotePath } from "@project-map/renderer";
import { CUT_REMEDY, count, takeLines } from "../fit-text.js";
import { toLine } from "../plain-text.js";
import type { References } from "./types.js";

const MAX_NAME_LENGTH = 120;
export const REQUESTS = ["Requests:", "Requests without the whole path, so perhaps to something else:"];

export function listRoutes({ name, routes = [], uses }: References, budget: number): string[] {
  const written = toLine(name, MAX_NAME_LENGTH);
  if (routes.length === 0) {
    return [
      name === "/*" ? "No route was found." : `No route was found for ${written}. "/*" lists all that are known.`,
    ];
  }
  const lines = routes.map(({ url, path, ...route }) => {
    const handler = route.handler ? ` ${route.handler}` : "";
    return `${toLine(describeRoute({ ...route, path: url }) + handler)} ${quotePath(path)}:${route.line}`;
  });
  const listed = takeLines(lines, budget);
  const more = lines.length - listed.length;
  return [
    `${written}: ${count(routes.length, "route")}${uses.length > 0 ? `, ${count(uses.length, "request")}` : ""}.`,
    ...listed,
    ...(more > 0 ? [`… and ${count(more, "more route")}. ${CUT_REMEDY}.`] : []),
  ];
}
