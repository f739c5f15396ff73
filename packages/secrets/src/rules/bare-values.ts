// Values without quotes that follow a credential's name: in settings, flags, markup and sentences.
import { type CredentialName, secretKindOf } from "../credential-names.js";
import { hasOnlyTermNumbers, looksLikePassword, looksScrambled } from "../random-text.js";
import type { Secret, Syntax } from "../secret.js";
import { isSecretValue } from "../values.js";
import { isInComment, isInString, lineAfter, lineBefore, matchAt } from "./string-literals.js";

interface Place {
  readonly text: string;
  readonly syntax: Syntax;
  /** The line, up to the end of the name. */
  readonly lead: string;
  /** The line, from the end of the value. */
  readonly rest: string;
  readonly start: number;
}

/** The pattern runs from the end of the name to the end of the value, its last group. Repeats are bounded, so that time stays linear. */
interface Form {
  readonly pattern: RegExp;
  readonly only?: (value: string, place: Place) => boolean;
}

const NEARBY = 2000;
const NO_VARIABLE = String.raw`(?![=$<{%[(&*!|>#~@\\-]\D|\$)`;
const WORD = String.raw`${NO_VARIABLE}([^\s"'\x60<]{1,512})`;
const form = (source: string): RegExp => new RegExp(source, "y");

const ENDS_LINE = /^\s*(?:$|#|\\$|\*\/|-->)/;
const READS_AS_CODE = /[([{]|[,;]$|^[A-Za-z_]\w*(?:(?:\.|->|::)[A-Za-z_]\w*)+$/;

/** In code that is no string or comment, a bare word is an identifier. */
function isText({ syntax, lead, text, start }: Place): boolean {
  return syntax.isUnquoted || isInComment(lead) || isInString(text, start);
}

/** The text nearby declares or uses the word as a variable. */
function isVariable(value: string, { text, start }: Place): boolean {
  const [variable] = /^[A-Za-z_]\w*(?=$|[.[])/.exec(value) ?? [];
  if (!variable || looksScrambled(variable)) return false;
  const asCode = new RegExp(String.raw`(?<![\w"'=-]|is |to |: )${variable}(?: ?:?=(?!>)|[:,)(]|\.\w| in | as )`);
  return asCode.test(text.slice(Math.max(0, start - NEARBY), start + NEARBY));
}

/** `Uint8Array` and `base64Secret` name a type and a variable. */
function isNumberedName(value: string): boolean {
  return hasOnlyTermNumbers(value) || /^[A-Za-z_]+((\d+[A-Z_][A-Za-z_]+)+|8|16|32|64|128|256|512)$/.test(value);
}

/** With no spaces around its sign, a setting reads like a keyword argument: `password=self.password,`. */
function isSetting(value: string, place: Place): boolean {
  const isArgument = /^[,)]/.test(place.rest) && /[._]|pass|pwd|secret|token|key/i.test(value);
  const isCall = /^[A-Za-z_][\w.]*(?:\[|$)/.test(value) && (place.rest.startsWith("(") || value.includes("["));
  // A script in a string may span lines, so a name in capitals is taken for a setting wherever it stands.
  const mayBeText =
    isText(place) || /(?:^|\s)[A-Z][A-Z\d_]*$|\w[?&][\w-]+$/.test(place.lead) || looksLikePassword(value);
  return mayBeText && !isArgument && !isCall && !isVariable(value, place);
}

const isWholeSetting = (value: string, place: Place): boolean =>
  isText(place) && ENDS_LINE.test(place.rest) && !READS_AS_CODE.test(value) && !isVariable(value, place);

const FORMS: readonly Form[] = [
  // `PGPASSWORD=…`, `Pwd=…;`, `?access_token=…`
  { pattern: form(String.raw`=${NO_VARIABLE}([^\s;&,()<"'\x60\\]{4,512})`), only: isSetting },
  // `DB_PASSWORD ?= …`, `password: …` and `**Password:** …`, to the end of the line
  {
    pattern: form(String.raw`["'*\x60]{0,2}[ \t]{0,40}(?:[:?+!]{0,2}=|:\*{0,2}[ \t])[ \t]{0,40}${WORD}`),
    only: isWholeSetting,
  },
  // A header on a command line, and an entry of a mapping within braces
  {
    pattern: /: ([\w+/=.~-]{6,512})(?=["']|, | ?\})/y,
    only: (_, { lead, syntax }) =>
      /(?:-H|--header) ["'][\w-]+$/.test(lead) || (syntax.isUnquoted && /: \{.*\b[A-Z_]+$/.test(lead)),
  },
  // The same before other words, where only a digit tells the value from them
  {
    pattern: /["'*]{0,2}[ \t]{0,8}(?::=|=>|[:=])\*{0,2}[ \t]{0,8}([\w+/!@#%^*~-]{6,512}=*)(?![\w(<[]|\.\w)/y,
    only: (value, place) =>
      !isNumberedName(value) && (isText(place) || !/^\w+$/.test(value)) && !isVariable(value, place),
  },
  // A block of YAML, and a variable in a container's list: `name: DB_PASSWORD`, `value: …`
  {
    pattern: /: [|>][+-]?\n {1,80}([^\n]{1,512})/y,
    only: (value, { syntax }) => syntax.isUnquoted && !/\s/.test(value),
  },
  { pattern: form(String.raw`["']?\n {0,80}(?:value|default): +${WORD}`), only: (_, { rest }) => ENDS_LINE.test(rest) },
  // A variable's fallback in a shell or in Spring
  {
    pattern: /:(?:[-=]|(?![-=?+\d]))(?![$<{%[#])([^\s"'`}]{1,128})(?=\})/y,
    only: (_, { lead }) => /\$\{[\w.-]+$/.test(lead),
  },
  // `<db.password>…<`, `<string name="api_secret">…<`
  {
    pattern: /(?:["'][^<>]{0,120})?>\s{0,80}(?:<value>)?(?:<!\[CDATA\[)?([^<\s\]]{1,512})(?=(?:\]\]>)?\s{0,80}<\/)/y,
    only: (_, { lead }) =>
      /<[\w.:-]+$|<(?!a |label|button|input|option|select|td|th|span|div|slot)[\w.:-]+ [^<>]*\b(?:name|key)=["'][\w.:-]+$/.test(
        lead,
      ),
  },
  // `<key>API_SECRET</key><string>…<`, `<name>db.password</name><value>…<`
  { pattern: /<\/(?:key|[\w-]{0,16}name)>\s{0,80}<(?:string|[\w-]{0,16}value)>([^<\n]{1,512})(?=<\/)/iy },
  // `ENV DB_PASSWORD …`, `requirepass …`, `machine … login … password …`, `config set … password …`
  {
    pattern: form(String.raw`[ \t]{1,40}${WORD}`),
    only: (value, place) =>
      /^\s*(?:ENV \w+|set(?:env|x| -\w+) \w+|requirepass|masterauth)$|\blogin \S+ password$|\bconfig(?:ure)? set\b.* \S+$|\b(?:mysqladmin|nmcli) .* password$/.test(
        place.lead,
      ) && isWholeSetting(value, place),
  },
  // After a flag, a plain word is the value where the command ends after it, or another flag follows.
  {
    pattern: form(` ${WORD}`),
    only: (value, place) =>
      /(?:^|[\s"'`])(?:--(?!disabled-|no-|ask-)[a-z-]+|-(?:\w*[Pp]assword|(?:store|key)?pass))$/.test(place.lead) &&
      isText(place) &&
      (looksLikePassword(value) || (/^[a-z][\w-]{5,}$/.test(value) && /^(?:["'`]|$| [-\\|&])/.test(place.rest))),
  },
  // A sentence that ends with it
  {
    pattern: / (?:for|of) [\w ]{1,32} is ["'`]([^\s"'`]{4,128})(?=["'`])/y,
    only: (_, place) => /\b[Pp]assword$/.test(place.lead) && isText(place),
  },
  // In a sentence, only a digit or quotes tell the value from the next word.
  {
    pattern:
      / (?:(?:for|of) [\w ]{1,32}(?::| is) |is:? |was |to |from )?[`"'*]{0,2}([\w!@#%^+=-]{6,512})(?![\w(]|\.\w)/y,
    only: (value, place) =>
      /\b(?:password|passphrase|pwd?|token|secret)$/i.test(place.lead) &&
      looksLikePassword(value) &&
      !/^[#@-]/.test(value) &&
      isText(place) &&
      !isVariable(value, place),
  },
  {
    pattern: / (?:(?:is|was|to):? )?(?:["'`]|\*\*)([^\s"'`*]{4,128})(?=["'`*])/y,
    only: (_, place) =>
      /\b[Pp]assword$/.test(place.lead) && (place.syntax.isUnquoted || !isInString(place.text, place.start - 1)),
  },
];

export function findBareValue(text: string, name: CredentialName, syntax: Syntax): Secret[] {
  for (const { pattern, only } of FORMS) {
    const [whole, value] = matchAt(pattern, text, name.end) ?? [];
    if (!whole || !value || !isSecretValue(value, name, syntax)) continue;
    const end = name.end + whole.length;
    const start = end - value.length;
    if (!only || only(value, { text, syntax, lead: lineBefore(text, name.end), rest: lineAfter(text, end), start }))
      return [{ start, end, kind: secretKindOf(name) }];
  }
  return [];
}
