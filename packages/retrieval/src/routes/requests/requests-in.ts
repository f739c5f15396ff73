// The requests in one file, with the routes that they lead to.

import type { Lines } from "@project-map/core-model";
import { elideSecrets } from "@project-map/secrets";
import { isTest, kindOf } from "@project-map/source-facts";
import { codeOf, type Graph, type PlacedRoute } from "../../graph.js";
import type { LineRange } from "../../links/link.js";
import { linesOf } from "../../links/mentions.js";
import { perGraph } from "../../per-graph.js";
import { standInsOf } from "../stand-ins.js";
import { type Part, readCode } from "./in-code.js";
import { readText } from "./in-text.js";
import { findLeads, type Lead } from "./lead.js";
import type { Request } from "./request.js";

export interface FoundRequest {
  readonly line: number;
  /** The path that was worked out, with `…` for what is not known. */
  readonly written: string;
  readonly certain: boolean;
  readonly routes: PlacedRoute[];
}

export interface FileRequests {
  readonly found: readonly (Lead & { readonly line: number; readonly request: Request })[];
  /** The literals of all that the file's calls send, wherever that leads. */
  readonly sent: readonly string[];
  /** A URL took too many steps to work out. */
  readonly isCut: boolean;
}

const COMPONENT = /\.(vue|svelte|astro|[jt]sx)$/;

/** A page among the tests is a sample of someone else's, and a schema only describes requests. */
export function mayRequest(path: string): boolean {
  if (/\.(json|ya?ml|sql|proto|graphql|prisma)$/.test(path)) return false;
  return kindOf(path) === "source" || (kindOf(path) === "markup" && !isTest(path));
}

async function readRequests(graph: Graph, path: string, lines: Lines, part: Part): Promise<[Request[], boolean]> {
  const declared = graph
    .routes()
    .flatMap(({ file, route }) => (file === path && (route.handler || route.line > 1) ? [route.line] : []));
  const isRouteAt = (start: number, end: number): boolean =>
    declared.some((line) => lines.lineAt(start) <= line && line <= lines.lineAt(Math.min(end, lines.text.length)));
  const inText = (onlyLinks: boolean): Request[] =>
    readText(lines.text, onlyLinks).filter(({ at }) => part.start <= at && at < part.end && !isRouteAt(at, at));
  if (kindOf(path) !== "source") return [inText(false), false];
  return codeOf(graph).readTexts(path, async (file, texts) => {
    const isCode = ({ at }: Request): boolean => !file.terms?.isInComment(at);
    if (!file.terms || file.terms.isShallow) return [declared.length > 0 ? [] : inText(false).filter(isCode), false];
    const links = COMPONENT.test(path) ? inText(true).filter(isCode) : [];
    const inCode = await readCode(file, texts, part, isRouteAt);
    return [[...links, ...inCode.filter(({ at }) => !links.some((link) => link.at === at))], texts.isCut];
  });
}

/** With whether a URL took too many steps to work out. */
export function listRequests(graph: Graph, path: string, range?: LineRange): Promise<[Request[], boolean]> {
  const lines = linesOf(graph, path);
  const part = {
    start: lines.offsetOf(range?.start ?? 1),
    end: range ? lines.offsetOf(range.end + 1) : lines.text.length,
  };
  return readRequests(graph, path, lines, part);
}

async function read(graph: Graph, path: string, range?: LineRange): Promise<FileRequests> {
  const lines = linesOf(graph, path);
  const [requests, isCut] = await listRequests(graph, path, range);
  const found = new Map<string, FileRequests["found"][number]>();
  for (const request of requests.sort((a, b) => a.at - b.at)) {
    await graph.pause();
    const line = lines.lineAt(request.at);
    for (const lead of await findLeads(graph, request, isTest(path))) {
      const key = `${line} ${lead.url.verb} ${lead.written}`;
      if (!found.get(key)?.certain) found.set(key, { ...lead, line, request });
    }
  }
  const sent = requests.flatMap(({ kind, literals }) => (kind === "call" ? literals : []));
  return { found: [...found.values()], sent, isCut };
}

export const readFile = perGraph(read);

/** The requests on some lines that lead to a route. A line has several where it sends several verbs or paths. */
export async function findRequestsIn(graph: Graph, path: string, range?: LineRange): Promise<FoundRequest[]> {
  if (!mayRequest(path) || (graph.routes().length === 0 && (await standInsOf(graph)).length === 0)) return [];
  const { found } = await (range ? read(graph, path, range) : readFile(graph, path));
  return found.map(({ line, written, certain, routes }) => ({ line, written: elideSecrets(written), certain, routes }));
}
