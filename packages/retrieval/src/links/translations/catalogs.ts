// The files that hold translations. Of those that hold the same keys, one stands for all.
import { groupBy, once } from "@project-map/core-model";
import { areaOfFile, type Catalog, catalogOf, kindOf, type Message, readMessages } from "@project-map/source-facts";
import type { Graph } from "../../graph.js";
import { perGraph } from "../../per-graph.js";
import { readLiteralKeys } from "../literal-keys.js";

export interface PlacedCatalog extends Catalog {
  readonly path: string;
  /** The file of its bundle from which the others are translated, which may be this one. */
  readonly source: string;
  /** How many locales its bundle has. */
  readonly locales: number;
}

/** The likeliest source first. Where none of these is there, the first file stands in. */
const SOURCES = [/^$/, /^en$/i, /^en[-_]US$/i, /^en\b|^en_/i];

export const catalogsOf = once((graph: Graph): ReadonlyMap<string, PlacedCatalog> => {
  const all = graph.paths.flatMap((path) => {
    const catalog = catalogOf(path);
    return catalog && areaOfFile(path) !== "test" ? [{ ...catalog, path }] : [];
  });
  const placed = [...groupBy(all, ({ bundle }) => bundle).values()].flatMap((bundle) => {
    const [source = bundle[0]] = SOURCES.flatMap((pattern) => bundle.find(({ locale }) => pattern.test(locale)) ?? []);
    return bundle.map((catalog) => ({ ...catalog, source: source?.path ?? "", locales: bundle.length }));
  });
  return new Map(placed.map((catalog) => [catalog.path, catalog]));
});

export function isOtherLocale(graph: Graph, path: string): boolean {
  return (catalogsOf(graph).get(path)?.source ?? path) !== path;
}

/** Keys are as code writes them, which for a PHP array is after its file's name. */
export const messagesIn = perGraph(async (graph, path): Promise<Message[]> => {
  const { reading, text } = graph.text(path);
  if (reading !== "text") return [];
  if (kindOf(path) !== "source") return readMessages({ path, text });
  const namespace = path.endsWith(".php") ? catalogOf(path)?.namespace : undefined;
  const messages = (await readLiteralKeys(graph, path)).filter((message) => message.text !== "");
  return namespace ? messages.map((message) => ({ ...message, key: `${namespace}.${message.key}` })) : messages;
});
