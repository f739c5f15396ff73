// String literals that are given to a credential's name, in the ways that programming languages have of saying so.
import { type Credential, type CredentialName, secretKindOf } from "../credential-names.js";
import type { Secret, Syntax } from "../secret.js";
import { isSecretValue } from "../values.js";
import { Expression } from "./expression.js";
import { type Literal, lineBefore, matchAt, QUOTE, readLiteral } from "./string-literals.js";

const TYPE = String.raw`\[\w{0,32}\]|[?!]?:[ \t]?(?:\[\w+; \d+\]|[\w&'<>[\]|?.! ]){1,40}?| (?:As )?[Ss]tring(?: \{[\w; ]{1,40}\})?| \{[\w; ]{1,40}\}`;
const SIGN = String.raw`[:?+]=|=>|<-|(?:\|\||\?\?)=?|\?:|[:=]|(?<=[)\]] )or\b|(?<= )(?:\\\\|by lazy) |(?<=" )to `;

const COMMENTS = String.raw`(?:(?:\/\*[^*]{0,200}\*\/|(?:\/\/|#) [^\n]{0,200}\n)\s{0,80}){0,3}`;

/** What may stand between the name and its value. */
interface Link {
  readonly pattern: RegExp;
  /** `lead` is the line, up to the end of the name. */
  readonly only?: (lead: string, kind: Credential) => boolean;
  /** What follows, if it is not one expression. */
  readonly takes?: "literal" | "list";
  /** The link may mean something else, so only a value that looks like a credential counts. */
  readonly isLoose?: true;
}

/** Calls that take a key and then its value. Any other may take a list of columns or fields. */
const TAKES_VALUE =
  /\b(?:define|(?:[sS]et|[pP]ut|[aA]dd|[wW]ith|[gG]et|[eE]nv|[cC]onfig|[hH]eader)(?:env|default|[A-Z_]\w*)?|append|insert|fetch|fill|type|String|str|[fF]ield)\( ?(?:"\w+", )?["'][\w.#:-]*$|["']--[\w-]+$|Var\(&[\w.]+, "[\w.-]+$|\bVALUES ?\('[\w.-]+$/;
/** In `kind ? "password" : "email"`, the colon gives nothing to the name. */
const IN_CHOICE = /\s\?\s+["'`]?[\w.$>-]*$/;

/** In a template's `:secret="data"`, the quotes hold code. */
const BINDING = /\s(?:v-[\w-]+)?:[\w-]+$/;

const link = (source: string): RegExp => new RegExp(source, "y");

const LINKS: readonly Link[] = [
  // `user, password = "…", "…"`
  {
    pattern: /(?:, \w{1,64}){0,4} :?= /y,
    only: (lead) => /^\s*(?:var |local )?(?:\w+, )*\w+$/.test(lead),
    takes: "list",
  },
  // `password: string = "…"`, `env["PASSWORD"] ?? "…"`, `key="ApiKey" value="…"`
  {
    pattern: link(
      String.raw`(?:${QUOTE}[\])]?|\*\*|${TYPE})?(?:,?\s{1,80}["']?(?:[\w:]{0,16}[vV]alue|content)["']?)?[ \t]{0,40}${COMMENTS}(?:${SIGN})(?:\*\*)?\s{0,80}${COMMENTS}`,
    ),
    only: (lead) => !IN_CHOICE.test(lead),
  },
  // `define("PASSWORD", "…")`
  { pattern: link(String.raw`${QUOTE},\s{0,40}`), only: (lead) => TAKES_VALUE.test(lead) },
  { pattern: link(String.raw`${QUOTE},\s{0,40}`), takes: "literal", isLoose: true },
  // `strcmp(password, "…")`, `set :password, "…"`, `{password, "…"}`
  {
    pattern: /, ?/y,
    only: (lead) => /(?:\bstr[nl]?(?:cmp|cpy)\(|\b(?:set|put) :|\{:?)[\w.>-]+$/.test(lead),
    takes: "literal",
  },
  // `password.equals("…")`, `find("#password").type("…")`, `fill_in "Password", with: "…"`
  {
    pattern: /\.[eE]quals\w{0,16}\(|["']\){1,2}\s{0,40}\.(?:fill|type|send_?[kK]eys|setValue)\(|["'], with: /y,
    only: (_, kind) => kind === "password" || kind === "key",
    takes: "literal",
  },
  // `env::var("PASSWORD").unwrap_or("…")`
  { pattern: /["']\)\s{0,80}\.(?:unwrap_or\w{0,5}|(?:getO|o)rElse)\(/y },
  // A template's `password | default("…")`
  { pattern: / ?\| ?default[( ]/y, takes: "literal" },
  // `getenv("PASSWORD", default="…")`, `password text DEFAULT '…'`, `variable "password" { default = "…" }`
  {
    pattern:
      /(?:["']?:? ?\{[^{}]{0,300}?|["'],\s{0,40}|(?: [^\s,;]{1,40}){1,4} `?)\b(?:default|value(?= {1,40}= ))["']?[ \t]{0,40}[=: ] ?/iy,
    takes: "literal",
  },
  // `#define TOKEN "…"`, `@password "…"`, `PASSWORD '…'`, `--password "…"`, `storePassword "…"`
  {
    pattern: /[ \t]{1,40}/y,
    only: (lead) =>
      /(?:#\s*define\s+\w+|(?<![\w-])[@-][\w-]+|(?:^|[{;])\s*(?:set |ENV )?[\w.]+(?<!\bpass)|\b(?:set|SET)\(\w+|\bPASSWORD|\b(?:create|alter) (?:user|role) .* password)$/.test(
        lead,
      ),
    takes: "literal",
  },
  // `setPassword("…")`, `.password("…")`, `std::string password{"…"}`
  {
    pattern: /[({]/y,
    only: (lead) =>
      /\b(?:(?:[sS]et|[wW]ith)[A-Z_]\w*|(?<=\.)(?:\w*[pP]assword|\w*[sS]ecret|apiKey)|password|std::w?string \w+)$/.test(
        lead,
      ),
    takes: "literal",
  },
  // `password == "…"`
  {
    pattern: link(String.raw`(?:${QUOTE}\])? ?[=!]==? ?`),
    only: (_, kind) => kind === "password" || kind === "key",
    takes: "literal",
  },
];

function readStrings(text: string, at: number, isPlural: boolean, takes: Link["takes"]): Literal[] {
  if (takes === "literal") return [readLiteral(text, at) ?? []].flat();
  const expression = new Expression(text, at, isPlural);
  if (takes === undefined) return expression.read();
  return expression.readItems().flatMap(({ label, strings }) => (label ? [] : strings));
}

export function findAssignedStrings(text: string, name: CredentialName, syntax: Syntax): Secret[] {
  if (text.startsWith('="', name.end) && BINDING.test(lineBefore(text, name.end))) return [];
  const isPlural = name.kind !== "related" && /(?<!s)s$/i.test(name.text);
  for (const { pattern, only, takes, isLoose } of LINKS) {
    const linked = matchAt(pattern, text, name.end);
    if (!linked || (only && !only(lineBefore(text, name.end), name.kind))) continue;
    const secrets = readStrings(text, name.end + linked[0].length, isPlural, takes)
      .filter(({ value }) => isSecretValue(value, isLoose ? { ...name, kind: "related" } : name, syntax))
      .map(({ start, value }) => ({ start, end: start + value.length, kind: secretKindOf(name) }));
    if (secrets.length > 0) return secrets;
  }
  return [];
}
