// Which layer of an application a file belongs to, by its path and its kind.
// In an unusual layout, a file may therefore be listed under the wrong layer.
import {
  ancestorsOf,
  bulkOf,
  dirOf,
  isBelowPlaceFor,
  joinPath,
  nameOf,
  splitWords,
  stemOf,
} from "@project-map/core-model";
import { areaOfFile, familyOf, isTemplate, kindOf } from "@project-map/source-facts";
import type { Graph } from "../../graph.js";
import { catalogsOf } from "../translations/catalogs.js";

export type Layer =
  | "model"
  | "migration"
  | "storage"
  | "api"
  | "code"
  | "client"
  | "view"
  | "translation"
  | "config"
  | "generated"
  | "test"
  | "docs";

const COMPONENT = /\.(vue|svelte|astro|[jt]sx)$/;
const CLIENT_DIR =
  /(^|\/)(client|frontend|front|web|webapp|www|ui|[\w.]+[-_.](web)?ui|static|assets|javascript|resources\/js)\//i;
const SERVER_DIR = /(^|\/)(server|backend)\//i;
const BROWSER_PACKAGE = /"(react|vue|@angular\/core|svelte|solid-js|preact|lit)"\s*:/;
const SERVER_PACKAGE = /"(next|nuxt|express|koa|fastify|hono|@nestjs\/core|@sveltejs\/kit|@remix-run\/node)"\s*:/;
/** The first that has the last word of the file's name, or else a word of its folders from the nearest up. */
const BY_WORD: readonly (readonly [Layer, RegExp])[] = [
  ["view", /^forms?$/],
  [
    "api",
    /^(seriali[sz]ers?|dtos?|presenters?|controllers?|handlers?|routes?|routers?|endpoints?|api|rest|resolvers?|requests?|responses?|transformers?|views|viewsets?|openapi|swagger|graphql|proto)$/,
  ],
  ["storage", /^(daos?|repos?|repositor(y|ies)|quer(y|ies)|persistence|database|db|storage)$/],
  ["model", /^(models?|entit(y|ies)|domain|prisma)$/],
];

function isClient(graph: Graph, path: string): boolean {
  if (familyOf(path) !== familyOf("a.js") || SERVER_DIR.test(path)) return false;
  if (CLIENT_DIR.test(path)) return true;
  const manifest = ancestorsOf(path)
    .map((dir) => joinPath(dir, "package.json"))
    .find(graph.has);
  const { text } = graph.text(manifest ?? "");
  if (!BROWSER_PACKAGE.test(text)) return false;
  // One package may hold both halves, with the server's in a folder of that name.
  const isSplit = graph.tree.filesIn(joinPath(dirOf(manifest ?? ""), "server")).length > 0;
  return !SERVER_PACKAGE.test(text) || (isSplit && /(^|\/)(app|src)\//.test(path));
}

export function layerOf(graph: Graph, path: string): Layer {
  const [area, kind] = [areaOfFile(path), kindOf(path)];
  if (area === "test") return "test";
  if (catalogsOf(graph).has(path)) return "translation";
  if (kind === "document" || area === "example" || (area === "docs" && kind !== "source")) return "docs";
  if (bulkOf(path) === "migrations" || (isBelowPlaceFor("migrations", dirOf(path)) && /\.(sql|xml|ya?ml)$/.test(path)))
    return "migration";
  if (graph.isGenerated(path)) return "generated";
  if (COMPONENT.test(path) || isTemplate(path) || kind === "markup" || /(^|\/)res\/layout/.test(path)) return "view";
  if (kind !== "source") return "config";
  if (isClient(graph, path)) return /\.component\.|[Ff]orm\b/.test(nameOf(path)) ? "view" : "client";
  if (/Resource\.(php|java|kt)$/.test(path)) return "api";
  if (/\.(sql|prisma)$|(^|\/)db\/schema\.\w+$/.test(path)) return "model";
  for (const words of [splitWords(stemOf(path)).slice(-1), ...dirOf(path).split("/").reverse().map(splitWords)]) {
    const [layer] = BY_WORD.find(([, pattern]) => words.some((word) => pattern.test(word))) ?? [];
    if (layer) return layer;
  }
  return "code";
}
