// Keeps the key names of a config file and drops every value, in whichever common format it is. It reads lines rather
// than parsing, so a broken file still gives its keys, and whatever is not plainly a key counts as a value.
import { extensionOf, groupBy } from "@project-map/core-model";
import { mayBeSecret } from "@project-map/secrets";

export interface ConfigKey {
  readonly name: string;
  /** 1-based. */
  readonly line: number;
  /** The key or section that it lies in. */
  readonly parent?: ConfigKey | undefined;
  /** It is an environment variable that a value is taken from. */
  readonly isRead?: true;
}

const NAME = String.raw`[A-Za-z_$@][\w.$@/-]{0,79}`;
const IS_NAME = new RegExp(`^${NAME}$`);
const JSON_TOKEN = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"((?:[^"\\\n]|\\.)*)"?([ \t]*:)?|[{}\n]/g;
const XML_TOKEN =
  /<!--[\s\S]*?(?:-->|$)|<!\[CDATA\[[\s\S]*?(?:\]\]>|$)|<key>([^<\n]*)|<([A-Za-z][\w:.-]*)|\s(?:key|name)="([^"\n]*)"|\n/g;
const ENTRY = new RegExp(
  String.raw`^[\s-]*(?:\[+(${NAME})\]+\s*$|(?:export )?(["']?)(${NAME})\2\s*(?::(?!\S)|=(?!=))(.*))`,
);
/** `worker_processes 4;` and `server {`. Without that ending, only a name of several words is plainly a key. */
const DIRECTIVE = /^\s*(?:([a-z][a-z_-]{1,59})\s(?=.*[;{]$)|([a-z]{2,20}(?:[_-][a-z]{2,20}){1,5})\s+\S)/;
const VARIABLE = "[A-Z][A-Z\\d]{0,29}(?:_[A-Z\\d]{1,30}){1,8}|[A-Z]{3,12}";
/** The ways in which Compose, Spring, Symfony and Rails take a value from the environment. */
const PLACEHOLDER = new RegExp(
  String.raw`(?<!\w)(?:\$\{|%env\((?:\w+:){0,3}|ENV(?:\[|\.fetch\()["'])(${VARIABLE})(?=[-:?})"'])`,
  "g",
);
/** Kubernetes lists each variable as `- name: LOG_LEVEL`. */
const LISTED_VARIABLE = new RegExp(String.raw`^\s*- name: ["']?(${VARIABLE})["']?$`);
const QUOTES = ['"""', "'''", '"', "'"];

function readTokens(
  text: string,
  pattern: RegExp,
  nameOf: (token: RegExpMatchArray) => string | undefined,
): ConfigKey[] {
  const keys: ConfigKey[] = [];
  const open: (ConfigKey | undefined)[] = [];
  let last: ConfigKey | undefined;
  let line = 1;
  for (const token of text.matchAll(pattern)) {
    const name = nameOf(token);
    if (name !== undefined)
      last = IS_NAME.test(name) && !mayBeSecret(name) ? { name, line, parent: open.at(-1) } : undefined;
    if (name !== undefined && last) keys.push(last);
    if (token[0] === "{") open.push(last);
    if (token[0] === "}") last = open.pop();
    for (let at = token[0].indexOf("\n"); at >= 0; at = token[0].indexOf("\n", at + 1)) line++;
  }
  return keys;
}

/** For YAML, TOML, INI and properties. The later lines of a multi-line value may look like entries, and are skipped. */
function readEntries(text: string, hasDirectives: boolean): ConfigKey[] {
  const keys: ConfigKey[] = [];
  const open: { key: ConfigKey; depth: number }[] = [];
  let valueIndent = Number.POSITIVE_INFINITY;
  let openQuote: string | undefined;
  let isContinued = false;
  for (const [at, own] of text.split("\n").entries()) {
    const indent = own.search(/\S/);
    const isValue = isContinued || openQuote !== undefined || indent < 0 || indent > valueIndent;
    isContinued = own.endsWith("\\");
    if (openQuote && own.includes(openQuote)) openQuote = undefined;
    if (isValue) continue;
    const [, section, , entry, rest = ""] = ENTRY.exec(own) ?? [];
    const value = rest.replace(/^\s*(&\S+\s*)?(#.*)?/, "");
    const quote = QUOTES.find((mark) => value.startsWith(mark));
    if (quote && !value.includes(quote, quote.length)) openQuote = quote;
    if (entry && value !== "") valueIndent = own.search(/[^\s-]/);
    else valueIndent = /^\s*- +[|>]/.test(own) ? indent : Number.POSITIVE_INFINITY;
    const name =
      section ?? entry ?? (hasDirectives ? DIRECTIVE.exec(own.trimEnd())?.slice(1).find(Boolean) : undefined);
    if (name === undefined || mayBeSecret(name)) continue;
    const depth = section ? -1 : own.search(/[^\s-]/);
    while ((open.at(-1)?.depth ?? Number.NEGATIVE_INFINITY) >= depth) open.pop();
    const key: ConfigKey = { name, line: at + 1, parent: open.at(-1)?.key };
    open.push({ key, depth });
    keys.push(key);
    const listed = key.parent?.name === "env" ? LISTED_VARIABLE.exec(own.trimEnd())?.[1] : undefined;
    if (listed && !mayBeSecret(listed)) keys.push({ ...key, name: listed });
    for (const [, variable = ""] of value.matchAll(PLACEHOLDER))
      if (!mayBeSecret(variable)) keys.push({ name: variable, line: key.line, parent: key, isRead: true });
  }
  return keys;
}

export function readKeys(path: string, text: string): ConfigKey[] {
  if (/^\s*</.test(text)) return readTokens(text, XML_TOKEN, ([, key, element, name]) => key ?? element ?? name);
  if (extensionOf(path).startsWith("json") || /^\s*\{/.test(text))
    return readTokens(text, JSON_TOKEN, ([, name, colon]) => colon && name);
  return readEntries(text, /\.conf(\.\w+)?$/.test(path));
}

/** The text with only its keys, each on the line where it stood, separated by spaces. */
export function keepKeys(text: string, keys: readonly ConfigKey[]): string {
  const byLine = groupBy(keys, ({ line }) => line);
  const namesOn = (line: number): string[] => byLine.get(line)?.map(({ name }) => name) ?? [];
  return text
    .split("\n")
    .map((_, at) => namesOn(at + 1).join(" "))
    .join("\n");
}
