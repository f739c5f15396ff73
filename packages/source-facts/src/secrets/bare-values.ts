// Credentials without quotes of their own: in URLs, connection strings, commands and sentences.
import { type Credential, classifyName, MARK } from "./credential-names.js";
import { hasOnlyTermNumbers, looksLikePassword } from "./random-text.js";

/** A pattern's first group stays, and its second is the value. Repeats are bounded, so that time stays linear. */
interface Rule {
  /** The pattern is tried only on text that has this. */
  readonly sign: RegExp;
  readonly pattern: RegExp;
  readonly isSecret?: (value: string, match: Match) => boolean;
}

interface Match {
  readonly lead: string;
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

const NAMES = /pass|pwd|secret|token|key/i;
const MAX_NAME = 64;
const NEARBY = 4000;
const NOT_A_VARIABLE = String.raw`(?![=$<{%[]|#\{)`;
const WORD = String.raw`${NOT_A_VARIABLE}([^\s"'\x60]{1,128})`;
const command = (lead: string): RegExp => new RegExp(`(${lead}["']?)(?!-)${WORD}`, "g");

const isCredential = (kind: Credential | undefined, value: string): boolean =>
  kind === "password" || kind === "key" || (kind !== undefined && looksLikePassword(value));

/** With no spaces around its sign, a setting reads like a keyword argument: `password=None`, `password=self.password,`. */
function isSettingSecret(value: string, match: Match): boolean {
  const next = match.text.charAt(match.end);
  const isArgument = /[,)]/.test(next) && /[._]|pass|pwd|secret|token|key/i.test(value);
  const isCode = /^[A-Za-z_][\w.]*\[?$/.test(value) && (next === "(" || isArgument || value.endsWith("["));
  return !isCode && !/^(none|null|nil|true|false|undefined)$/i.test(value) && isUnknownValue(value, match);
}

/** `token: Uint8Array` and `secret = base64Secret` name a type and a variable. */
function isAssignedSecret(value: string, match: Match): boolean {
  const isName = hasOnlyTermNumbers(value) || /^[A-Za-z_]+((\d+[A-Z_][A-Za-z_]+)+|8|16|32|64|128|256|512)$/.test(value);
  return !isName && isUnknownValue(value, match);
}

/** The name is a credential's, and the value no variable that the text declares or uses nearby. */
function isUnknownValue(value: string, { lead, text, start }: Match): boolean {
  const name = /[\w-]*$/.exec(text.slice(Math.max(0, start - MAX_NAME), start))?.[0] + lead;
  const kind = classifyName(name);
  if (!kind || (kind === "related" && !looksLikePassword(value))) return false;
  const [variable] = /^[A-Za-z_]\w*(?=$|[.[])/.exec(value) ?? [];
  if (!variable) return true;
  const asCode = new RegExp(String.raw`(?<![\w"'=-]|is |to |: )${variable}(?: ?:?=(?!>)|[:,)(]|\.\w| in | as )`);
  return !asCode.test(text.slice(Math.max(0, start - NEARBY), start + NEARBY));
}

const RULES: readonly Rule[] = [
  // A password may hold `@` and `/`, so it runs to the last `@`. A port is none.
  { sign: /@/, pattern: /(:\/\/[^\s/:@"'`]{0,64}:)(?![$<{%[]|#\{|\d+\/)([^\s"'`]{1,128})(?=@)/g },
  { sign: /@/, pattern: /(https?:\/\/)([\w.~-]{6,512})(?=@)/g, isSecret: looksLikePassword },
  // Go's MySQL driver, and Oracle's.
  { sign: /@(?:tcp|unix)\(/, pattern: /(\w:)(?![$<{%[])([^\s:"'`]{1,128})(?=@(?:tcp|unix)\()/g },
  { sign: /:oracle:|sqlplus/, pattern: /((?::thin:|sqlplus )\w{1,64}\/)(?![$<{%[])([^\s@"'`]{1,128})/g },
  {
    sign: /[?&]\w{1,32}=/,
    pattern: /([?&](?:key|sig|signature|auth)=)(?![$<{%[])([^\s&#"'`]{6,512})/gi,
    isSecret: looksLikePassword,
  },
  { sign: /Bearer |Basic /, pattern: /\b((?:Bearer|Basic) )(?=[\w.+/-]{0,64}[\d=])([\w.+/=-]{16,4096})/g },
  {
    sign: /Authorization/,
    pattern: /(Authorization["']?[:=,] ?["'`]?(?:Bearer|Basic|[Tt]oken) )([\w.+/=-]{6,4096})/g,
    isSecret: looksLikePassword,
  },
  // A variable's fallback in a shell or in Spring, and a Dockerfile's variable.
  {
    sign: /\$\{|ENV /,
    pattern: /(\$\{[\w.-]{1,64}:(?:[-=]|(?![-=?+\d]))|^ENV \w{1,64} +)(?![$<{%[#])([^\s"'`}]{1,128})/gm,
    isSecret: (value, { lead }) => isCredential(classifyName(lead), value),
  },
  { sign: / -u | --user /, pattern: command(String.raw` (?:-u|--user) ["']?[\w.@-]{1,64}:`) },
  {
    sign: /sshpass|mysql|mariadb|login|mongo|redis-cli|sqlcmd|pass[: ]/,
    pattern: command(
      String.raw`\b(?:sshpass -p ?|(?:mysql|mariadb)\w{0,8} (?:[^\n|;]{0,160}? )?-p|(?:docker login|mongo\w{0,8}) (?:[^\n|;]{0,160}? )?-p |redis-cli (?:[^\n|;]{0,160}? )?-a |sqlcmd (?:[^\n|;]{0,160}? )?-P )|-(?:pass(?:in|out)? pass:|(?:store|key)pass )`,
    ),
  },
  { sign: /identified by/i, pattern: /(identified by (?:password )?')(?![$<{%[])([^'\n]{1,128})(?=')/gi },
  {
    sign: /<\//,
    pattern: /(<(?:\w{0,32}(?:password|secret|apikey|token))>)(?![$<{%[\s])([^<\n]{1,512})(?=<\/)/gi,
    isSecret: (value) => !value.includes(" "),
  },
  {
    sign: NAMES,
    pattern: new RegExp(
      String.raw`((?:pass(?:word|wd|phrase)?|pwd|secret|token|key)=)${NOT_A_VARIABLE}([^\s;&,()"'\x60]{4,512})`,
      "gi",
    ),
    isSecret: isSettingSecret,
  },
  {
    sign: NAMES,
    pattern:
      /((?:pass(?:word|wd|phrase)?|pwd|secret|token|key)["']?[ \t]{0,8}(?::=|=>|[:=])[ \t]{0,8})([\w+/!@#%^*~-]{8,512}=*)(?![\w(<[]|\.\w)/gi,
    isSecret: isAssignedSecret,
  },
  // In a sentence or after a flag, only a digit or quotes tell the value from the next word.
  {
    sign: NAMES,
    pattern:
      /(--(?:[a-z]{1,16}-)?(?:pass(?:word)?|token|secret|api-key) |\b(?:[Pp]assword|[Tt]oken|[Ss]ecret|[Kk]ey) (?:is|was|to|from) |\b[Pp]assword (?:(?:for|of) [\w ]{1,32}(?::| is) )?[`"']?)([\w!@#%^*+=-]{6,512})(?![\w(]|\.\w)/g,
    isSecret: looksLikePassword,
  },
  // A plain word is the flag's value where the command ends after it, or another flag follows.
  {
    sign: /--\S{0,17}password /,
    pattern: /(--(?:[a-z]{1,16}-)?password )(?!password\b)([a-z][\w-]{3,128})(?=["'`]|$| -)/gm,
  },
  { sign: NAMES, pattern: /(\b[Pp]assword (?:is|was|to|from) ["'`])(?![$<{%[])([^\s"'`]{4,128})(?=["'`])/g },
];

export function redactBareValues(original: string): string {
  return RULES.reduce((text, { sign, pattern, isSecret }) => {
    if (!sign.test(text)) return text;
    return text.replace(pattern, (whole, lead: string, value: string, start: number) =>
      !isSecret || isSecret(value, { lead, text, start, end: start + whole.length }) ? lead + MARK : whole,
    );
  }, original);
}

const YAML_VALUE =
  /^([ \t-]{0,80}[\w.-]{1,64}: +)(?![$<{%["'&*!|>#~]|(?:true|false|null|inherit)$)(\S{1,512})(?=$| +#)/gm;

/** YAML's strings need no quotes. In code, the same line would name a type or a variable. */
export function redactYamlValues(text: string): string {
  return text.replace(YAML_VALUE, (whole, lead: string, value: string) =>
    isCredential(classifyName(lead), value) && lead.replace(/\W/g, "") !== value.toLowerCase() ? lead + MARK : whole,
  );
}
