// String literals that are given to a credential's name, in the ways that programming languages have of saying so.
import { type Credential, classifyName, MARK, STEM } from "./credential-names.js";
import { Expression } from "./expression.js";
import { looksLikePassword } from "./random-text.js";
import { type Literal, lineBefore, matchAt, QUOTE, readLiteral } from "./string-literals.js";

const MAX_NAME = 64;
const REST_OF_NAME = /[\w-]{0,64}/y;
const TYPE = String.raw`\[\w{0,32}\]|[?!]?:[ \t]?(?:\[\w+; \d+\]|[\w&'<>[\]|?.! ]){1,40}?| (?:As )?[Ss]tring(?: \{[\w; ]{1,40}\})?| \{[\w; ]{1,40}\}`;
const SIGN = String.raw`:=|=>|<-|(?:\|\||\?\?)=?|\?:|[:=]|(?<=[)\]] )or\b|(?<= )(?:\\\\|by lazy) |(?<=" )to `;

/** What may stand between the name and its value. */
interface Link {
  readonly pattern: RegExp;
  /** `lead` is the line, up to the end of the name. */
  readonly only?: (lead: string, kind: Credential) => boolean;
  /** What follows, if it is not one expression. */
  readonly takes?: "literal" | "list";
}

const link = (source: string): RegExp => new RegExp(source, "y");

const LINKS: readonly Link[] = [
  // `user, password = "…", "…"`
  {
    pattern: /(?:, \w{1,64}){0,4} :?= /y,
    only: (lead) => /^\s*(?:var |local )?(?:\w+, )*\w+$/.test(lead),
    takes: "list",
  },
  // `password: string = "…"`, `env["PASSWORD"] ?? "…"`, `key="ApiKey" value="…"`
  { pattern: link(String.raw`(?:${QUOTE}[\])]?|${TYPE})?(?:\s{1,40}value)?[ \t]{0,40}(?:${SIGN})\s{0,80}`) },
  // `define("PASSWORD", "…")`
  { pattern: link(String.raw`${QUOTE},\s{0,40}`), only: (lead) => /\w\( ?["'][\w.#-]*$/.test(lead) },
  // `getenv("PASSWORD", default="…")`, `password text DEFAULT '…'`, `variable "password" { default = "…" }`
  {
    pattern: /(?:["']?:? ?\{[^{}]{0,300}?|["'],\s{0,40}|(?: [^\s,;]{1,40}){1,4} `?)\bdefault["']?[ \t]{0,40}[=: ] ?/iy,
    takes: "literal",
  },
  // `#define TOKEN "…"`, `@password "…"`, `PASSWORD '…'`, `--password "…"`
  {
    pattern: /[ \t]{1,40}/y,
    only: (lead) =>
      /(?:#\s*define\s+\w+|[@-][\w-]+|\bPASSWORD|\b(?:create|alter) (?:user|role) .* password)$/.test(lead),
    takes: "literal",
  },
  // `setPassword("…")`, `.password("…")`, `std::string password{"…"}`
  {
    pattern: /[({]/y,
    only: (lead) => /\b(?:(?:[sS]et|[wW]ith)[A-Z_]\w*|password|std::w?string \w+)$/.test(lead),
    takes: "literal",
  },
  // `password == "…"`
  {
    pattern: link(String.raw`(?:${QUOTE}\])? ?[=!]==? ?`),
    only: (_, kind) => kind === "password" || kind === "key",
    takes: "literal",
  },
];

/** `<password>`, `${PASSWORD}`, `%s` and the like, and this module's own mark. */
const PLACEHOLDER = /^(?:<.*>|\[.*\]\s*|\$[A-Z_][A-Z\d_]*|\$[A-Za-z_]+|%[\w()]{1,40}%?)$|^\$\(|\{[^{}]*\}/;
/** A message, or its key: "Forgot your password?", "label.new-password". */
const WORDING = /^[A-Z][a-z]* |^[a-z]+(?:\.[A-Za-z_-]+)+$/;

const lettersOf = (text: string): string => text.replace(/[^\p{L}\d]/gu, "").toLowerCase();

function isSecret(value: string, name: string, kind: Credential): boolean {
  // An enum's member, or a key that stands for itself.
  if (PLACEHOLDER.test(value) || ["", lettersOf(name)].includes(lettersOf(value))) return false;
  if (kind === "related") return looksLikePassword(value);
  if (kind === "token") return !/\s/.test(value) && (value.length >= 8 || looksLikePassword(value));
  return !(WORDING.test(value) && /pass(?:word|phrase)|secret|token|key/i.test(value));
}

function readStrings(text: string, at: number, isPlural: boolean, takes: Link["takes"]): Literal[] {
  if (takes === "literal") return [readLiteral(text, at) ?? []].flat();
  const expression = new Expression(text, at, isPlural);
  if (takes === undefined) return expression.read();
  return expression.readItems().flatMap(({ label, strings }) => (label ? [] : strings));
}

/** The secrets given to the name that has a credential's stem at `stem`, and ends at `end`. */
function findSecrets(text: string, stem: number, end: number): Literal[] {
  let start = stem;
  while (start > stem - MAX_NAME && /[\w-]/.test(text.charAt(start - 1))) start--;
  const name = text.slice(start, end);
  const kind = classifyName(name);
  if (!kind) return [];
  for (const { pattern, only, takes } of LINKS) {
    const linked = matchAt(pattern, text, end);
    if (!linked || (only && !only(lineBefore(text, end), kind))) continue;
    const strings = readStrings(text, end + linked[0].length, kind !== "related" && /(?<!s)s$/i.test(name), takes);
    const secrets = strings.filter(({ value }) => isSecret(value, name, kind));
    if (secrets.length > 0) return secrets;
  }
  return [];
}

/** Line numbers stay as they were. */
export function redactAssignedStrings(text: string): string {
  let done = "";
  let copied = 0;
  /** Found and not yet passed, in the order of the text. Another credential's name may stand before them. */
  let ahead: Literal[] = [];
  const redactUpTo = (at: number): void => {
    for (const { start, value } of ahead) {
      if (start > at || start < copied) continue;
      done += text.slice(copied, start) + MARK + value.replace(/[^\n]+/g, "");
      copied = start + value.length;
    }
    ahead = ahead.filter(({ start }) => start > at);
  };
  for (let stem = matchAt(STEM, text, 0); stem; ) {
    const end = stem.index + (matchAt(REST_OF_NAME, text, stem.index)?.[0].length ?? 1);
    redactUpTo(stem.index);
    if (stem.index >= copied)
      ahead = [...ahead, ...findSecrets(text, stem.index, end)].sort((a, b) => a.start - b.start);
    stem = matchAt(STEM, text, Math.max(end, copied));
  }
  redactUpTo(text.length);
  return done + text.slice(copied);
}
