import { languageOf } from "@project-map/source-facts";
import type { Graph } from "../graph.js";
import { placeOfHandler } from "./handlers.js";
import { findServing } from "./serving.js";
import { parseUrl } from "./url.js";

const IN_QUESTION = /(?:\b[A-Z]{3,7} +)?(?:https?:\/\/[\w.:-]+|(?<![^\s"'`(]))\/[\w{<[:$][^\s"'`),]{0,200}/g;
const MAX_IN_QUESTION = 3;
const MAX_HANDLERS = 3;

/**
 * Names the handler, as `path:line`, of each URL in a question that a route serves. In a question of one line it takes
 * the URL's place, whose steps would otherwise be searched for as words.
 */
export async function withHandlers(graph: Graph, question: string): Promise<string> {
  let result = question;
  for (const { 0: written, index } of [...question.matchAll(IN_QUESTION)].slice(0, MAX_IN_QUESTION).reverse()) {
    const url = parseUrl(written.replace(/[.:]$/, ""));
    const routes = url && !languageOf(written) ? (await findServing(graph, url)).slice(0, MAX_HANDLERS) : [];
    const places = await Promise.all(routes.map((route) => placeOfHandler(graph, route)));
    const end = index + written.length;
    const named = [...new Set(places.map(({ path, line }) => ` ${path}:${line}`))].join("");
    const isKept = !named || question.trim().includes("\n");
    result = result.slice(0, isKept ? end : index) + named + result.slice(end);
  }
  return result;
}
