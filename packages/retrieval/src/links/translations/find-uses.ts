// The code and the templates that show a message, by each way in which they may name its key.
import { findEnclosing, openValues } from "@project-map/code-graph";
import { once, splitWords } from "@project-map/core-model";
import { codeOf, type Graph } from "../../graph.js";
import type { End } from "../link.js";
import {
  findInCode,
  findMentions,
  findOpenEnded,
  findWhole,
  lineAt,
  linesOf,
  type Mention,
  textBefore,
} from "../mentions.js";
import { messagesIn } from "./catalogs.js";
import type { PlacedMessage } from "./find-messages.js";
import { findPhrase } from "./find-phrase.js";
import { weighRivals } from "./rivals.js";

type Use = Omit<End, "role">;

const TRANSLATES =
  /^\$?(_{1,2}|t[cder]?|l|T|Tr|N_|_[nxe])$|trans|i18n|l10n|gettext|locali[sz]|lang|message|^(msg|instant|keypath|v-t|getString|stringResource)$/i;
/** `R.string.`, `@string/`, Angular's `@@`, and the members that generators write for Flutter and Paraglide. */
const BARE_KEY =
  /(\b(string|plurals|array)\.|@(string|plurals|array)\/|@@|\b(l10n|i18n|strings|localizations|messages|m|S\.current|of\(context\)!?)\??\.)$/i;
/** A form or a menu translates what it is given under these names. */
const LABELLED = /(label|title|help|placeholder|message)["']?\s*(=>|[:=])\s*["':]$/i;
const RAILS_SCOPE = /(?:^|\/)app\/(?:views|controllers|mailers|components)\/([^.]+)/;

const hasRailsScopes = once((graph: Graph) => graph.paths.some((path) => RAILS_SCOPE.test(path)));

const isTranslated = ({ takers }: Mention): boolean =>
  takers
    .slice(0, 2)
    .some(
      ({ name, receiver, label }) =>
        label === "MessageID" ||
        TRANSLATES.test(name) ||
        /trans|i18n|l10n|locali[sz]|lang|intl|bundle|messages/i.test(receiver),
    );

const toUse = ({ path, line, through }: Mention, certain: boolean): Use => ({ path, line, certain, through });

export const spellKey = (key: string, namespaces: readonly string[]): Set<string> =>
  new Set([key, ...namespaces.flatMap((namespace) => [`${namespace}:${key}`, `${namespace}.${key}`])]);

/** A key is certain where it is translated or, if it has dots, where no other call takes it. A plain word must be shown. */
export function weighQuoted(graph: Graph, written: string, mention: Mention): Use | undefined {
  const isWord = splitWords(written).length < 2;
  const isLabel = isWord && LABELLED.test(linesOf(graph, mention.path).slice(mention.line).split(written)[0] ?? "");
  if (!isTranslated(mention) && isWord && !isLabel) return undefined;
  return toUse(mention, isTranslated(mention) || (mention.takers.length === 0 && /^\S*\w[.:]\w\S*$/.test(written)));
}

async function findQuoted(graph: Graph, key: string, namespaces: readonly string[]): Promise<Use[]> {
  const uses: Use[] = [];
  for (const written of spellKey(key, namespaces))
    for (const mention of await findMentions(graph, written)) {
      const use = weighQuoted(graph, written, mention);
      if (use) uses.push(use);
    }
  return uses;
}

/** The key as a name in the code, or after its package's name, as in `billing::mail.subject`. */
async function findUnquoted(graph: Graph, key: string): Promise<Use[]> {
  const uses: Use[] = [];
  for (const written of new Set(/^[\w.-]+$/.test(key) ? [key, key.replaceAll(".", "_")] : [])) {
    for await (const { path, text, at, after } of findInCode(graph, written)) {
      const before = textBefore(text, at);
      const isNamed =
        (BARE_KEY.test(before) || (before.endsWith("#{") && path.endsWith(".html"))) && !/^\.\w+[^\w(]/.test(after);
      const isInPackage = /["'][\w-]+::$/.test(before) && /^["']/.test(after);
      if ((isNamed || isInPackage) && !(await openValues(codeOf(graph), path)).isInComment(at))
        uses.push({ path, line: lineAt(graph, path, at), certain: true });
    }
  }
  return uses;
}

/** The files that set the scope, as `useTranslations("parcel")` does. */
async function findScoping(graph: Graph, scope: string): Promise<Set<string>> {
  const sets = ({ takers }: Mention): boolean =>
    takers.some(({ name, label }) => /prefix|scope|namespace|^read$/i.test(label ?? name));
  const setters = (await findMentions(graph, scope)).filter(
    (mention) => isTranslated(mention) || scope.includes(".") || sets(mention),
  );
  return new Set(setters.map(({ path }) => path));
}

/** `t("again")` where the file sets `parcel.actions` as its scope, and Rails' `t(".again")` in the view of that name. */
async function findScoped(graph: Graph, key: string): Promise<Use[]> {
  const uses: Use[] = [];
  const isRails = hasRailsScopes(graph);
  for (const { index } of /\s/.test(key) ? [] : key.matchAll(/\./g)) {
    const [scope, rest] = [key.slice(0, index), key.slice(index + 1)];
    const scoped = await findScoping(graph, scope);
    const isOnLine = ({ path, line }: Mention): boolean =>
      /scope\W+([\w:.,'" ]+)/.exec(linesOf(graph, path).slice(line))?.[1]?.match(/\w+/g)?.join(".") === scope;
    for (const mention of scoped.size > 0 || isRails ? await findMentions(graph, rest) : [])
      if (isTranslated(mention) && (scoped.has(mention.path) || isOnLine(mention)))
        uses.push({ ...toUse(mention, true), through: `the scope ${scope}` });
    for (const mention of isRails ? await findMentions(graph, `.${rest}`) : []) {
      const own = RAILS_SCOPE.exec(mention.path)?.[1]
        ?.replace(/_controller$|(?<=\/)_/g, "")
        .replaceAll("/", ".");
      const [action] = findEnclosing((await graph.facts(mention.path)).symbols, mention.line);
      if (own === scope || `${own}.${action?.name}` === scope) uses.push(toUse(mention, true));
    }
  }
  return uses;
}

/** Without the files that set a scope below which the catalog has the same key. */
async function dropScoped(
  graph: Graph,
  key: string,
  messages: readonly PlacedMessage[],
  uses: readonly Use[],
): Promise<Use[]> {
  const scoping = new Set<string>();
  for (const { catalog } of uses.length > 0 ? messages.slice(0, 1) : []) {
    const longer = (await messagesIn(graph, catalog.path)).filter((message) => message.key.endsWith(`.${key}`));
    for (const scope of new Set(longer.map((message) => message.key.slice(0, -key.length - 1)))) {
      const mayBeSet = uses.some(({ path }) => findWhole(graph.text(path).text, scope).length > 0);
      for (const path of mayBeSet ? await findScoping(graph, scope) : []) scoping.add(path);
    }
  }
  return uses.filter(({ path }) => !scoping.has(path));
}

export async function findMessageUses(graph: Graph, key: string, messages: readonly PlacedMessage[]): Promise<Use[]> {
  const namespaces = messages.flatMap(({ catalog }) => catalog.namespace ?? []);
  const quoted = await dropScoped(graph, key, messages, await findQuoted(graph, key, namespaces));
  const uses = [...quoted, ...(await findUnquoted(graph, key)), ...(await findScoped(graph, key))];
  const isText = messages.some(({ catalog }) => /\.(pot?|xlf|xliff)$/.test(catalog.path)) || key.includes(" ");
  const sources = messages.filter(({ catalog }) => catalog.path === catalog.source).map(({ text }) => text);
  for (const text of new Set(isText ? [key, ...sources] : [])) uses.push(...(await findPhrase(graph, text)));
  // A short start fits hundreds of keys, and is worth a guess only where nothing names this one.
  const isNamed = uses.some(({ certain }) => certain);
  for (const mention of key.includes(" ") ? [] : await findOpenEnded(graph, key)) {
    const { through = "" } = mention;
    if (isNamed ? /\..+\./.test(through) : isTranslated(mention) || through.includes("."))
      uses.push(toUse(mention, false));
  }
  return weighRivals(graph, key, messages, uses);
}
