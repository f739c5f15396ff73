// An event, a job or a queue that a string names. Its listeners define what it does, and its senders use it.
import { type Declaration, isType, once, remember, type Taker } from "@project-map/code-graph";
import { Lines, splitWords } from "@project-map/core-model";
import { codeOf, type Graph } from "../../graph.js";
import type { End, Key, KeyAt, LineRange, LinkKind } from "../link.js";
import {
  findHolderUses,
  findInCode,
  findMentions,
  findOpenEnded,
  followHolder,
  isCode,
  lineAt,
  listStrings,
  type Mention,
  readMention,
  textBefore,
  wordsOf,
} from "../mentions.js";

type EventRole = "sender" | "listener" | "declaration";

/** A call whose name has one of these words says by itself what it does. */
const SENDS = /^(emit|publish|dispatch|trigger|fire|broadcast|enqueue|produce|instrument)$/;
const LISTENS = /^(subscribe|listen|listener|consume|consumer|observer?)$/;
const LISTENS_WHOLE =
  /^(\$?on(ce)?|On(ce|Event|Message)?|(Event|Message)Pattern|Worker|Process(or)?|(shared_)?task|add_(action|filter))$/;
/** These do only beside a word for the channel, as in `queue.add` and `send_task`. */
const MAY_SEND = /^(send|add|push|post|notify|invoke|schedule|create|raise|do|apply|insert)$/;
const MAY_LISTEN = /^(handle|handler|process|register|define|receive|receiver|bind|connect|work|on)$/;
const CHANNEL =
  /^(bus|events?|emitter|queues?|socket|io|ws|channel|hub|clients|pubsub|topic|kafka|rabbit|jms|nats|ipc|contents|jobs?|task|celery|agenda|boss|signal|hooks?|action|filters|producer|notification)$/;
const UNDOES = /^(off|remove|un[a-z]+|stop|has|should|expect|assert|count)$/;
const DECLARES = /^(\w*Queue|(assert|declare|register)_?[Qq]ueue|queue_declare|defineEmits)$/;
const NAMING_LABEL =
  /^(name|type|kind|value|(event|topic|queue|channel|subject|pattern|job|task|action|destination|routing_?key)s?(_?(name|type))?)$/i;
/** A type with such a name stands for the event that one of its members names. */
const CARRIER = /(Event|Job|Task|Message|Command)$/;
const IN_MARKUP = /(\s@|\bv-on:|\son:|\s\()$/;
const SIGNAL =
  /emit|publish|dispatch|trigger|fire|broadcast|queue|produce|instrument|subscribe|listen|consume|event|task|worker|process|\.\$?on(ce)?\(|send/i;
/** A name that more files than this hold, such as `click`, does not lead from one file to the others. */
const MAX_FILES_TO_LEAD = 80;

function roleOfTaker(taker: Taker): EventRole | undefined {
  const words = splitWords(taker.name);
  const has = (pattern: RegExp): boolean => words.some((word) => pattern.test(word));
  if ((taker.label ? !NAMING_LABEL.test(taker.label) : taker.position > 1) || has(UNDOES)) return undefined;
  if (has(LISTENS) || LISTENS_WHOLE.test(taker.name)) return "listener";
  if (has(SENDS)) return "sender";
  if (wordsOf(taker).some((word) => CHANNEL.test(word))) {
    if (has(MAY_LISTEN) && !DECLARES.test(taker.name)) return "listener";
    if (has(MAY_SEND)) return "sender";
  }
  return DECLARES.test(taker.name) ? "declaration" : undefined;
}

/** The name may be wrapped once, as in `dispatchEvent(new CustomEvent("saved"))`. */
function roleOf({ takers: [first, second] }: Mention): EventRole | undefined {
  if (!first || !/^[A-Z]\w*$/.test(first.name) || (first.label && !NAMING_LABEL.test(first.label)))
    return first && roleOfTaker(first);
  return roleOfTaker(first) ?? (second && roleOfTaker(second)) ?? (first.name === "CustomEvent" ? "sender" : undefined);
}

async function findCarrier(graph: Graph, { path, symbol: { owner = "" } }: Declaration): Promise<Declaration[]> {
  const types = CARRIER.test(owner) ? (await graph.facts(path)).symbols : [];
  return types.filter((symbol) => symbol.name === owner && isType(symbol)).map((symbol) => ({ path, symbol }));
}

async function findEnds(graph: Graph, name: string): Promise<End[]> {
  const ends: End[] = [];
  const add = (
    mention: Mention,
    role: string | undefined = roleOf(mention) ?? (mention.isCompared ? "check" : undefined),
  ): void => {
    if (role)
      ends.push({ path: mention.path, line: mention.line, role, certain: !mention.isGuess, through: mention.through });
  };
  for (const mention of await findMentions(graph, name)) {
    const { holder, takers } = mention;
    add(mention);
    if (takers.length > 0 && holder?.symbol.kind !== "constant") continue;
    if (roleOf(mention) === "declaration") {
      for (const use of await followHolder(graph, mention))
        if (/\.(add|addBulk|push|send|enqueue)\(/.test(new Lines(graph.text(use.path).text).slice(use.line)))
          add(use, "sender");
      continue;
    }
    if (takers.length > 0) continue;
    const uses = await followHolder(graph, mention);
    // A method that returns the name of its own event is called on that type, and so may be listed twice.
    for (const carrier of holder?.symbol.kind === "constant" ? [] : holder ? await findCarrier(graph, holder) : [])
      uses.push(...(await findHolderUses(graph, carrier)));
    for (const use of uses) add(use);
    if (uses.some((use) => roleOf(use))) add(mention, "declaration");
    else if (/subscri|listen|(handled|applicable)_?events/i.test(holder?.symbol.name ?? ""))
      add({ ...mention, isGuess: true }, "listener");
  }
  if (!ends.some(({ role }) => role === "sender" || role === "listener")) return [];
  for (const mention of await findOpenEnded(graph, name)) if (roleOf(mention)) add(mention);
  // Vue takes `itemAdded` and `item-added` for one event.
  for (const spelling of new Set(
    /^[\w:-]+$/.test(name) ? [name, name.replace(/(?<=[a-z])[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)] : [],
  )) {
    for await (const { path, text, at } of findInCode(graph, spelling)) {
      if (
        IN_MARKUP.test(textBefore(text, at)) &&
        /^[.\w]*\)?=/.test(text.slice(at + spelling.length, at + spelling.length + 40))
      )
        ends.push({ path, line: lineAt(graph, path, at), role: "listener", certain: true });
    }
  }
  return ends;
}

const known = once((_: Graph) => new Map<string, Promise<End[]>>());
const endsOf = (graph: Graph, name: string): Promise<End[]> =>
  remember(known(graph), name, () => findEnds(graph, name));

/** The strings of a constant or of an event's type. */
async function stringsOf(graph: Graph, { path, symbol }: Declaration): Promise<string[]> {
  const isShort = symbol.end - symbol.line < 2 && /^(constant|field)$/.test(symbol.kind);
  const parts =
    isType(symbol) && CARRIER.test(symbol.name)
      ? (await codeOf(graph).symbolsOf(path)).filter(
          ({ owner, name }) => owner === symbol.name && /name|type|topic/i.test(name),
        )
      : isShort
        ? [symbol]
        : [];
  return parts.flatMap(({ line, end }) =>
    listStrings(graph, path, { start: line, end })
      .slice(0, 1)
      .map(({ text }) => text),
  );
}

async function keysOn(graph: Graph, path: string, range: LineRange): Promise<KeyAt<Key>[]> {
  if (!isCode(graph, path)) return [];
  const lines = new Lines(graph.text(path).text);
  const names = new Set<string>();
  for (let line = range.start; line <= Math.min(range.end, lines.count); line++) {
    if (!SIGNAL.test(lines.slice(Math.max(1, line - 1), line))) continue;
    const own = { start: line, end: line };
    for (const { text, at } of listStrings(graph, path, own)) {
      const mention = /\s/.test(text) ? undefined : await readMention(graph, path, at, at + text.length);
      if (mention && roleOf(mention)) names.add(text);
    }
    for (const value of await codeOf(graph).findValues(path, own, async (name) => /^[A-Z]/.test(name)))
      for (const text of await stringsOf(graph, value)) names.add(text);
  }
  const found: KeyAt<Key>[] = [];
  for (const name of names) {
    const ends = (await graph.holding(name)).length > MAX_FILES_TO_LEAD ? [] : await endsOf(graph, name);
    for (const { role, line } of ends.filter((end) => end.path === path))
      if (range.start <= line && line <= range.end && /^(sender|listener)$/.test(role))
        found.push({ key: { name }, defines: role === "listener" });
  }
  return found;
}

export default {
  name: "event",
  order: 4,
  roles: {
    declaration: { heading: "Declared at" },
    sender: { heading: "Sent by" },
    listener: { heading: "Listened to by" },
    check: { heading: "Checked for by" },
  },
  leadsTo: "listener",
  isMutual: true,
  signal:
    /\b(emit|publish|dispatch|trigger|fire|broadcast|enqueue|produce|instrument|send|queue\.add|event\.create)\w*[(<]/i,

  async keysOf(graph, { text, declarations }) {
    const names = new Set(text && !/\s/.test(text) && declarations.length === 0 ? [text] : []);
    for (const declaration of declarations.length <= 3 ? declarations : []) {
      const { path, symbol } = declaration;
      for (const name of await stringsOf(graph, declaration)) names.add(name);
      // An annotation may make it a listener.
      const head =
        symbol.kind === "method" || symbol.kind === "function"
          ? await keysOn(graph, path, { start: symbol.start ?? symbol.line, end: symbol.line })
          : [];
      for (const { key } of head.filter(({ defines }) => defines)) names.add(key.name);
    }
    // A name that is declared too, such as `close`, counts only if it has both ends.
    const roles = text && declarations.length > 0 ? (await endsOf(graph, text)).map(({ role }) => role) : [];
    if (text && roles.includes("sender") && roles.includes("listener")) names.add(text);
    return [...names].map((name) => ({ name }));
  },

  keysOn,

  findDefinitions: async (graph, { name }) => (await endsOf(graph, name)).filter(({ role }) => role !== "sender"),

  findUses: async (graph, { name }) => (await endsOf(graph, name)).filter(({ role }) => role === "sender"),

  notesOn: (_, ends) =>
    ["sender", "listener"].flatMap((wanted) =>
      ends.some(({ role }) => role === wanted) ? [] : `No ${wanted} was found that names it.`,
    ),
} satisfies LinkKind;
