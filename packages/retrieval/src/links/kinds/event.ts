// An event, a job or a queue that a string names. Its listeners define what it does, and its senders use it.
import { isTest } from "@project-map/source-facts";
import { codeOf, type Graph } from "../../graph.js";
import { EVENT_CALL, roleOf } from "../events/event-calls.js";
import { findEventEnds, findNamesOf, listCarried } from "../events/find-ends.js";
import type { Key, KeyAt, LineRange, LinkKind } from "../link.js";
import { findInCode, isCode, isWholeString, linesOf, listStrings, readMention, textBefore } from "../mentions.js";

/** A name that more files than this hold, such as `click`, does not lead from one file to the others. */
const MAX_FILES_TO_LEAD = 80;
const MAX_DECLARATIONS = 3;
const SENDS =
  /\b(emit|publish|dispatch|trigger|fire|broadcast|enqueue|produce|instrument|send|queue\.add|event\.create)\w*[(<]/i;

const leadsOn = async (graph: Graph, name: string): Promise<boolean> =>
  (await graph.holding(name)).length <= MAX_FILES_TO_LEAD;

async function keysOn(graph: Graph, path: string, { start, end }: LineRange): Promise<KeyAt<Key>[]> {
  if (!isCode(graph, path)) return [];
  const lines = linesOf(graph, path);
  const names = new Set<string>();
  const constants = new Set<string>();
  for (let line = start; line <= Math.min(end, lines.count); line++) {
    // The name may stand on the line after its call.
    if (!EVENT_CALL.test(lines.slice(Math.max(1, line - 1), line))) continue;
    for (const { text, at } of listStrings(graph, path, { start: line, end: line })) {
      const mention = /\s/.test(text) ? undefined : await readMention(graph, path, at, at + text.length);
      if (mention && roleOf(mention)) names.add(text);
    }
    for (const [name] of lines.slice(line).matchAll(/\b[A-Z]\w+/g)) constants.add(name);
  }
  const range = { start, end: Math.min(end, lines.count) };
  for (const value of constants.size > 0
    ? await codeOf(graph).findValues(path, range, async (name) => constants.has(name))
    : [])
    for (const name of await findNamesOf(graph, value)) names.add(name);
  const found: KeyAt<Key>[] = [];
  for (const name of names) {
    const ends = (await leadsOn(graph, name)) ? await findEventEnds(graph, name) : [];
    for (const { role } of ends.filter((own) => own.path === path && start <= own.line && own.line <= end))
      if (role === "sender" || role === "listener") found.push({ key: { name }, defines: role === "listener" });
  }
  return found;
}

/** A name that is declared too, such as `close`, is an event only if it is both sent and listened to. */
async function hasBothEnds(graph: Graph, name: string): Promise<boolean> {
  for await (const { path, text, at } of findInCode(graph, name)) {
    if (!isWholeString(path, text, at, at + name.length) || !SENDS.test(textBefore(text, at).replace(/^.*[;)]/s, "")))
      continue;
    const roles = (await findEventEnds(graph, name)).map(({ role }) => role);
    return roles.includes("sender") && roles.includes("listener");
  }
  return false;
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
  signal: SENDS,

  async keysOf(graph, { text, declarations }) {
    const names = new Set<string>();
    if (text && !/\s/.test(text) && (declarations.length === 0 || (await hasBothEnds(graph, text)))) names.add(text);
    for (const declaration of declarations.length <= MAX_DECLARATIONS ? declarations : []) {
      const { path, symbol } = declaration;
      for (const name of await findNamesOf(graph, declaration)) names.add(name);
      // An annotation may make it a listener.
      for (const { key, defines } of await keysOn(graph, path, {
        start: symbol.start ?? symbol.line,
        end: symbol.line,
      }))
        if (defines) names.add(key.name);
    }
    return [...names].map((name) => ({ name }));
  },

  keysOn,

  async keysGone(graph, _, { removed }) {
    const strings = removed
      .filter((line) => EVENT_CALL.test(line))
      .flatMap((line) => /[(<]\s*["'`]([\w.:/-]+)["'`]/.exec(line)?.[1] ?? []);
    const keys = [];
    for (const name of new Set(strings)) if (await leadsOn(graph, name)) keys.push({ name });
    return keys;
  },

  findDefinitions: async (graph, { name }) =>
    (await findEventEnds(graph, name)).filter(({ role }) => role !== "sender"),

  findUses: async (graph, { name }) => (await findEventEnds(graph, name)).filter(({ role }) => role === "sender"),

  listAll: async (graph) => ({ keys: await listCarried(graph), unlisted: 0 }),

  notesOn: (_, ends) =>
    ["sender", "listener"].flatMap((wanted) => {
      const own = ends.filter(({ role }) => role === wanted);
      return own.some(({ path }) => !isTest(path))
        ? []
        : `No ${wanted} was found that names it${own.length > 0 ? ", outside tests" : ""}.`;
    }),
} satisfies LinkKind;
