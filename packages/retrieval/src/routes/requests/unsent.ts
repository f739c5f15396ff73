// URLs that no call was seen to send: an image's address, a helper's result, or a generated client's path.

import {
  calleeOf,
  callsIn,
  type Declared,
  holderOf,
  isDeclared,
  isText,
  NO_FRAME,
  parentOf,
  type Site,
  type TextEvaluator,
  valuesOf,
} from "@project-map/code-graph";
import type { CallTerm } from "@project-map/source-facts";
import { URL_NAME } from "./call-names.js";
import type { Request } from "./request.js";
import { isNoRequest, nameIn, verbsOf } from "./sent.js";

/** Calls whose result is their string, filled in or joined to more. */
const BUILDS = /^(s?printf|format(ted)?|replace(All)?|concat|join(Path)?|urljoin|toString|UR[LI]|parse)$/i;
/** A helper that is named for the URL that it gives. */
const HELPER = /(url|uri)$/i;
/** The keys of a client-side router's table and of its links. */
const NAVIGATES = /^(to|path|redirect(To)?|routerLink|pathname|alias|base_?(url|path)|prefix\w*)$/i;
/** The terms have no attributes of HTML's own elements, so the text before a value tells. */
const ATTRIBUTE = /\b(href|src|action)=["'{]?$/;
const URL_START = /^(\0|\/|https?:)/;
const MAX_NESTING = 40;

/** -1 for a term that has no place. */
export function offsetOf({ file, term }: Site): number {
  if ("at" in term) return term.at;
  const inner = "of" in term ? term.of : "parts" in term ? term.parts[0] : undefined;
  return inner === undefined ? -1 : offsetOf(file.site(inner));
}

export function literalsOf(sites: readonly Site[]): string[] {
  return sites.flatMap(({ file, term }) => (term.kind === "string" ? [`${file.path}:${term.at}`] : []));
}

/** The whole expression that a string is a part of. */
function wholeOf(part: Site): Site {
  let site = part;
  for (let steps = 0; steps < MAX_NESTING; steps++) {
    const parent = parentOf(site);
    const { term } = parent ?? {};
    const isMethod = term?.kind === "name" && term.receiver === site.id && BUILDS.test(term.name);
    const isBuilt =
      term?.kind === "call" &&
      BUILDS.test(nameIn(parent)) &&
      (term.callee === site.id || !/^replace/i.test(nameIn(parent)));
    if (!parent || !(isMethod || isBuilt || /^(joined|hole|string|either|cast)$/.test(term?.kind ?? ""))) break;
    site = parent;
  }
  return site;
}

/** The verb of the only `method` that the function around a URL sets, as a generated client's functions do. */
async function verbNear(texts: TextEvaluator, variable: Declared): Promise<string | undefined> {
  const around = holderOf(variable);
  if (around?.term.form !== "function" || callsIn(around).length === 0) return undefined;
  const { file, term } = around;
  const methods = (file.terms?.declarations ?? [])
    .map((id) => file.declared(id))
    .filter(({ term: { at, name = "" } }) => term.start <= at && at < term.end && /^(\w*http_?)?method$/i.test(name));
  const [value] = methods.length === 1 ? methods.flatMap(valuesOf) : [];
  const verbs = value ? await verbsOf(texts, value, NO_FRAME) : [];
  return verbs.length === 1 ? verbs[0] : undefined;
}

/** Undefined where the place shows that the string is no request, as a comparison or a router's table does. */
function kindOfPlace(whole: Site, isAttribute: boolean): Request["kind"] | undefined {
  const parent = parentOf(whole);
  if (parent?.term.kind === "call") {
    const call = parent as Site<CallTerm>;
    return isNoRequest(call) || calleeOf(call)?.term.role === "annotation" ? undefined : "given";
  }
  if (!isDeclared(parent)) return URL_NAME.test(nameIn(parent)) || isAttribute ? "string" : undefined;
  const { form, name = "" } = parent.term;
  const holder = holderOf(parent);
  const taker = holder?.term.form === "object" ? parentOf(holder) : undefined;
  if (
    form === "field" &&
    (NAVIGATES.test(name) || (taker?.term.kind === "call" && isNoRequest(taker as Site<CallTerm>)))
  )
    return undefined;
  return "string";
}

/** `sentFrom` are the literals of the requests that calls send. */
export async function readUnsent(
  texts: TextEvaluator,
  text: string,
  sites: readonly Site[],
  sentFrom: ReadonlySet<string>,
): Promise<Request[]> {
  const wholes = new Set<Site>();
  for (const site of sites) {
    const { term } = site;
    const written = term.kind === "string" ? text.slice(term.at, term.end) : "";
    const isPart = term.kind === "string" && (term.holes !== undefined || parentOf(site)?.term.kind === "joined");
    if (written.includes("/") || isPart || (term.kind === "call" && HELPER.test(nameIn(site))))
      wholes.add(wholeOf(site));
  }
  const requests: Request[] = [];
  const partsOfOthers = new Set<string>();
  for (const whole of wholes) {
    const before = text.slice(Math.max(0, offsetOf(whole) - 24), Math.max(0, offsetOf(whole)));
    const kind = kindOfPlace(whole, ATTRIBUTE.test(before));
    const values = (kind ? await texts.evaluate(whole, NO_FRAME) : [])
      .filter(isText)
      .filter((value) => URL_START.test(value.text) && value.text.includes("/"));
    const at = offsetOf(whole);
    const from = values.flatMap((value) => value.from ?? []);
    const isOwn = (site: Site): boolean => wholeOf(site) === whole || parentOf(site) === whole;
    const [own, borrowed] = [literalsOf(from.filter(isOwn)), literalsOf(from.filter((site) => !isOwn(site)))];
    for (const literal of borrowed) partsOfOthers.add(literal);
    const literals = own.length > 0 ? own : borrowed;
    if (!kind || values.length === 0 || at < 0 || literals.every((literal) => sentFrom.has(literal))) continue;
    const parent = parentOf(whole);
    const verb =
      isDeclared(parent) && parent.term.form === "variable" && URL_NAME.test(parent.term.name ?? "")
        ? await verbNear(texts, parent)
        : undefined;
    requests.push({
      at,
      kind: verb ? "call" : kind,
      readings: values.map((value) => ({ text: value.text, verb })),
      literals: own,
    });
  }
  // A constant that longer URLs start with is a prefix.
  return requests.filter(({ literals }) => literals.length === 0 || !literals.every((each) => partsOfOthers.has(each)));
}
