// From a key, or from a text as a user sees it, to the messages that have it.
import type { Message } from "@project-map/source-facts";
import type { Graph } from "../../graph.js";
import { mayHoldSecretAt } from "../../quoting.js";
import { catalogsOf, messagesIn, type PlacedCatalog } from "./catalogs.js";

export interface PlacedMessage extends Message {
  readonly catalog: PlacedCatalog;
  /** It has the text only with values filled in, or as a part. */
  readonly isLoose?: boolean;
}

/** `{count}`, `{{name}}`, `%{name}`, `%(name)s`, `%1$s`, `%count%`, `:name` and tags. */
const PLACEHOLDER = /[%$]?\{+[^{}]*\}+|%\(\w+\)[sd]|%\w+%|%(?:\d\$)?[sd@]|(?<!\w):[a-zA-Z_]+|<\/?\w[^<>]*>/;
/** Code names a message without its plural form, or the field that holds its text. */
const FORM = /[._](zero|one|two|few|many|other|plural)$|\.defaultMessage$/;
/** A text that is only a part of a message must be at least this long, and so must what placeholders leave of one. */
const MIN_PART = 8;

export const keyOfMessage = ({ key, catalog }: PlacedMessage): string =>
  key.includes(" ") ? key : key.replace(catalog.path.includes("_locales/") ? /\.message$/ : FORM, "");

const tidy = (text: string): string =>
  text.normalize().replace(/\s+/g, " ").replace(/[’‘]/g, "'").replace(/…/g, "...").trim();

export const splitAtPlaceholders = (message: string): string[] => message.split(PLACEHOLDER);

/** A message may hold its plural forms: between bars, each perhaps after its range, or as ICU's branches. */
function formsOf({ key, text }: Message): string[] {
  const [whole, branches = ""] =
    /\{\w+, *(?:plural|select\w*),((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}/.exec(text) ?? [];
  const inIcu = [...branches.matchAll(/\{((?:[^{}]|\{[^{}]*\})*)\}/g)].map(([, branch = ""]) =>
    text.replace(whole ?? "", () => branch.replaceAll("#", "{}")),
  );
  const inBars = text.includes("|") ? text.split("|").map((form) => form.replace(/^\s*[[{][\d,* ]+[\]}]/, "")) : [];
  return [text, ...inIcu, ...inBars, ...(key.includes(" ") ? [key] : [])].map(tidy);
}

/** Whether the text is the message with its placeholders filled in. */
function fills(message: string, text: string): boolean {
  const parts = splitAtPlaceholders(message);
  const fixed = parts.join("").length;
  if (parts.length < 2 || fixed < Math.max(MIN_PART - 2, text.length / 3) || !text.startsWith(parts[0] ?? ""))
    return false;
  let at = 0;
  for (const part of parts) {
    at = text.indexOf(part, at);
    if (at < 0) return false;
    at += part.length;
  }
  return text.endsWith(parts.at(-1) ?? "");
}

export async function listMessages(graph: Graph, catalogs: readonly PlacedCatalog[]): Promise<PlacedMessage[]> {
  const all: PlacedMessage[][] = [];
  for (const catalog of catalogs) {
    await graph.pause();
    all.push((await messagesIn(graph, catalog.path)).map((message) => ({ ...message, catalog })));
  }
  return all.flat();
}

export const isSource = ({ path, source }: PlacedCatalog): boolean => path === source;

async function catalogsHolding(graph: Graph, text: string): Promise<PlacedCatalog[]> {
  const catalogs = catalogsOf(graph);
  return catalogs.size === 0 ? [] : (await graph.holding(text)).flatMap((path) => catalogs.get(path) ?? []);
}

/** In the source locales or, if they lack the key, in one other locale. */
export async function findByKey(graph: Graph, written: string): Promise<PlacedMessage[]> {
  const last = written.includes(" ") ? written.replaceAll(" ", "\n") : (written.split(/[.:]/).at(-1) ?? "");
  const catalogs = await catalogsHolding(graph, last);
  const fits = (message: PlacedMessage): boolean =>
    [message.key, keyOfMessage(message)].some(
      (key) => key === written || [":", "."].some((mark) => `${message.catalog.namespace}${mark}${key}` === written),
    );
  const found = (await listMessages(graph, catalogs.filter(isSource))).filter(fits);
  if (found.length > 0) return found;
  const missing = catalogs.filter(
    (catalog) => !isSource(catalog) && !catalogs.some(({ path }) => path === catalog.source),
  );
  for (const catalog of missing) {
    const own = (await listMessages(graph, [catalog])).filter(fits);
    if (own.length > 0) return own;
  }
  return [];
}

/** The closest matches alone: the text itself, else in another case, with values filled in, or as a part of a message. */
export async function findByText(graph: Graph, written: string): Promise<PlacedMessage[]> {
  const text = tidy(written);
  const lower = text.toLowerCase();
  const isPhrase = text.length >= MIN_PART && /\s|[^\p{sc=Latn}\p{sc=Common}]/u.test(text);
  const holding = await catalogsHolding(graph, text.replaceAll(" ", "\n"));
  const sources = await listMessages(
    graph,
    isPhrase ? [...catalogsOf(graph).values()].filter(isSource) : holding.filter(isSource),
  );
  const tests = [
    (form: string): boolean => form === text,
    (form: string): boolean => isPhrase && form.toLowerCase() === lower,
    (form: string): boolean => isPhrase && fills(form.toLowerCase(), lower),
    (form: string): boolean => isPhrase && form.toLowerCase().includes(lower),
  ];
  const pickFrom = (messages: readonly PlacedMessage[]): PlacedMessage[] => {
    const forms = messages.map(formsOf);
    for (const [tier, test] of tests.entries()) {
      const found = messages.filter(
        (message, at) => forms[at]?.some(test) && !mayHoldSecretAt(graph, message.catalog.path, message.line),
      );
      if (found.length > 0) return found.map((message) => ({ ...message, isLoose: tier > 1 }));
    }
    return [];
  };
  let found = pickFrom(sources);
  for (const catalog of holding.filter((each) => !isSource(each)))
    if (found.length === 0) found = pickFrom(await listMessages(graph, [catalog]));
  return found;
}
