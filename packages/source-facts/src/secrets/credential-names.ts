/**
 * `password` and `key` names hold a credential whatever their value is. A `token` may be a lexer's, so its value must be of
 * some length. A `related` name, such as `TOKEN_URL` or `secretForAdmin`, holds one only if the value looks like one.
 */
export type Credential = "password" | "key" | "token" | "related";

export const MARK = "[redacted]";
/** Every credential's name has one of these in it. */
export const STEM = /pass|pw|psk|secret|token|key|cred|auth|salt/gi;

const PASSWORD = /(?:^| )(?:pass|pw|psk)$|(?:passw(?:or)?d|pass ?(?:phrase|code)|pwd|secret)s?$/;
const KEY = new RegExp(
  `(?:${[
    "(?:api|access|secret|private|auth|account|app|client|consumer|signing|encryption|master|licen[cs]e|hmac|jwt|aes) ?key",
    "(?:api|access|auth|bearer|bot|refresh|secret|session) ?token",
  ].join("|")})s?$`,
);
const RELATED = /passw(?:or)?d|secret|(?:^| )(?:tokens?|auth|authorization|creds?|credentials?|salt)(?: |$)/;
/** Words that say which one it is, or how it is written. */
const VARIANT =
  /(?: (?:\d+|base|b|hex|hash|value|str|string|plain|confirm(?:ation)?|old|new|default|prod(?:uction)?|dev|test|staging))+$/;

export function classifyName(name: string): Credential | undefined {
  const words = (name.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? []).join(" ").toLowerCase();
  const subject = words.replace(VARIANT, "");
  if (PASSWORD.test(subject)) return "password";
  if (KEY.test(subject)) return "key";
  if (subject.endsWith("token")) return "token";
  return RELATED.test(words) || (/ key$/.test(subject) && !/[a-z]/.test(name)) ? "related" : undefined;
}
