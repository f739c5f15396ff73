// A framework may fill a type's fields from settings of their names, so that no string has the key.
import { splitWords } from "@project-map/core-model";
import { codeOf, type Graph } from "../../graph.js";
import type { End } from "../link.js";
import { findMentions } from "../mentions.js";
import { isVariable, simplify } from "./config-files.js";

/** Pydantic's `BaseSettings`, and Spring's `@ConfigurationProperties` for the section that the key lies in. */
export async function findBoundFields(graph: Graph, name: string): Promise<End[]> {
  const [, section = "", last = name] = /^(.+)\.([^.]+)$/.exec(name) ?? [];
  const binders = section ? await findMentions(graph, section) : [];
  const paths = isVariable(name)
    ? (await graph.holding(`BaseSettings\n${splitWords(name).join(" ")}`)).filter((path) =>
        graph.text(path).text.includes("(BaseSettings"),
      )
    : binders.filter(({ takers }) => takers[0]?.name === "ConfigurationProperties").map(({ path }) => path);
  const ends: End[] = [];
  for (const path of new Set(paths)) {
    for (const { kind, name: own, line } of await codeOf(graph).symbolsOf(path))
      if (kind === "field" && simplify(own) === simplify(last))
        ends.push({ path, line, role: "reader", certain: false });
  }
  return ends;
}
