// The operations of the repository's OpenAPI files, which stand in for routes that were not read.

import { once } from "@project-map/core-model";
import { areaOfFile, readOperations } from "@project-map/source-facts";
import type { Graph, PlacedRoute } from "../graph.js";
import { fitRoute } from "./match-routes.js";
import { parseUrl } from "./url.js";

export const DESCRIPTION = /\.(json|ya?ml)$/;
const MAX_FILES = 40;

/** A test's or an example's file describes another application. A YAML twin says the same, and is slower to read. */
async function listFiles(graph: Graph): Promise<string[]> {
  const paths = new Set([...(await graph.holding("openapi")), ...(await graph.holding("swagger"))]);
  return [...paths]
    .filter((path) => DESCRIPTION.test(path) && !/^(test|example)$/.test(areaOfFile(path)))
    .filter((path) => !/(^|\/)(vendor|third[_-]party|node_modules)\//.test(path))
    .filter((path) => path.endsWith(".json") || !paths.has(path.replace(/ya?ml$/, "json")))
    .filter((path) => graph.text(path).reading === "text" && graph.text(path).text.includes("paths"))
    .sort()
    .slice(0, MAX_FILES);
}

/** Each verb and path once, and none that a route of the source has. */
export const standInsOf = once(async (graph: Graph): Promise<PlacedRoute[]> => {
  const found = new Map<string, PlacedRoute>();
  const routes = graph.routes().filter(({ route }) => !route.unread);
  for (const file of await listFiles(graph)) {
    for (const { verb, path, id, line } of await readOperations(graph.text(file).text)) {
      await graph.pause();
      const url = parseUrl(`${verb} ${path}`);
      const key = `${verb} ${url?.steps.join("/")}`;
      if (!url || found.has(key)) continue;
      const spelt = url.steps.filter((step) => !step.includes("*")).length;
      const isRead = routes.some(({ route }) => {
        const fit = fitRoute(route, url);
        return fit && fit.guessed === 0 && !fit.takesRest && fit.spelt + fit.swallowed >= spelt;
      });
      if (!isRead) found.set(key, { file, route: { verb, path, line }, operation: { id } });
    }
  }
  return [...found.values()];
});
