// What one call sends: by itself, or through the repository's function that it runs.

import {
  argumentsOf,
  bindArguments,
  calleeOf,
  callsIn,
  type Declared,
  type Frame,
  GAP,
  type Instance,
  isDeclared,
  isText,
  type Knowns,
  labelAt,
  levelsOf,
  memberOf,
  type Site,
  type Text,
  type TextEvaluator,
} from "@project-map/code-graph";
import type { CallTerm } from "@project-map/source-facts";
import {
  BASE_OPTION,
  BUILDS_REQUEST,
  CLIENT,
  FETCHES,
  LINKS_OR_ASSERTS,
  NO_REQUEST,
  ROUTER,
  SENDS,
  URL_NAME,
  URL_OPTION,
  VERB,
  VERB_OPTION,
  verbOfCall,
  verbOfConstant,
} from "./call-names.js";
import type { Reading } from "./request.js";

type Call = Site<CallTerm>;

export interface Sent extends Reading {
  readonly from: readonly Site[];
}

export interface Sending {
  /** The argument or option that holds the URL. */
  readonly url: Site;
  readonly sent: readonly Sent[];
  readonly plainly: readonly Sent[];
}

/** The way from a call into the wrappers that it runs. All the steps of one way share its `work`. */
interface Way {
  readonly depth: number;
  readonly work: { calls: number };
}

/** How many wrappers may lie between a call and the one that sends, and how many of their calls are looked at in all. */
const MAX_WRAPPERS = 3;
const MAX_CALLS = 400;
const setOut = (): Way => ({ depth: 0, work: { calls: 0 } });
/** The URL is among a call's first arguments, after a context or a verb. */
const MAX_POSITION = 3;
const PATH = /^(?=.*[a-z])[^\s<>]*\/[^\s<>]*$/i;

/** The name of a term, or of what it calls. */
export function nameIn(site: Site | undefined): string {
  if (site?.term.kind === "call") return calleeOf(site as Call)?.term.name ?? "";
  return site?.term.kind === "name" ? site.term.name : "";
}

function receiverOf(site: Site | undefined): Site | undefined {
  return site?.term.kind === "name" && site.term.receiver !== undefined
    ? site.file.site(site.term.receiver)
    : undefined;
}

/** Following every argument of every call would read most of the repository. */
function mayHoldUrl(site: Site): boolean {
  const { term } = site;
  if (term.kind === "name" && term.binding !== undefined) return true;
  const names = `${nameIn(site)} ${nameIn(receiverOf(term.kind === "call" ? calleeOf(site as Call) : site))}`;
  return /^(string|joined|either)$/.test(term.kind) || URL_NAME.test(names) || /printf|format/i.test(names);
}

/** The first of these options that the call gives, as a named argument or in an object. */
async function optionOf(
  texts: TextEvaluator,
  call: Call,
  frame: Frame,
  keys: readonly string[],
  from = 0,
): Promise<Knowns> {
  let isOpen = false;
  for (const [at, argument] of [...argumentsOf(call).entries()].slice(from, from + MAX_POSITION)) {
    const label = labelAt(call, at);
    if (label !== undefined && !keys.includes(label)) continue;
    const values = await texts.evaluate(argument, frame);
    if (label !== undefined) return values;
    for (const value of values) {
      for (const key of value.kind === "object" ? keys : []) {
        const found = await memberOf(texts, value, key);
        if (found.some(isText)) return found;
        isOpen ||= found.some(({ kind }) => kind !== "nothing");
      }
      isOpen ||= value.kind === "unknown" || value.kind === "made";
    }
  }
  return isOpen ? [{ kind: "unknown" }] : [];
}

function verbsIn(values: Knowns): string[] {
  const verbs = values.flatMap((value) => (isText(value) && VERB.test(value.text) ? [value.text.toUpperCase()] : []));
  return verbs.length === values.length ? verbs : [];
}

/** An argument that is a verb: `"POST"`, `http.MethodPost` or `HttpMethod.Post`. */
export async function verbsOf(texts: TextEvaluator, site: Site, frame: Frame): Promise<string[]> {
  const isConstant = site.term.kind === "name" && site.term.binding === undefined;
  const named = isConstant ? verbOfConstant(nameIn(site)) : undefined;
  const isVerb =
    named &&
    (/^[A-Z]/.test(nameIn(site)) ||
      receiverOf(site)?.term.kind === "expected" ||
      /method/i.test(nameIn(receiverOf(site))));
  return isVerb ? [named] : verbsIn(await texts.evaluate(site, frame));
}

/** Empty where the verb is not sure. */
async function findVerbs(texts: TextEvaluator, call: Call, frame: Frame, position: number): Promise<string[]> {
  const name = nameIn(call);
  // A builder names its verb one call earlier, as in `client.get().uri(…)`.
  const own =
    verbOfCall(name) ?? (BUILDS_REQUEST.test(name) ? verbOfCall(nameIn(receiverOf(calleeOf(call)))) : undefined);
  if (own) return [own];
  for (const [at, argument] of argumentsOf(call).slice(0, MAX_POSITION).entries()) {
    const verbs = at === position ? [] : await verbsOf(texts, argument, frame);
    if (verbs.length > 0) return verbs;
  }
  const option = await optionOf(
    texts,
    call,
    frame,
    VERB_OPTION.filter((key) => key !== "type" || name === "ajax"),
    position + 1,
  );
  return option.length === 0 && FETCHES.test(name) ? ["GET"] : verbsIn(option);
}

/** The base URL that the client was made with, as by `axios.create({ baseURL })`. */
async function findBases(texts: TextEvaluator, call: Call, frame: Frame): Promise<string[]> {
  const callee = call.file.site(call.term.callee);
  const bases: string[] = [];
  for (const client of await texts.evaluate(receiverOf(callee) ?? callee, frame)) {
    const option = client.kind === "made" ? await optionOf(texts, client.call, client.frame, BASE_OPTION) : [];
    if (option.some(isText)) bases.push(...option.map((value) => (isText(value) ? value.text : GAP)));
  }
  return bases;
}

/** `app.get("/carts", show)` declares a route, and a mock server's handlers look the same. */
function declaresRoute(call: Call): boolean {
  const last = argumentsOf(call).slice(1).at(-1);
  const receiver = receiverOf(calleeOf(call));
  if (!last || !verbOfCall(nameIn(call))) return false;
  if (argumentsOf(call).some((each) => isDeclared(each) && each.term.form === "function"))
    return !receiver || ROUTER.test(nameIn(receiver));
  return !isDeclared(last) && ROUTER.test(nameIn(receiver)) && !/^(http|rest|app|server)$/i.test(nameIn(receiver));
}

export function isNoRequest(call: Call): boolean {
  const opensFile = /^open$/i.test(nameIn(call)) && /^(os|fs|io|file|)$/i.test(nameIn(receiverOf(calleeOf(call))));
  return NO_REQUEST.test(nameIn(call)) || LINKS_OR_ASSERTS.test(nameIn(call)) || declaresRoute(call) || opensFile;
}

interface Given {
  readonly site: Site;
  /** -1 for an option. */
  readonly position: number;
  readonly values: readonly Text[];
}

async function findUrl(texts: TextEvaluator, call: Call, frame: Frame, isSender: boolean): Promise<Given | undefined> {
  const given = argumentsOf(call).slice(0, MAX_POSITION);
  const takesWords =
    verbOfCall(nameIn(call)) !== undefined || FETCHES.test(nameIn(call)) || /request$/i.test(nameIn(call));
  for (const [position, site] of given.entries()) {
    const label = labelAt(call, position);
    if ((label !== undefined && !URL_OPTION.includes(label)) || !(isSender || mayHoldUrl(site))) continue;
    const values = (await texts.evaluate(site, frame)).filter(isText);
    if (values.length > 0 && verbsIn(values).length > 0) continue;
    if (values.some(({ text }) => takesWords || PATH.test(text.split("?")[0] ?? ""))) return { site, position, values };
    // Only a context stands before the URL of `get`. What follows an unknown URL is a body or a default.
    if (verbOfCall(nameIn(call)) && !/^(ctx|context|t|c|Context)$/.test(nameIn(site)) && position === 0) {
      given.length = 1;
      break;
    }
  }
  const hasOptions = given.some((site) => isDeclared(site) && site.term.form === "object");
  if (!isSender && !hasOptions) return undefined;
  for (const site of given) {
    for (const options of isSender || isDeclared(site) ? await texts.evaluate(site, frame) : []) {
      const hasVerb =
        options.kind === "object" && (isSender || verbsIn(await memberOf(texts, options, "method")).length > 0);
      for (const key of hasVerb ? URL_OPTION : []) {
        const values = (await memberOf(texts, options, key)).filter(isText);
        const [field] = values[0]?.from ?? [];
        if (field) return { site: isDeclared(site) && field.file === site.file ? field : site, position: -1, values };
      }
    }
  }
  return undefined;
}

async function sendPlainly(
  texts: TextEvaluator,
  call: Call,
  frame: Frame,
  url: Given,
  isSender: boolean,
): Promise<Sent[]> {
  const verbs = await findVerbs(texts, call, frame, url.position);
  if (!isSender && verbs.length === 0) return [];
  const [name, bases] = [nameIn(call), await findBases(texts, call, frame)];
  const receiver = nameIn(receiverOf(calleeOf(call)));
  // A map has `get` and `delete` too, and its keys are single words.
  const isClient =
    bases.length > 0 ||
    CLIENT.test(receiver) ||
    FETCHES.test(name) ||
    /^(post|patch)/i.test(name) ||
    (!verbOfCall(name) && verbs.length > 0);
  return url.values
    .filter(({ text }) => isClient || /\/|^\0[a-z]/i.test(text))
    .flatMap(({ text, from = [] }) => {
      const hasBase = bases.length > 0 && !/^\w+:\/\//.test(text);
      const whole = hasBase ? bases.map((base) => `${base.replace(/\/$/, "")}/${text.replace(/^\//, "")}`) : [text];
      const isRooted = hasBase || name === "fetch";
      return whole.flatMap((each) =>
        (verbs.length > 0 ? verbs : [undefined]).map((verb) => ({ text: each, verb, isRooted, from })),
      );
    });
}

async function sendWithin(texts: TextEvaluator, body: Declared, frame: Frame, { depth, work }: Way): Promise<Sent[]> {
  const sent: Sent[] = [];
  for (const call of callsIn(body)) {
    if (++work.calls > MAX_CALLS) {
      texts.isCut = true;
      break;
    }
    const sending = await readCall(texts, call, frame, { depth: depth + 1, work });
    if (sending) sent.push(...(sending.sent.length > 0 ? sending.sent : sending.plainly));
  }
  return sent;
}

/** What the methods of an object send, from its `first` class upwards. An overridden method sends nothing. */
export async function sendByMethods(texts: TextEvaluator, self: Instance, first: number, way?: Way): Promise<Sent[]> {
  const [sent, seen]: [Sent[], Set<string | undefined>] = [[], new Set()];
  const frame = { self };
  for (const [at, { type }] of (await levelsOf(texts, self)).entries()) {
    const members = (type.term.members ?? []).map((id) => type.file.declared(id));
    for (const member of at < first ? [] : members.filter(({ term }) => !seen.has(term.name)))
      sent.push(...(await sendWithin(texts, member, frame, way ?? setOut())));
    // A class that overrides a method mostly calls the base's too.
    for (const member of members)
      if (!callsIn(member).some((call) => nameIn(call) === member.term.name)) seen.add(member.term.name);
  }
  return sent;
}

async function sendThrough(texts: TextEvaluator, call: Call, frame: Frame, url: Given, way: Way): Promise<Sent[]> {
  const sent: Sent[] = [];
  for (const callee of await texts.evaluate(call.file.site(call.term.callee), frame)) {
    if (callee.kind === "class")
      sent.push(...(await sendByMethods(texts, { kind: "instance", site: callee.site, call, frame }, 0, way)));
    if (callee.kind === "function")
      sent.push(
        ...(await sendWithin(texts, callee.site, bindArguments(texts, callee.site, call, frame, callee.frame), way)),
      );
  }
  const own = new Set(url.values.flatMap(({ from = [] }) => from));
  return sent.filter(({ from }) => from.some((site) => own.has(site)));
}

/** Undefined if the call is not seen to send anything. */
export async function readCall(
  texts: TextEvaluator,
  call: Call,
  frame: Frame,
  way = setOut(),
): Promise<Sending | undefined> {
  const name = nameIn(call);
  if (call.term.arguments.length === 0 || calleeOf(call)?.term.role === "annotation" || isNoRequest(call))
    return undefined;
  const isSender =
    verbOfCall(name) !== undefined || FETCHES.test(name) || SENDS.test(name) || BUILDS_REQUEST.test(name);
  const url = await findUrl(texts, call, frame, isSender);
  if (!url) return undefined;
  const plainly = await sendPlainly(texts, call, frame, url, isSender);
  const isFollowed =
    way.depth < MAX_WRAPPERS && (plainly.length > 0 || url.values.some(({ text }) => text.includes("/")));
  const inner = isFollowed ? await sendThrough(texts, call, frame, url, way) : [];
  // A wrapper that is named after a verb sends that verb, whatever else its body can send.
  const verb = plainly.every((each) => each.verb === plainly[0]?.verb) ? plainly[0]?.verb : undefined;
  const sent = inner
    .map((each) => ({ ...each, verb: each.verb ?? verb }))
    .filter((each) => !verb || each.verb === verb);
  return sent.length + plainly.length > 0 ? { url: url.site, sent, plainly } : undefined;
}
