// Translation keys that are shown, and that no catalog of the source language has.
import { groupBy, once } from "@project-map/core-model";
import { isTest, kindOf, sharedDepth } from "@project-map/source-facts";
import type { Graph } from "../../graph.js";
import { ALL_LINES } from "../../links/link.js";
import { findWhole, textBefore } from "../../links/mentions.js";
import { catalogsOf, messagesIn, type PlacedCatalog } from "../../links/translations/catalogs.js";
import { keyOfMessage, type PlacedMessage } from "../../links/translations/find-messages.js";
import { findMessageUses } from "../../links/translations/find-uses.js";
import { listShownKeys, RESOURCE, type ShownKey } from "../../links/translations/shown-keys.js";
import type { Broken } from "./broken.js";
import { isQuoted, leaveUnchecked, listWritten, type States, wasWritten } from "./states.js";

/** How many keys that are gone are followed. */
const MAX_GONE = 200;
/** With gettext and its like the key is the text, so one that is missing is shown as it is. */
const KEY_IS_TEXT = /\.(pot?|xlf|xliff|strings|xcstrings)$/;
/** What frameworks define themselves, by the files that can show it. */
const FRAMEWORK_KEYS: readonly (readonly [files: RegExp, keys: RegExp])[] = [
  [
    /\.(e?rb|haml|slim)$/,
    /^(errors|active\w+|date|time|datetime|number|helpers|support|devise|doorkeeper|views|simple_form|pagy|i18n)\./,
  ],
  [/\.php$/, /^(validation|passwords|pagination|auth)\./],
  [
    /\.(java|kt|xml)$/,
    /^(abc|mtrl|m3|exo|common_google|fcm)_|_behavior$|^(default_web_client_id|google_\w+|search_menu_title)$/,
  ],
  [/./, /^ra\./],
];

interface Defined {
  /** Each key, and each run of its steps: a scope may supply the first ones, and a plural or a list the last. */
  readonly runs: ReadonlySet<string>;
  /** By key, as code writes it. */
  readonly messages: ReadonlyMap<string, PlacedMessage>;
  /** False if a catalog could not be read whole. */
  readonly isComplete: boolean;
}

/** A catalog in code may take keys from elsewhere. */
const IS_ASSEMBLED =
  /^import (?!type\b)|\b(require|include)(_once)?\s*[("'_]|\barray_(merge|replace)|[{[,]\s*\.\.\.[\w$(]/m;

/** Without the positions in a list, which the messages do not have. */
const stepsOf = (key: string): string[] =>
  key
    .toLowerCase()
    .split(/[.:]/)
    .filter((step) => !/^\d*$/.test(step));
const sourcesOf = (graph: Graph): PlacedCatalog[] =>
  [...catalogsOf(graph).values()].filter(({ path, source }) => path === source);

const definedIn = once(async (graph: Graph): Promise<Defined> => {
  const [runs, messages] = [new Set<string>(), new Map<string, PlacedMessage>()];
  let isComplete = true;
  for (const catalog of sourcesOf(graph)) {
    const own = await messagesIn(graph, catalog.path);
    isComplete &&=
      graph.text(catalog.path).reading === "text" &&
      !own.some(({ isDoubtful }) => isDoubtful) &&
      !(await graph.facts(catalog.path)).problem &&
      !(kindOf(catalog.path) === "source" && IS_ASSEMBLED.test(graph.text(catalog.path).text));
    for (const message of own.map((each) => ({ ...each, catalog }))) {
      messages.set(keyOfMessage(message), message);
      // A key may have a context or a number after it, as `friend_male` does.
      for (const key of new Set([message.key, keyOfMessage(message), message.key.replace(/_[a-z\d]+$/, "_")])) {
        const steps = stepsOf(`${catalog.namespace ?? ""}.${key}`).slice(-8);
        for (const start of steps.keys())
          for (let end = start + 1; end <= steps.length; end++) runs.add(steps.slice(start, end).join("."));
      }
    }
  }
  return { runs, messages, isComplete };
});

function isDefined({ runs }: Defined, { key, by }: ShownKey, hasContext: boolean): boolean {
  const spellings = [
    key,
    key.replace(/^[\w-]+:/, ""),
    ...(by === RESOURCE ? [key.replaceAll("_", ".")] : []),
    ...(hasContext ? [`${key}_`] : []),
  ];
  return spellings.some((each) => runs.has(stepsOf(each).join(".")));
}

/** Whether something other than the catalogs that were read may define it. */
function mayBeElsewhere({ now }: States, path: string, { key }: ShownKey): boolean {
  const { text } = now.text(path);
  const isTested = findWhole(text, key).some((at) => /\b(has|te|exists\??)\(\s*["':]$/.test(textBefore(text, at)));
  return (
    isTested ||
    /<i18n\b|\baddResource|\bstore_translations\b/.test(text) ||
    FRAMEWORK_KEYS.some(([files, keys]) => files.test(path) && keys.test(key))
  );
}

const hasContext = (graph: Graph, path: string): boolean => /\bcontext\s*[:,}]/.test(graph.text(path).text);

async function findGone(states: States): Promise<Broken[]> {
  const { now, earlier, edits } = states;
  const gone: PlacedMessage[] = [];
  for (const catalog of sourcesOf(earlier).filter(({ path }) => edits.has(path) && !KEY_IS_TEXT.test(path))) {
    const kept = new Set((await messagesIn(now, catalog.path)).map(({ key }) => key));
    for (const message of await messagesIn(earlier, catalog.path))
      if (!kept.has(message.key) && !message.key.includes(" ")) gone.push({ ...message, catalog });
  }
  const defined = gone.length > 0 ? await definedIn(now) : undefined;
  const broken: Broken[] = [];
  if (!defined?.isComplete) return broken;
  const lost = [...groupBy(gone, keyOfMessage)].filter(
    ([key]) => !defined.runs.has(stepsOf(key).join(".")) || !defined.messages.has(key),
  );
  // A scope may supply all of a key but its last step.
  await leaveUnchecked(
    states,
    lost.slice(MAX_GONE).map(([key]) => key.split(".").at(-1) as string),
  );
  for (const [key, messages] of lost.slice(0, MAX_GONE)) {
    const { path: catalog, namespace = "" } = (messages[0] as PlacedMessage).catalog;
    for (const { path, line, certain } of await findMessageUses(now, key, messages)) {
      const isThis = (shown: ShownKey): boolean =>
        `.${stepsOf(`${namespace}.${key}`).join(".")}`
          .replaceAll("_", ".")
          .endsWith(`.${stepsOf(shown.key).join(".").replaceAll("_", ".")}`);
      const shown = certain ? (await listShownKeys(now, path, { start: line, end: line })).find(isThis) : undefined;
      if (!shown || mayBeElsewhere(states, path, shown) || isDefined(defined, { ...shown, key }, hasContext(now, path)))
        continue;
      if (await isDeclaredBy(states, key, shown.by)) continue;
      // The file may have moved to another scope, which has the key.
      if (edits.has(path) && isDefined(defined, shown, false)) continue;
      broken.push({
        path,
        line,
        kind: "translation",
        message: `Shows the translation ${key}, which ${catalog} no longer has.`,
      });
    }
  }
  return broken;
}

/** The catalog that the same function reads elsewhere in the file, or else the one with the key's first step. */
async function findCatalog(
  now: Graph,
  path: string,
  { key, by }: ShownKey,
  { messages }: Defined,
): Promise<PlacedCatalog | undefined> {
  const all = [...messages.values()].sort(
    (a, b) => sharedDepth(path, b.catalog.path) - sharedDepth(path, a.catalog.path),
  );
  const isKeyed = ({ catalog, key: own, text }: PlacedMessage): boolean =>
    !KEY_IS_TEXT.test(catalog.path) && own !== text && !own.includes(" ");
  if (by === RESOURCE) return all.find(({ catalog }) => /\/values\/[^/]+\.xml$/.test(catalog.path))?.catalog;
  const [first, second] = stepsOf(key);
  const sibling = second && all.find((each) => stepsOf(each.key)[0] === first || each.catalog.namespace === first);
  if (sibling) return isKeyed(sibling) ? sibling.catalog : undefined;
  const others = new Set(
    (await listShownKeys(now, path, ALL_LINES)).flatMap((each) => (each.by === by ? each.key.replace(/^\./, "") : [])),
  );
  const isOther = (message: PlacedMessage): boolean =>
    keyOfMessage(message)
      .split(".")
      .some((_, at, steps) => others.has(steps.slice(at).join(".")));
  const read = all.find(isOther);
  return read && isKeyed(read) ? read.catalog : undefined;
}

async function findUndefined(states: States): Promise<Broken[]> {
  const { now } = states;
  const broken: Broken[] = [];
  for (const { path, range } of catalogsOf(now).size > 0 ? listWritten(states) : []) {
    for (const shown of isTest(path) ? [] : await listShownKeys(now, path, range)) {
      const { key, line, by } = shown;
      const defined = await definedIn(now);
      if (
        !defined.isComplete ||
        isDefined(defined, shown, hasContext(now, path)) ||
        mayBeElsewhere(states, path, shown)
      )
        continue;
      const isOld =
        !isDefined(await definedIn(states.earlier), shown, false) &&
        (await wasWritten(states, key, (before, after) => isQuoted(before, after) || /string[./]$/.test(before)));
      const catalog =
        isOld || (await isDeclaredBy(states, key, by)) ? undefined : await findCatalog(now, path, shown, defined);
      if (catalog)
        broken.push({
          path,
          line,
          kind: "translation",
          message: `Shows the translation ${key}, which ${catalog.path} does not have.`,
          missingFrom: catalog.path,
        });
    }
  }
  return broken;
}

/** Whether the change defines the key in a file that is no catalog: a build script, other resources, data, or a table in code. */
async function isDeclaredBy({ now, earlier, edits }: States, key: string, by: string): Promise<boolean> {
  const last = key.split(/[.:]/).at(-1) as string;
  const entry = String.raw`(^|[{[,])\s*["']?([\w.-]+\.)?${last}["']?\s*(:|=>?)`;
  const declares = new RegExp(by === RESOURCE ? `["']${key}["']` : String.raw`${entry}(\s*["'\x60]|\s*$)`, "m");
  // Code may load messages from a data file of any name, of which only the keys may be seen.
  const countIn = (graph: Graph, path: string): number =>
    graph.text(path).keys?.filter(({ name }) => `.${name}`.endsWith(`.${last}`)).length ?? 0;
  if ([...edits.keys()].some((path) => !isTest(path) && countIn(now, path) > countIn(earlier, path))) return true;
  const isTable = (path: string): boolean => by === RESOURCE || /i18n|l10n|locale|lang|translation|message/i.test(path);
  const paths = new Set([...edits.keys(), ...(await now.holding(last))]);
  // Android takes strings from every file of values, of which only the keys may be seen.
  const isResource = (path: string): boolean =>
    /\/values\/[^/]+\.xml$/.test(path) &&
    (now.text(path).keys?.some((each) => each.name === key) ?? now.text(path).text.includes(`name="${key}"`));
  if (by === RESOURCE && now.paths.some(isResource)) return true;
  return [...paths].some((path) => !catalogsOf(now).has(path) && isTable(path) && declares.test(now.text(path).text));
}

export async function checkTranslations(states: States): Promise<Broken[]> {
  const gone = await findGone(states);
  const isTold = ({ path, line }: Broken): boolean => gone.some((each) => each.path === path && each.line === line);
  return [...gone, ...(await findUndefined(states)).filter((each) => !isTold(each))];
}
