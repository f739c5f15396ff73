// Secrets that say what they are. Repeats are bounded, so that time stays linear and a huge token cannot overflow the
// matcher's stack.
import type { Secret, SecretKind } from "../secret.js";

const PRIVATE_KEY =
  /-----BEGIN [A-Z ]{0,24}PRIVATE KEY[A-Z ]{0,8}-----(?=(?:(?!-----)[\s\S]){0,200}[A-Za-z\d+/]{16})(?:(?:(?!-----)[\s\S]){0,16000}-----END [A-Z ]{0,40}-----|(?:(?:\s|\\n){0,80}[A-Za-z\d+/=]{16,4096}){1,400})/g;
/** A token starts a word, or follows an underscore or an escape such as `\n` or `%3D`. */
const ISSUED_TOKEN = new RegExp(
  `(?:\\b|(?<=_|\\\\[nrt]|%[\\dA-F]{2}))(?:${[
    "(?:AKIA|ASIA)[A-Z\\d]{16}",
    "(?:gh[pousr]|npm|hf|gsk|whsec|shpat|dop_v1)_[A-Za-z\\d]{24,4096}",
    "github_pat_\\w{20,4096}",
    "(?:glpat-|xox[abeprs]-|xapp-|pypi-Ag|AIza|ya29\\.|GOCSPX-)[\\w-]{16,4096}",
    "[sr]k_(?:live|test)_\\w{10,4096}",
    "sk-(?=[\\w-]{0,60}[A-Z\\d])[\\w-]{20,4096}",
    "SG\\.[\\w-]{16,64}\\.[\\w-]{16,4096}",
    "(?<!;base64,)eyJ[\\w-]{10,4096}(?:\\.[\\w-]{1,4096}){0,2}",
  ].join("|")})`,
  "g",
);
/** A stored password, as crypt, bcrypt, Argon2 and Django write it. */
const PASSWORD_HASH = /(?:\$(?:2[abxy]|[156y]|apr1|argon2\w{1,2})|\bpbkdf2_sha\d{1,3})\$[\w$./+=,]{20,256}/g;

function findAll(text: string, pattern: RegExp, kind: SecretKind): Secret[] {
  return [...text.matchAll(pattern)].map(({ 0: value, index }) => ({ start: index, end: index + value.length, kind }));
}

export function findPrivateKeys(text: string): Secret[] {
  return text.includes("PRIVATE KEY") ? findAll(text, PRIVATE_KEY, "a private key") : [];
}

export function findIssuedTokens(text: string): Secret[] {
  return [...findAll(text, ISSUED_TOKEN, "a key or token"), ...findAll(text, PASSWORD_HASH, "a password")];
}
