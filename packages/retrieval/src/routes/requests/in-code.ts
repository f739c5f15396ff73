// The requests among a file's terms: those that its calls send, that its classes inherit and that its annotations declare.

import {
  argumentsOf,
  type CodeFile,
  calleeOf,
  type Declared,
  isDeclared,
  isText,
  NO_FRAME,
  type Site,
  type TextEvaluator,
} from "@project-map/code-graph";
import { groupBy } from "@project-map/core-model";
import type { CallTerm } from "@project-map/source-facts";
import { verbOfAnnotation } from "./call-names.js";
import type { Request } from "./request.js";
import { nameIn, readCall, type Sent, sendByMethods } from "./sent.js";
import { literalsOf, offsetOf, readUnsent } from "./unsent.js";

/** Offsets of the part of a file that is asked about. */
export interface Part {
  readonly start: number;
  readonly end: number;
}

const plain = ({ text, verb, isRooted }: Sent) => ({ text, verb, isRooted });

/** A base class's method sends a URL that this class completes. The request is where this class gives its part. */
async function readInherited(texts: TextEvaluator, type: Declared): Promise<Request[]> {
  const { start, end } = type.term;
  const isOwn = (site: Site): boolean => site.file === type.file && start <= offsetOf(site) && offsetOf(site) < end;
  const all = await sendByMethods(texts, { kind: "instance", site: type, frame: NO_FRAME }, 1);
  return all.flatMap((sent) => {
    const own = sent.from.find(isOwn);
    return own ? [{ at: offsetOf(own), kind: "call", readings: [plain(sent)], literals: literalsOf(sent.from) }] : [];
  });
}

async function textIn(
  texts: TextEvaluator,
  call: Site<CallTerm> | undefined,
  labels = /^(value|path|url)$/,
): Promise<string | undefined> {
  for (const [at, argument] of (call ? argumentsOf(call) : []).entries()) {
    const label = call?.term.labels?.[at];
    const name = label === undefined || label === null ? "value" : nameIn(argument.file.site(label));
    const [value] = labels.test(name) ? await texts.evaluate(argument, NO_FRAME) : [];
    if (value && isText(value)) return value.text;
  }
  return undefined;
}

function annotationsOf({ file, term }: Declared): Site<CallTerm>[] {
  return term.annotations?.map((id) => file.site(id) as Site<CallTerm>) ?? [];
}

/** Retrofit, Refit, Feign and Spring's HTTP interfaces. A server's interface has the same mappings without `@FeignClient`. */
async function readDeclared(texts: TextEvaluator, type: Declared): Promise<Request[]> {
  const marks = annotationsOf(type);
  const markOf = (name: RegExp) => marks.find((call) => name.test(nameIn(call)));
  const [feign, api] = [markOf(/^FeignClient$/), markOf(/^RestApi$/)];
  if (type.term.form !== "interface" && !api) return [];
  const host = (await textIn(texts, feign ?? api, /^(url|baseUrl)$/)) ?? "";
  const prefix =
    (await textIn(texts, feign, /^path$/)) ?? (await textIn(texts, markOf(/^(RequestMapping|HttpExchange)$/))) ?? "";
  const requests: Request[] = [];
  for (const call of (type.term.members ?? []).flatMap((id) => annotationsOf(type.file.declared(id)))) {
    const name = nameIn(call);
    if (!(verbOfAnnotation(name) || /^Request(Line|Mapping)$/.test(name)) || (name.endsWith("Mapping") && !feign))
      continue;
    const written = (await textIn(texts, call)) ?? (/(Mapping|Exchange)$/.test(name) ? "" : undefined);
    const [, verb = verbOfAnnotation(name), path] = /^(?:([A-Z]+) +)?(.*)/.exec(written ?? "") ?? [];
    const text = [host, prefix, path]
      .filter(Boolean)
      .join("/")
      .replace(/(?<!:)\/{2,}/g, "/");
    if (written !== undefined)
      requests.push({ at: call.term.at, kind: "call", readings: [{ text, verb }], literals: [] });
  }
  return requests;
}

/** `isRouteAt` tells whether a route is declared between two offsets. */
export async function readCode(
  file: CodeFile,
  texts: TextEvaluator,
  part: Part,
  isRouteAt: (start: number, end: number) => boolean,
): Promise<Request[]> {
  const requests: Request[] = [];
  const sites = groupBy(file.all(), ({ term }) => term.kind);
  const isAsked = (at: number): boolean => part.start <= at && at < part.end;
  for (const call of (sites.get("call") ?? []) as Site<CallTerm>[]) {
    if (call.term.end <= part.start || call.term.at >= part.end) continue;
    await texts.resolver.codebase.pause();
    const { url, sent = [], plainly = [] } = (await readCall(texts, call, NO_FRAME)) ?? {};
    const named = calleeOf(call)?.term.at ?? call.term.at;
    const at = url && offsetOf(url) >= call.term.at ? offsetOf(url) : named;
    if (!url || isRouteAt(named, at)) continue;
    const literals = literalsOf([...sent, ...plainly].flatMap(({ from }) => from));
    // A class or a factory that is given a path sends several requests with it.
    const groups = sent.length > 0 ? [...groupBy(sent, ({ verb }) => verb).values()] : [[]];
    for (const group of groups)
      requests.push({ at, kind: "call", readings: group.map(plain), plainly: plainly.map(plain), literals });
  }
  for (const type of (sites.get("declaration") ?? []).filter(isDeclared)) {
    const { form, bases, start, end } = type.term;
    if ((form !== "class" && form !== "interface") || end <= part.start || start >= part.end) continue;
    requests.push(...(await readDeclared(texts, type)));
    if (form === "class" && bases) requests.push(...(await readInherited(texts, type)));
  }
  const sentFrom = new Set(requests.flatMap(({ literals }) => literals));
  const strings = [...(sites.get("string") ?? []), ...(sites.get("call") ?? [])].filter((site) =>
    isAsked(offsetOf(site)),
  );
  const isRouter = isRouteAt(0, Number.MAX_SAFE_INTEGER) || file.facts.routing?.mounts !== undefined;
  const unsent = isRouter
    ? []
    : await readUnsent(texts, texts.resolver.codebase.text(file.path).text, strings, sentFrom);
  return [...requests, ...unsent].filter(({ at }) => isAsked(at));
}
