// The links of a request: those of the keys that it writes, and those that its named declarations define.
import { groupBy, isWithin } from "@project-map/core-model";
import { areaOfFile } from "@project-map/source-facts";
import { codeOf, type Graph } from "../../graph.js";
import { roleOf } from "../../links/describe-link.js";
import { findLinks } from "../../links/find-links.js";
import { isPlainName } from "../../links/kinds/text.js";
import { KINDS, kindNamed } from "../../links/kinds.js";
import type { Link } from "../../links/link.js";
import { findMentions } from "../../links/mentions.js";
import { findDefinitions } from "../../refs/find-definitions.js";
import { parseName } from "../../refs/written-name.js";
import type { Named } from "../named/find-named.js";
import { writtenOf } from "../named/resolve-name.js";
import { parseRequest } from "../request/request.js";
import { isPathLike } from "../request/written-paths.js";
import { type Search, toDeclaration } from "../search.js";
import type { Question } from "../types.js";
import type { FileHits } from "./find-matches.js";

export interface NamedLink extends Link {
  readonly of?: string;
}

const MAX_TEXTS = 8;
const MAX_NAMES = 8;
/** A text that more files than this hold is a topic, and no key. */
const MAX_FILES = 200;
const URL = /(?<![^\s"'`(])(?:[A-Z]{3,7} +)?(?:https?:\/\/[\w.:-]+)?\/[\w{<[:$][^\s"'`),]{0,200}/g;
/** `order.paid`, `order:paid`, `item-added`, `label_save`, `MAIL_HOST` and `Parcel.tracking_url`. */
const KEY = /(?<![^\s`'(])[A-Za-z][A-Za-z\d]*(?:[._:-][A-Za-z\d]+)+(?![^\s`'),])/g;
/** The lines that merely have a text are shown as its matches. */
const KEYED = KINDS.filter(({ name }) => name !== "text");

async function isDeclared(graph: Graph, text: string): Promise<boolean> {
  const name = parseName(text);
  const mayBeName = !/\s/.test(text) && (!name.qualifier || /^[A-Z]/.test(name.qualifier));
  return mayBeName && (await findDefinitions(codeOf(graph), name, () => true)).length > 0;
}

/** `keys` are the texts that the project has whole, and whose words are therefore no names. */
export async function findAskedLinks(
  graph: Graph,
  { request, within }: Question,
): Promise<{ links: Link[]; keys: string[] }> {
  const { title, quotes, literals, isIssue } = parseRequest(request);
  const phrases = literals.filter(
    (text) => text.includes(" ") && /["'“]/.test(request[request.indexOf(text) - 1] ?? ""),
  );
  const tokens = [...title.text.matchAll(KEY)]
    .map(([text]) => text)
    .filter((text) => !isPathLike(text) && !quotes.some((quote) => quote.includes(text)));
  const texts = isIssue ? phrases : [...quotes, ...phrases, ...(request.match(URL) ?? []), ...tokens];
  const [links, keys]: [Link[], string[]] = [[], []];
  for (const text of [...new Set(texts)].slice(0, MAX_TEXTS)) {
    const isQuoted = quotes.includes(text);
    if ((await graph.holding(text)).length > MAX_FILES && !text.includes("/")) continue;
    if (!isQuoted && (await isDeclared(graph, text))) continue;
    const found = await findLinks(graph, { text, declarations: [] }, isIssue ? [kindNamed("translation")] : KEYED);
    // An issue's words already lead to the code that has the text itself.
    links.push(...found.filter(({ key }) => !isIssue || key !== text));
    const isWhole =
      found.some(({ kind }) => kind !== "route") ||
      (text.includes(".") && (await findMentions(graph, text)).length > 0);
    if (isWhole && !isIssue && !isPlainName(text)) keys.push(text);
  }
  const isWanted = ({ path }: { path: string }): boolean => within?.some((dir) => isWithin(path, dir)) ?? true;
  return { links: links.map((link) => ({ ...link, places: link.places.filter(isWanted) })), keys };
}

export async function findNamedLinks({ graph }: Search, { symbols }: Named): Promise<NamedLink[]> {
  const links: NamedLink[] = [];
  for (const symbol of symbols.filter((each) => each.definitions.length > 0).slice(0, MAX_NAMES)) {
    const { name, definitions } = symbol;
    const found = await findLinks(graph, { text: name.text, declarations: definitions.map(toDeclaration) }, KEYED);
    links.push(...found.map((link) => ({ ...link, of: writtenOf(symbol) })));
  }
  return links;
}

/** The places whose code is worth showing. A route's handler is named by its URL, a field has too many, and a message is one line. */
export function listShown(link: Link): FileHits[] {
  const isShown = link.kind !== "route" && link.kind !== "field";
  const places = link.places.filter(
    (place) =>
      isShown &&
      place.role !== "message" &&
      place.text !== "" &&
      !roleOf(link, place).isBrief &&
      areaOfFile(place.path) === "product",
  );
  return [...groupBy(places, ({ path }) => path)].map(([path, own]) => ({ path, lines: own.map(({ line }) => line) }));
}
