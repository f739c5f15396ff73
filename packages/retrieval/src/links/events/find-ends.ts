// From an event's name to its senders and listeners, and from a declaration to the names that it stands for.
import { type Declaration, findEnclosing, isType } from "@project-map/code-graph";
import { isTest } from "@project-map/source-facts";
import { codeOf, type Graph } from "../../graph.js";
import { perGraph } from "../../per-graph.js";
import type { End, KeyEnds } from "../link.js";
import {
  findHolderUses,
  findInCode,
  findMentions,
  findOpenEnded,
  followHolder,
  lineAt,
  linesOf,
  listStrings,
  type Mention,
  textBefore,
} from "../mentions.js";
import { roleOf } from "./event-calls.js";

/** A type with such a name stands for the event that one of its members names. */
const CARRIER = /(Event|Job|Task|Message|Command)$/;
const NAMING_MEMBER = /name|type|topic/i;
/** A list or a method of such a name has the events that its type handles. */
const SUBSCRIPTIONS = /(subscri\w*|listen\w*|(handled|applicable)_?)events|\b(subscri(be|ptions)|listen(ers)?)\b(?!$)/i;
const ADDS_JOB = /\.(add|addBulk|push|send|enqueue)\(/;
/** What stands around an event's name in the templates of Vue, Svelte and Angular. */
const IN_MARKUP = { before: /(\s@|\bv-on:|\son:|\s\()$/, after: /^[.\w]*\)?=/ };

function toEnds(mention: Mention, role: string | undefined = roleOf(mention)): End[] {
  const { path, line, isGuess, isCompared, through } = mention;
  return role || isCompared ? [{ path, line, role: role ?? "check", certain: !isGuess, through }] : [];
}

/** What is done with the constant, the queue or the type that the name is given to. */
async function followName(graph: Graph, mention: Mention): Promise<End[]> {
  const { holder, takers, path } = mention;
  if (roleOf(mention) === "declaration") {
    const uses = await followHolder(graph, mention);
    return uses.flatMap((use) =>
      ADDS_JOB.test(linesOf(graph, use.path).slice(use.line)) ? toEnds(use, "sender") : [],
    );
  }
  if (takers.length > 0) return [];
  const uses = await followHolder(graph, mention);
  const { owner = "", name = "" } = holder?.symbol ?? {};
  for (const symbol of CARRIER.test(owner) && NAMING_MEMBER.test(name) ? (await graph.facts(path)).symbols : [])
    if (symbol.name === owner && isType(symbol)) uses.push(...(await findHolderUses(graph, { path, symbol })));
  const ends = uses.flatMap((use) => toEnds(use));
  if (uses.some(roleOf)) return [...toEnds(mention, "declaration"), ...ends];
  const [around] = findEnclosing((await graph.facts(path)).symbols, mention.line);
  return SUBSCRIPTIONS.test(`${name} ${around?.kind === "method" ? around.name : ""}`)
    ? toEnds({ ...mention, isGuess: true }, "listener")
    : ends;
}

/** Vue takes `itemAdded` and `item-added` for one event. */
async function findInMarkup(graph: Graph, name: string): Promise<End[]> {
  const ends: End[] = [];
  const kebab = name.replace(/(?<=[a-z])[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  for (const spelling of new Set(/^[\w:-]+$/.test(name) ? [name, kebab] : [])) {
    for await (const { path, text, at, after } of findInCode(graph, spelling))
      if (IN_MARKUP.before.test(textBefore(text, at)) && IN_MARKUP.after.test(after))
        ends.push({ path, line: lineAt(graph, path, at), role: "listener", certain: true });
  }
  return ends;
}

/** Empty unless something sends it or listens to it. */
export const findEventEnds = perGraph(async (graph, name): Promise<End[]> => {
  const ends: End[] = [];
  for (const mention of await findMentions(graph, name))
    ends.push(...toEnds(mention), ...(await followName(graph, mention)));
  if (!ends.some(({ role }) => role === "sender" || role === "listener")) return [];
  const patterns = (await findOpenEnded(graph, name)).filter(roleOf).flatMap((mention) => toEnds(mention));
  return [...ends, ...patterns, ...(await findInMarkup(graph, name))];
});

/** The string of a constant, or that of the member by which an event's type names itself. */
export async function findNamesOf(graph: Graph, { path, symbol }: Declaration): Promise<string[]> {
  const members = isType(symbol) && CARRIER.test(symbol.name) ? await codeOf(graph).symbolsOf(path) : [];
  const parts = members.filter(({ owner, name }) => owner === symbol.name && NAMING_MEMBER.test(name));
  if (symbol.end - symbol.line < 2 && /^(constant|field)$/.test(symbol.kind)) parts.push(symbol);
  return parts.flatMap(({ name, line, end }) => {
    // Several constants may share a line.
    const from = linesOf(graph, path).offsetOf(line) + linesOf(graph, path).slice(line).indexOf(name);
    return listStrings(graph, path, { start: line, end }).find(({ at }) => at > from)?.text ?? [];
  });
}

/** The events that a type stands for. Their senders have the type, and no string. */
export async function listCarried(graph: Graph): Promise<KeyEnds[]> {
  const names = new Set<string>();
  for (const path of graph.paths.filter((each) => graph.isMapped(each) && !isTest(each))) {
    const { symbols } = await graph.facts(path);
    const owners = new Set(symbols.flatMap(({ owner, name }) => (owner && NAMING_MEMBER.test(name) ? owner : [])));
    for (const symbol of symbols.filter((each) => isType(each) && CARRIER.test(each.name) && owners.has(each.name)))
      for (const name of await findNamesOf(graph, { path, symbol })) names.add(name);
  }
  const keys: KeyEnds[] = [];
  for (const name of names) keys.push({ name, ends: await findEventEnds(graph, name) });
  return keys;
}
