// Keeps the key names of a config file and drops every value, in whichever common format it is. It reads lines rather
// than parsing, so a broken file still gives its keys, and whatever is not plainly a key counts as a value.
import { extensionOf } from "@project-map/core-model";
import { mayBeSecret } from "@project-map/secrets";

const NAME = String.raw`[A-Za-z_$@][\w.$@/-]{0,79}`;
const IS_NAME = new RegExp(`^${NAME}$`);
const JSON_TOKEN = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"((?:[^"\\\n]|\\.)*)"?([ \t]*:)?|\n/g;
const XML_TOKEN =
  /<!--[\s\S]*?(?:-->|$)|<!\[CDATA\[[\s\S]*?(?:\]\]>|$)|<key>([^<\n]*)|<([A-Za-z][\w:.-]*)|\s(?:key|name)="([^"\n]*)"|\n/g;
const ENTRY = new RegExp(String.raw`^[\s-]*(?:\[+(${NAME})\]+\s*$|(["']?)(${NAME})\2\s*(?::(?!\S)|=(?!=))(.*))`);
const QUOTES = ['"""', "'''", '"', "'"];

/** Keeps the keys among the tokens, and every line break, so that each key stays on its line. */
function keepTokens(text: string, pattern: RegExp, keyOf: (token: RegExpMatchArray) => string | undefined): string {
  let kept = "";
  for (const token of text.matchAll(pattern)) {
    const key = keyOf(token);
    if (key !== undefined && IS_NAME.test(key) && !mayBeSecret(key)) kept += `${key} `;
    kept += token[0].replace(/[^\n]+/g, "");
  }
  return kept;
}

/** For YAML, TOML, INI and properties. The later lines of a multi-line value may look like entries, and are skipped. */
function keepEntries(text: string): string {
  let valueIndent = Number.POSITIVE_INFINITY;
  let openQuote: string | undefined;
  let isContinued = false;
  const keyOf = (line: string): string => {
    const indent = line.search(/\S/);
    const isValue = isContinued || openQuote !== undefined || indent < 0 || indent > valueIndent;
    isContinued = line.endsWith("\\");
    if (openQuote && line.includes(openQuote)) openQuote = undefined;
    if (isValue) return "";
    const [, section, , key, rest = ""] = ENTRY.exec(line) ?? [];
    const value = rest.replace(/^\s*(&\S+\s*)?(#.*)?/, "");
    const quote = QUOTES.find((mark) => value.startsWith(mark));
    if (quote && !value.includes(quote, quote.length)) openQuote = quote;
    if (key && value !== "") valueIndent = line.search(/[^\s-]/);
    else valueIndent = /^\s*- +[|>]/.test(line) ? indent : Number.POSITIVE_INFINITY;
    const name = section ?? key ?? "";
    return mayBeSecret(name) ? "" : name;
  };
  return text.split("\n").map(keyOf).join("\n");
}

/** The text with only its keys, each on the line where it stood, separated by spaces. */
export function keepKeys(path: string, text: string): string {
  if (/^\s*</.test(text)) return keepTokens(text, XML_TOKEN, ([, key, element, name]) => key ?? element ?? name);
  if (extensionOf(path).startsWith("json") || /^\s*\{/.test(text)) {
    return keepTokens(text, JSON_TOKEN, ([, name, colon]) => colon && name);
  }
  return keepEntries(text);
}
