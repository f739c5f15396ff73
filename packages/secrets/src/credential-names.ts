import { splitPieces } from "./random-text.js";
import type { SecretKind } from "./secret.js";

/**
 * A `password` or a `key` may be a plain word. A `token` may be a lexer's, so its value must be of some length. A
 * `related` name, such as `TOKEN_URL` or `lostPassword`, holds a credential only if the value looks like one.
 */
export type Credential = "password" | "key" | "token" | "related";

/** A name in a text that may be a credential's. */
export interface CredentialName {
  readonly text: string;
  readonly kind: Credential;
  readonly start: number;
  readonly end: number;
}

/** Every credential's name has one of these in it. */
const STEM = /pass|pw|psk|secret|token|key|cred|auth|salt|pepper|mnemonic/gi;
const MAX_NAME = 64;
const IN_NAME = /[\w-]/;
const REST_OF_NAME = /[\w-]{0,64}/y;

const PASSWORD =
  /(?:^| )(?:(?:db|sql|mysql|pg|ssh|ftp|smtp|mail|root|admin|user|login|store|key|require|bind|wifi)?(?:pass|pw)|psk|masterauth)$|(?:passw(?:or)?[dt]|pass ?(?:phrase|code)|pwd|secret)s?$/;
const KEY = new RegExp(
  `(?:${[
    "(?:api|access|secret|private|priv|auth|account|app|client|consumer|signing|encryption|master|licen[cs]e|hmac|jwt|aes|subscription) ?key",
    "(?:api|access|auth|bearer|bot|refresh|secret|session) ?token",
  ].join("|")})s?$`,
);
const RELATED =
  /passw(?:or)?d|secret|(?:api|access|private) ?key|(?:^| )(?:pass|pwd?|tokens?|auth|authorization|creds?|credentials?|salt|pepper|mnemonic)(?: |$)/;
/** Words that say which one it is, or how it is written. */
const VARIANT =
  /(?: (?:\d+|base|b|hex|hash|value|str|string|plain|confirm(?:ation)?|old|new|default|prod(?:uction)?|dev|test|staging))+$/;
/** These name an action, a page or a message that is about a credential. */
const ABOUT =
  /(?:^| )(?:lost|forgot(?:ten)?|reset|change|update|edit|show|hide|toggle|enter|invalid|wrong|incorrect|missing|has|is|no|needs?|requires|copy|create|delete|revoke|generate|label|icon) /;

/** A pass of a compiler, a renderer or a filter. */
const OTHER_PASS = /(?:^| )(?:first|second|last|next|final|single|multi|one|two|render|shadow|high|low|band|by) pass$/;

export function wordsOf(name: string): string {
  return splitPieces(name).join(" ").toLowerCase();
}

export function classifyName(name: string): Credential | undefined {
  const words = wordsOf(name);
  const subject = words.replace(VARIANT, "");
  if (OTHER_PASS.test(subject)) return undefined;
  const kind = PASSWORD.test(subject) ? "password" : KEY.test(subject) ? "key" : subject.endsWith("token") && "token";
  if (kind) return ABOUT.test(subject) ? "related" : kind;
  return RELATED.test(words) || / key$/.test(subject) ? "related" : undefined;
}

export function secretKindOf({ text }: Pick<CredentialName, "text">): SecretKind {
  return /pass|pw/i.test(text) ? "a password" : "a key or token";
}

export function* findCredentialNames(text: string): Generator<CredentialName> {
  let end = 0;
  for (const { index } of text.matchAll(STEM)) {
    if (index < end) continue;
    let start = index;
    while (start > index - MAX_NAME && IN_NAME.test(text.charAt(start - 1))) start--;
    REST_OF_NAME.lastIndex = index;
    end = index + (REST_OF_NAME.exec(text)?.[0].length ?? 1);
    const name = text.slice(start, end);
    const kind = classifyName(name);
    if (kind) yield { text: name, kind, start, end };
  }
}
