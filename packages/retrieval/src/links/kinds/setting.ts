// A setting or an environment variable. Config files, scripts and calls such as `setenv` define it, and code reads it.
import { once, openValues, remember } from "@project-map/code-graph";
import { splitWords, stemOf } from "@project-map/core-model";
import { type ConfigKey, kindOf, traitsOf } from "@project-map/source-facts";
import { codeOf, type Graph } from "../../graph.js";
import type { End, LinkKind } from "../link.js";
import { readLiteralKeys } from "../literal-keys.js";
import { findInCode, findMentions, followHolder, lineAt, type Mention, textBefore, wordsOf } from "../mentions.js";

const NAME = /^[A-Za-z_][\w.:-]*$/;
const VARIABLE = /^[A-Z][A-Z\d_]+$/;
const STORE =
  /^((get|set|put|unset)?env(iron(ment)?|config|bool|int)?|config(uration)?|conf|cfg|settings?|propert(y|ies)|param(eter)?s?|viper|pref(erence)?s?)$/;
const SETS = /^(set(env|default)?|put(env)?|stub)$/;
const IN_SETTINGS = /config|settings?|(^|\/)env\b/i;
/** What stands before a name that is read without quotes: `process.env.`, `settings.`, `${`, `%env(` or `$`. */
const MEMBER = /(env|settings|config(uration)?|conf)\??(\.|::)$/i;
const PLACEHOLDER = /(\$\{|%env\((\w+:)*|["']%)$/;
const DESTRUCTURED = /^[^{};]{0,400}\}\s*=\s*[\w.]*\benv\b/;
/** The start of a line that sets a variable in a Dockerfile, a script or a workflow. */
const SETTING_LINE = /(^|\n)[ \t]*(ENV |ARG |export |- )?$/;
/** Laravel names a setting by its file and the keys within it. */
const PHP_SETTINGS = /(^|\/)[Cc]onfig\/[\w-]+\.php$/;

/** Frameworks take `mail.reply-to`, `Mail:ReplyTo` and `MAIL_REPLYTO` for one setting. */
const simplify = (name: string): string => name.toLowerCase().replace(/[-_.:]/g, "");

function fullNameOf(key: ConfigKey): string {
  const names: string[] = [];
  for (let at: ConfigKey | undefined = key; at; at = at.parent) names.unshift(at.name);
  return names.join(".");
}

async function findInConfig(graph: Graph, name: string): Promise<End[]> {
  const ends: End[] = [];
  const wanted = simplify(name);
  // The words of a nested key are on separate lines.
  for (const path of await graph.holding(splitWords(name).join("\n"))) {
    for (const key of graph.text(path).keys ?? []) {
      const isOwn = VARIABLE.test(name) && key.name === name;
      if (isOwn || (!key.isRead && wanted.endsWith(simplify(key.name)) && simplify(fullNameOf(key)) === wanted))
        ends.push({
          path,
          line: key.line,
          role: key.isRead ? "reader" : "definition",
          certain: isOwn || !VARIABLE.test(name),
        });
    }
  }
  for (const path of graph.paths.filter((each) => PHP_SETTINGS.test(each) && name.startsWith(`${stemOf(each)}.`))) {
    for (const { key, line } of await readLiteralKeys(graph, path))
      if (`${stemOf(path)}.${key}` === name) ends.push({ path, line, role: "definition", certain: true });
  }
  return ends;
}

function roleOf({ takers: [taker], holder, path }: Mention, name: string): string | undefined {
  // `const Timeout Key = "mail.timeout"`, among the settings.
  if (!taker)
    return holder?.symbol.kind === "constant" && /\w[.:]\w/.test(name) && IN_SETTINGS.test(path)
      ? "definition"
      : undefined;
  const words = [...wordsOf(taker), ...splitWords(taker.label ?? "")];
  if (!words.some((word) => STORE.test(word)) || (taker.position > 0 && !STORE.test(taker.label ?? "")))
    return undefined;
  return splitWords(taker.name).some((word) => SETS.test(word)) ? "definition" : "reader";
}

/** A mention that is no string of its own. */
async function findBare(graph: Graph, name: string): Promise<Mention[][]> {
  const [readers, setters]: Mention[][] = [[], []];
  for await (const { path, text, at } of findInCode(graph, name)) {
    const [before, after] = [textBefore(text, at), text.slice(at + name.length, at + name.length + 420)];
    const isScript = kindOf(path) !== "source" || traitsOf(path).isShell;
    const isMember = MEMBER.test(before) && !/^\.\w+[^\w(]|^\(/.test(after);
    const isSet = isMember
      ? /^\s*=[^=]/.test(after)
      : isScript && SETTING_LINE.test(before) && /^( ?[?:]?=|:| )/.test(after) && kindOf(path) !== "markup";
    const isRead =
      isMember ||
      (PLACEHOLDER.test(before) && (isScript || /["'][^"'`\n]*$/.test(before)) && /^[-:?})%]/.test(after)) ||
      (isScript && before.endsWith("$")) ||
      DESTRUCTURED.test(after);
    const values = isSet || isRead ? await openValues(codeOf(graph), path) : undefined;
    if (!values || values.isInComment(at)) continue;
    const around = values.aroundName(name, at) ?? { takers: [], keys: [] };
    (isSet ? setters : readers)?.push({ path, line: lineAt(graph, path, at), isCompared: false, ...around });
  }
  return [readers ?? [], setters ?? []];
}

async function findEnds(graph: Graph, name: string): Promise<End[]> {
  const ends = await findInConfig(graph, name);
  const [readers = [], setters = []] = VARIABLE.test(name) || /\w[.:]\w/.test(name) ? await findBare(graph, name) : [];
  const mentions = [
    ...(await findMentions(graph, name)).map((mention) => ({ mention, role: roleOf(mention, name) })),
    ...readers.map((mention) => ({ mention, role: "reader" })),
    ...setters.map((mention) => ({ mention, role: "definition" })),
  ];
  for (const { mention, role } of mentions) {
    if (!role) continue;
    const { path, line, holder } = mention;
    ends.push({ path, line, role, certain: true });
    // Most code reads the constant or the field that the setting is kept in.
    const isKept = /^(constant|field)$/.test(holder?.symbol.kind ?? "") && IN_SETTINGS.test(path);
    for (const use of isKept ? await followHolder(graph, mention) : [])
      ends.push({
        path: use.path,
        line: use.line,
        role: "reader",
        certain: !use.isGuess,
        through: holder?.symbol.name === name ? undefined : use.through,
      });
  }
  return ends;
}

const known = once((_: Graph) => new Map<string, Promise<End[]>>());
const endsOf = (graph: Graph, name: string): Promise<End[]> =>
  remember(known(graph), name, () => findEnds(graph, name));
const isReader = ({ role }: End): boolean => role === "reader";

export default {
  name: "setting",
  order: 5,
  roles: {
    definition: { heading: "Set or declared at" },
    reader: { heading: "Read by" },
  },

  async keysOf(graph, { text = "", declarations }) {
    if (!NAME.test(text) || (declarations.length > 0 && !VARIABLE.test(text))) return [];
    const ends = await endsOf(graph, text);
    // Any data file has keys, so a plain word is a setting only if something reads it as one.
    return ends.some(isReader) || (declarations.length === 0 && (VARIABLE.test(text) || /\w[.:]\w/.test(text)))
      ? [{ name: text }]
      : [];
  },

  async keysOn(graph, path, { start, end }) {
    const keys = (graph.text(path).keys ?? []).filter(({ line, isRead }) => start <= line && line <= end && !isRead);
    const parents = new Set(keys.map(({ parent }) => parent));
    const names = keys
      .filter((key) => !parents.has(key))
      .map((key) => (VARIABLE.test(key.name) ? key.name : fullNameOf(key)));
    return names
      .filter((name) => VARIABLE.test(name) || name.includes("."))
      .map((name) => ({ key: { name }, defines: true }));
  },

  findDefinitions: async (graph, { name }) => (await endsOf(graph, name)).filter((end) => !isReader(end)),

  findUses: async (graph, { name }) => (await endsOf(graph, name)).filter(isReader),

  notesOn: (_, ends) => (ends.some(isReader) ? [] : ["No code was found that reads it by this name. A framework may."]),
} satisfies LinkKind;
