// The code and the templates that show a message, by each way in which they may name its key.
import { findEnclosing, openValues } from "@project-map/code-graph";
import { dirOf, splitWords } from "@project-map/core-model";
import { kindOf } from "@project-map/source-facts";
import { codeOf, type Graph } from "../../graph.js";
import type { End } from "../link.js";
import {
  findInCode,
  findMentions,
  findOpenEnded,
  isCode,
  lineAt,
  linesOf,
  type Mention,
  textBefore,
} from "../mentions.js";
import { findByKey, PLACEHOLDER, type PlacedMessage } from "./find-messages.js";

type Use = Omit<End, "role">;

const TRANSLATES =
  /^\$?(_{1,2}|t[cder]?|l|T|Tr|N_|_[nxe])$|trans|i18n|l10n|gettext|locali[sz]|lang|message|^(msg|instant|keypath|v-t|getString|stringResource)$/i;
/** `R.string.`, `@string/`, Angular's `@@`, and the members that generators write for Flutter and Paraglide. */
const BARE_KEY =
  /(\b(string|plurals|array)\.|@(string|plurals|array)\/|@@|\b(l10n|i18n|strings|localizations|messages|m|S\.current|of\(context\)!?)\??\.)$/i;
/** A form or a menu translates what it is given under these names. */
const LABELLED = /(label|title|help|placeholder|message)["']?\s*(=>|[:=])\s*["':]$/i;
const RAILS_SCOPE = /(?:^|\/)app\/(?:views|controllers|mailers|components)\/([^.]+)/;

const isTranslated = ({ takers }: Mention): boolean =>
  takers
    .slice(0, 2)
    .some(
      ({ name, receiver }) =>
        TRANSLATES.test(name) || /trans|i18n|l10n|locali[sz]|lang|intl|bundle|messages/i.test(receiver),
    );

const toUse = ({ path, line, through }: Mention, certain: boolean): Use => ({ path, line, certain, through });

/** A dotted key can hardly be anything else. Any other is certain where it is translated, and a plain word must be. */
async function findQuoted(graph: Graph, key: string, namespaces: readonly string[]): Promise<Use[]> {
  const uses: Use[] = [];
  const inNamespaces = namespaces.flatMap((namespace) => [`${namespace}:${key}`, `${namespace}.${key}`]);
  for (const written of new Set([key, ...inNamespaces])) {
    const isWord = splitWords(written).length < 2;
    for (const mention of await findMentions(graph, written)) {
      const isLabel = isWord && LABELLED.test(linesOf(graph, mention.path).slice(mention.line).split(written)[0] ?? "");
      if (isTranslated(mention) || !isWord || isLabel)
        uses.push(toUse(mention, isTranslated(mention) || /^\S*\w[.:]\w\S*$/.test(written)));
    }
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

/** `t("again")` where the file sets `parcel.actions` as its scope, and Rails' `t(".again")` in the view of that name. */
async function findScoped(graph: Graph, key: string): Promise<Use[]> {
  const uses: Use[] = [];
  for (const { index } of /\s/.test(key) ? [] : key.matchAll(/\./g)) {
    const [scope, rest] = [key.slice(0, index), key.slice(index + 1)];
    const setters = (await findMentions(graph, scope)).filter(
      (mention) =>
        isTranslated(mention) ||
        scope.includes(".") ||
        mention.takers.some(({ name, label }) => /prefix|scope|namespace|^read$/i.test(label ?? name)),
    );
    const scoped = new Set(setters.map(({ path }) => path));
    for (const mention of scoped.size > 0 ? await findMentions(graph, rest) : [])
      if (scoped.has(mention.path) && isTranslated(mention))
        uses.push({ ...toUse(mention, true), through: `the scope ${scope}` });
    for (const mention of graph.paths.some((path) => path.endsWith(".rb"))
      ? await findMentions(graph, `.${rest}`)
      : []) {
      const own = RAILS_SCOPE.exec(mention.path)?.[1]
        ?.replace(/_controller$|(?<=\/)_/g, "")
        .replaceAll("/", ".");
      const [action] = findEnclosing((await graph.facts(mention.path)).symbols, mention.line);
      if (own === scope || `${own}.${action?.name}` === scope) uses.push(toUse(mention, true));
    }
  }
  return uses;
}

/** A text that is its own key may be broken over lines, or stand in markup with its placeholders written otherwise. */
async function findPhrase(graph: Graph, key: string): Promise<Use[]> {
  const parts = key.split(new RegExp(PLACEHOLDER, "g")).map((part) => part.split(/\s+/).filter(Boolean));
  const words = parts.flat();
  const quote = (word: string): string =>
    word.replace(/[^\p{L}\p{N}_]/gu, (mark) =>
      /["']/.test(mark) ? `\\\\?${mark}` : mark.replace(/[\\^$.*+?()[\]{}|/]/, "\\$&"),
    );
  const gap = String.raw`[\s"'+\\]{1,200}`;
  const pattern = new RegExp(
    parts
      .filter((part) => part.length > 0)
      .map((part) => part.map(quote).join(gap))
      .join("[^]{1,120}?"),
    "g",
  );
  const uses: Use[] = [];
  for (const path of splitWords(words.join(" ")).length > 0 ? await graph.holding(words.join("\n")) : []) {
    await graph.pause();
    const { text } = isCode(graph, path) ? graph.text(path) : { text: "" };
    for (const { 0: whole, index } of text.matchAll(pattern)) {
      const [before, after] = [textBefore(text, index), text.slice(index + whole.length, index + whole.length + 60)];
      const isMarked =
        /(i18n[^<>]*>|trans(late)?\b[^%]*%\}|<Trans\b[^<>]*>|\$localize\s*`(:[^:]*:)?|i18n-\w+[^<>]*=")\s*(\{\{[^{}]*\}\}\s*|\$\{[^{}]*\}\s*)?$/.test(
          before,
        );
      const isSplit = kindOf(path) === "source" && whole.includes("\n") && /["']$/.test(before);
      if ((isMarked || isSplit) && /^\s*(\{\{[^{}]*\}\}|\$\{[^{}]*\})?\s*[<{"'`]/.test(after))
        uses.push({ path, line: lineAt(graph, path, index), certain: true });
    }
  }
  return uses;
}

function stepsShared(a: string, b: string): number {
  const [own, other] = [a.split("/"), b.split("/")];
  const differs = own.findIndex((step, at) => step !== other[at]);
  return differs < 0 ? own.length : differs;
}

export async function findMessageUses(graph: Graph, key: string, messages: readonly PlacedMessage[]): Promise<Use[]> {
  const namespaces = messages.flatMap(({ catalog }) => catalog.namespace ?? []);
  const isText = messages.some(({ catalog }) => /\.(pot?|xlf|xliff)$/.test(catalog.path)) || key.includes(" ");
  const sources = new Set(
    isText ? [key, ...messages.filter(({ catalog }) => catalog.path === catalog.source).map(({ text }) => text)] : [],
  );
  const uses = [
    ...(await findQuoted(graph, key, namespaces)),
    ...(await findUnquoted(graph, key)),
    ...(await findScoped(graph, key)),
  ];
  for (const source of sources) uses.push(...(await findPhrase(graph, source)));
  // A short start fits hundreds of keys, and is worth a guess only where nothing names this one.
  const isNamed = uses.some(({ certain }) => certain);
  for (const mention of key.includes(" ") ? [] : await findOpenEnded(graph, key))
    if (isNamed ? /\..+\./.test(mention.through ?? "") : isTranslated(mention) || mention.through?.includes("."))
      uses.push(toUse(mention, false));

  // Another bundle may have the same key. The nearer one is meant, or else the one that the file names.
  const own = messages.map(({ catalog }) => catalog);
  const rivals = (await findByKey(graph, key))
    .map(({ catalog }) => catalog)
    .filter(({ bundle }) => !own.some((each) => each.bundle === bundle));
  if (rivals.length === 0) return uses;
  return uses.flatMap((use) => {
    const nearness = (catalogs: typeof own): number =>
      Math.max(...catalogs.map(({ path }) => stepsShared(dirOf(path), use.path)));
    const names = (catalogs: typeof own): number =>
      Number(
        catalogs.some(
          ({ namespace }) =>
            namespace &&
            ['"', "'"].some((mark) =>
              [mark, ":"].some((end) => graph.text(use.path).text.includes(mark + namespace + end)),
            ),
        ),
      );
    const lead = nearness(own) - nearness(rivals) || names(own) - names(rivals);
    return lead < 0 ? [] : { ...use, certain: use.certain && lead > 0 };
  });
}
