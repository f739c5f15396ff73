// Whether the value that a credential's name is given can be the credential itself.
import { type CredentialName, classifyName, wordsOf } from "./credential-names.js";
import { looksLikePassword, looksScrambled } from "./random-text.js";
import type { Syntax } from "./secret.js";

const MIN_TOKEN = 8;
/** `<password>`, `${PASSWORD}`, `%s`, `***`, `your-api-key` and the like. */
const PLACEHOLDER =
  /^(?:<.*>|\[.*\]\s*|\$[A-Z_][A-Z\d_]*|\$[A-Za-z_]+|\$\d|%[\w()]{1,40}%?|@\w+@|__\w+__|(?:[Yy]our|YOUR)[A-Za-z_ -]+|[\w-]{0,12}(?:[xX]{3,}|\*{3,}|\.{3}|…)|[^\p{L}\d]*)$|^\$\(|\{(?!noop\})[^{}]*\}|<[%?]/u;
/** A type, a rule of validation, or a setting's state. */
const TYPE_OR_RULE =
  /^(?:str(?:ing)?|text|(?:n?var)?char|bytes|bytea|blob|int(?:eger)?|number|bigint|bool(?:ean)?|object|array|function|symbol|undefined|null|nil|none|true|false|yes|no|on|off|any|unknown|required|optional|nullable|sometimes|confirmed|hashed|encrypted|hidden|masked|redacted|filtered|inherit|read|write|email|username|bearer|basic|utf-?8|base64|hex|bcrypt)(?:\(\d+\))?\??(?:\|[\w:,|]+)?$/i;
const URL = /^(?:[a-z][a-z\d+.-]*:)?\/\/|^(?:mailto|urn|arn|classpath|file):/;
const FLAG = /^--[a-z][a-z-]*$/;
const PATTERN = /^\^.*[[(].*\$$/;
const PATH =
  /^(?:[~@]|\.{1,2}|[A-Z]:)?[/\\]|^[\w@.-]+(?:[/\\][\w.:{}-]+)+\/?$|^[\w.-]+\.(?:pem|key|crt|p12|jks|json|txt|html?|vue|[jt]sx?|php|png|svg)$/;
/** `label.new-password`, `sessions#lost_password`, `#password`, `DB_PASSWORD`, `X-Api-Key`, `new-password`. */
const REFERENCE =
  /^[A-Za-z_-]*(?:(?:\.|#|::?|\\+)[A-Za-z_-]+)+$|^[A-Z]+(?:_[A-Z]+)+$|^[Xx]-[A-Za-z-]+$|^(?:new|current)-password$/;
/** The columns that a table keeps a credential in. */
const COLUMN =
  /^(?:(?:encrypted|hashed|user) )?(?:password|passwd|pwd|token|secret|key)(?: (?:hash|digest|salt|field|id))?$/;
const SMALL_WORD = /\b(?:an?|the|is|are|be|not?|of|to|for|in|or|and|with|this|your?|must|please)\b/i;

export function isWording(value: string): boolean {
  if (/[^\p{sc=Latin}\P{L}]/u.test(value)) return !/\d/.test(value) || /\s/.test(value);
  if (!/\s/.test(value.trim())) return /^\p{Lu}\p{Ll}+:\s*$/u.test(value);
  if (/[.?:…]\s*$|^(?:is|must|should|can(?:not|'t)?|does(?:n't)?|has|may|not) /.test(value)) return true;
  return /^\p{Lu}/u.test(value) && (SMALL_WORD.test(value) || /pass|secret|token|key/i.test(value));
}

/** An enum's member, a key that stands for itself, or the name under which the credential is kept elsewhere. */
function isName(value: string, name: string): boolean {
  if (looksLikePassword(value)) return false;
  const [words, own] = [wordsOf(value), wordsOf(name)];
  if (own.replaceAll(" ", "") === words.replaceAll(" ", "") || ` ${own} `.includes(` ${words} `)) return true;
  return COLUMN.test(words) || (REFERENCE.test(value) && /pass|pwd|secret|token|key|auth/i.test(value));
}

/** Whether the value stands where a credential would, and is none. */
export function isStandIn(value: string): boolean {
  return PLACEHOLDER.test(value) || TYPE_OR_RULE.test(value);
}

/** Whether the value is plainly something else, whatever it is given to. */
export function isHarmless(value: string): boolean {
  if (isStandIn(value) || [URL, FLAG, PATTERN].some((shape) => shape.test(value))) return true;
  // Base64 has slashes too.
  return PATH.test(value) && !looksScrambled(value);
}

export function isSecretValue(value: string, name: Pick<CredentialName, "text" | "kind">, syntax: Syntax): boolean {
  if (isHarmless(value) || isName(value, name.text)) return false;
  if (name.kind === "related") {
    // A form's two fields.
    if (/password_?[12]$/i.test(value)) return false;
    // Most things called a key are a map's or a cache's.
    const isAnyKey = /[a-z]/.test(name.text) && classifyName(name.text.replace(/key/gi, "")) === undefined;
    const isStrict = isAnyKey && !/(?:api|access|private)_?key/i.test(name.text);
    return isStrict || /\s/.test(value) ? !/\s/.test(value) && looksScrambled(value) : looksLikePassword(value);
  }
  if (looksLikePassword(value) && !/\s/.test(value)) return true;
  if (syntax.isTranslation) return !/pass/i.test(name.text) && /^[a-z]{12,}$/.test(value);
  return name.kind === "token" ? !/\s/.test(value) && value.length >= MIN_TOKEN : !isWording(value);
}
