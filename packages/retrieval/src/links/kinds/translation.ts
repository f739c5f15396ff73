// A catalog defines a message under a key. Code and templates show it.
import { groupBy } from "@project-map/core-model";
import { kindOf, readMessages } from "@project-map/source-facts";
import { count } from "../../fit-text.js";
import type { Key, LinkKind } from "../link.js";
import { catalogsOf, messagesIn } from "../translations/catalogs.js";
import { findByKey, findByText, keyOfMessage, type PlacedMessage } from "../translations/find-messages.js";
import { findMessageUses } from "../translations/find-uses.js";
import { listTranslations } from "../translations/list-translations.js";

interface MessageKey extends Key {
  readonly messages: readonly PlacedMessage[];
}

const toKeys = (messages: readonly PlacedMessage[]): MessageKey[] =>
  [...groupBy(messages, keyOfMessage)].map(([name, own]) => ({ name, messages: own }));

export default {
  name: "translation",
  order: 3,
  roles: {
    message: { heading: "Defined at" },
    user: { heading: "Used by" },
  },

  async keysOf(graph, { text, declarations }) {
    if (!text || declarations.length > 0) return [];
    const byKey = await findByKey(graph, text);
    return toKeys(byKey.length > 0 ? byKey : await findByText(graph, text));
  },

  async keysOn(graph, path, { start, end }) {
    const catalog = catalogsOf(graph).get(path);
    const messages = catalog?.source === path ? await messagesIn(graph, path) : [];
    const own = messages.flatMap((message) =>
      catalog && message.line <= end && start <= message.end ? { ...message, catalog } : [],
    );
    return toKeys(own).map((key) => ({ key, defines: true }));
  },

  async keysGone(graph, path, { text }) {
    const catalog = catalogsOf(graph).get(path);
    if (catalog?.source !== path || kindOf(path) === "source") return [];
    const kept = new Set((await messagesIn(graph, path)).map(({ key }) => key));
    return toKeys(
      (await readMessages({ path, text })).flatMap((message) => (kept.has(message.key) ? [] : { ...message, catalog })),
    );
  },

  async findDefinitions(graph, { name, messages }) {
    // A text in another locale leads to the source's too.
    const sources = (await findByKey(graph, name)).filter(({ catalog }) =>
      messages.some((each) => each.catalog.source === catalog.path),
    );
    return [...sources, ...messages].map(({ catalog: { path }, line, textLine }) => ({
      path,
      line: textLine ?? line,
      role: "message",
      certain: true,
    }));
  },

  findUses: async (graph, { name, messages }) =>
    (await findMessageUses(graph, name, messages)).map((use) => ({ ...use, role: "user" })),

  listAll: async (graph) => ({ keys: await listTranslations(graph), unlisted: 0 }),

  notesOn({ messages }, ends) {
    const shown = new Set(ends.filter(({ role }) => role === "message").map(({ path }) => path));
    const bundles = new Map(messages.map(({ catalog }) => [catalog.bundle, catalog.locales]));
    const others = [...bundles.values()].reduce((sum, locales) => sum + locales, -shown.size);
    return [
      ...(messages.some(({ isLoose }) => isLoose) ? ["Its text is not exactly the one asked for."] : []),
      ...(messages.some(({ isDoubtful }) => isDoubtful)
        ? ["Its file has a syntax error, so the key may be wrong."]
        : []),
      ...(others > 0 ? [`Not listed: the files of ${count(others, "other locale")}.`] : []),
      ...(ends.some(({ role }) => role === "user") ? [] : ["No use was found. Code may put the key together."]),
    ];
  },
} satisfies LinkKind<MessageKey>;
