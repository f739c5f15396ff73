// From a route to the declaration that handles it, and back. Where that is not sure, there is no handler.

import {
  argumentsOf,
  calleeOf,
  type Declaration,
  isDeclared,
  isDefinition,
  isType,
  keyOf,
  remember,
  type Site,
  shortOwnerOf,
  symbolsNamed,
} from "@project-map/code-graph";
import { once } from "@project-map/core-model";
import { codeOf, type Graph, type PlacedRoute } from "../graph.js";
import { linesOf } from "../links/mentions.js";
import { findByConvention, findByOperationId } from "./handler-names.js";
import { DESCRIPTION, standInsOf } from "./stand-ins.js";

export const INLINE = "(inline handler)";
/** How far below a route's first line its handler may be named. */
const MAX_LINES = 40;
/** The methods that a framework calls on a class that is given as a handler. */
const ENTRY = /^(get|post|put|patch|delete|head|options|dispatch|__invoke|__call__|handle)$/;

const handlersOf = once((_graph: Graph) => new Map<PlacedRoute, Promise<Declaration | undefined>>());

/** A function literal that is a call's last argument, perhaps within a wrapper. */
function literalIn(site: Site | undefined, depth = 0): Site | undefined {
  if (isDeclared(site)) return site.term.form === "function" ? site : undefined;
  const { term } = site ?? {};
  return site && term?.kind === "call" && depth < 3
    ? literalIn(argumentsOf({ ...site, term }).at(-1), depth + 1)
    : undefined;
}

/** The function literal of the call that has the route's verb or path on the route's line. */
function findInline(graph: Graph, { file: path, route }: PlacedRoute): Promise<Declaration | undefined> {
  return codeOf(graph).readTexts(path, async (file) => {
    const lines = linesOf(graph, path);
    const found = file.all().flatMap((site) => {
      const { term } = site;
      const literal = term.kind === "call" ? literalIn(site) : undefined;
      if (term.kind !== "call" || !isDeclared(literal)) return [];
      const [name, first] = [calleeOf({ ...site, term })?.term, argumentsOf({ ...site, term })[0]?.term];
      const isHere = [name, first].some((each) => each && "at" in each && lines.lineAt(each.at) === route.line);
      return isHere ? [{ ...literal.term, isVerb: name?.name.toUpperCase() === route.verb }] : [];
    });
    const fitting = found.some(({ isVerb }) => isVerb) ? found.filter(({ isVerb }) => isVerb) : found;
    const [only] = fitting;
    if (!only || fitting.some(({ start }) => start !== only.start)) return undefined;
    const [line, end] = [lines.lineAt(only.start), lines.lineAt(only.end - 1)];
    return { path, symbol: { name: INLINE, kind: "function", exported: false, signature: INLINE, line, end } };
  });
}

/** The declaration that carries the route as an annotation, or that is the route itself. */
async function findAnnotated(
  graph: Graph,
  { file: path, route }: PlacedRoute,
  name: string,
): Promise<Declaration | undefined> {
  const symbol = symbolsNamed(await codeOf(graph).symbolsOf(path), name).findLast(
    (each) =>
      isDefinition(each) &&
      (each.start ?? each.line) <= route.line &&
      route.line <= Math.max(each.line, each.start ?? 0),
  );
  return symbol && { path, symbol };
}

async function findNamed(
  graph: Graph,
  placed: PlacedRoute,
  parts: readonly string[],
): Promise<Declaration | undefined> {
  const [code, { file, route }] = [codeOf(graph), placed];
  const range = { start: route.line, end: route.line + MAX_LINES };
  const written = await code.findWritten(file, range, parts);
  if (written?.isLocal) return findInline(graph, placed);
  // A field that is passed along is what the handler needs, and not the handler.
  if (written?.declaration?.symbol.kind === "field" && !/\(|=>/.test(written.declaration.symbol.signature))
    return undefined;
  if (written?.declaration) return written.declaration;
  // The route may give a method under its type's name, where the line has it on a variable.
  const method = written ? undefined : await code.findWritten(file, range, parts.slice(-1));
  if (method?.declaration && parts.length > 1 && shortOwnerOf(method.declaration.symbol) === parts.at(-2))
    return method.declaration;
  const owner = parts.length > 1 ? (await code.findWritten(file, range, parts.slice(0, -1)))?.declaration : undefined;
  if (owner && isType(owner.symbol)) {
    // Where a framework's base class has the method, the class is the nearest that the repository has.
    const [member] = await code.findMember(owner, parts.at(-1) ?? "");
    return member ?? (owner.symbol.bases?.length && !written && file.endsWith(".py") ? owner : undefined);
  }
  return findByConvention(graph, placed, written !== undefined);
}

async function resolveHandler(graph: Graph, placed: PlacedRoute): Promise<Declaration | undefined> {
  const { route, operation } = placed;
  if (operation) return operation.id === undefined ? undefined : findByOperationId(graph, operation.id);
  if (route.unread) return undefined;
  if (route.handler === undefined) return findInline(graph, placed);
  const parts = route.handler.split(".");
  const found = (await findAnnotated(graph, placed, parts.at(-1) ?? "")) ?? (await findNamed(graph, placed, parts));
  const [invoked] = found && isType(found.symbol) ? await codeOf(graph).findMember(found, "__invoke") : [];
  return invoked ?? found;
}

/** An inline handler is given as a declaration on its own lines. */
export function findHandler(graph: Graph, placed: PlacedRoute): Promise<Declaration | undefined> {
  return remember(handlersOf(graph), placed, () => resolveHandler(graph, placed));
}

/** The handler's line, or that of the route where no handler is known. */
export async function placeOfHandler(graph: Graph, placed: PlacedRoute): Promise<{ path: string; line: number }> {
  const handler = await findHandler(graph, placed);
  return handler ? { path: handler.path, line: handler.symbol.line } : { path: placed.file, line: placed.route.line };
}

/** The names under which other files import the declaration. */
async function aliasesOf(graph: Graph, { path, symbol }: Declaration): Promise<string[]> {
  const aliases: string[] = [];
  for (const file of new Set(graph.routes().map((placed) => placed.file))) {
    if (!graph.edgesFrom(file).some(({ target }) => target.kind === "file" && target.path === path)) continue;
    for (const { name, as } of (await graph.facts(file)).imports.flatMap(({ bindings = [] }) => bindings))
      if (as && (name === symbol.name || (name === "default" && symbol.default))) aliases.push(as);
  }
  return aliases;
}

/** The routes that a declaration handles. A class's method for one verb has the routes of its class. */
export async function findRoutesOf(graph: Graph, declaration: Declaration): Promise<PlacedRoute[]> {
  const { path, symbol } = declaration;
  const owner = ENTRY.test(symbol.name) ? shortOwnerOf(symbol) : undefined;
  const names = new Set([symbol.name, ...(owner ? [owner] : []), ...(await aliasesOf(graph, declaration))]);
  const isCandidate = ({ file, route }: PlacedRoute): boolean => {
    if (symbol.name === INLINE)
      return file === path && route.line <= symbol.line && symbol.line <= route.line + MAX_LINES;
    const parts = route.handler?.split(".") ?? [];
    return parts.slice(isType(symbol) ? -2 : -1).some((part) => names.has(part));
  };
  const isRoutine = symbol.kind === "function" || symbol.kind === "method";
  const mayBeOperation = isRoutine && (await graph.holding(symbol.name)).some((file) => DESCRIPTION.test(file));
  const described = (mayBeOperation ? await standInsOf(graph) : []).filter(({ operation }) =>
    operation?.id?.toLowerCase().endsWith(symbol.name.toLowerCase()),
  );
  const found: PlacedRoute[] = [];
  for (const placed of [...graph.routes().filter(isCandidate), ...described]) {
    const handler = await findHandler(graph, placed);
    if (handler?.path !== path) continue;
    // Overloads share a key, and each may have a route of its own.
    if (keyOf(handler) === keyOf(declaration) && handler.symbol.line === symbol.line) found.push(placed);
    else if (isType(handler.symbol) && handler.symbol.name === owner) {
      const verb = /^(dispatch|handle|__)/.test(symbol.name) ? undefined : symbol.name.toUpperCase();
      if ((verb ?? placed.route.verb) === (placed.route.verb ?? verb)) found.push(placed);
    }
  }
  return found;
}
