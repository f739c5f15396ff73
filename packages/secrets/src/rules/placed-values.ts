// Passwords that have no name, and are known by their place in a URL, a header, a command or a statement.
import { looksLikePassword } from "../random-text.js";
import type { Secret, SecretKind } from "../secret.js";
import { isStandIn } from "../values.js";

/** The pattern's only group is the value. Repeats are bounded, so that time stays linear. */
interface Rule {
  /** The pattern is tried only on text that has this. */
  readonly sign: RegExp;
  readonly pattern: RegExp;
  readonly kind?: SecretKind;
  readonly only?: (value: string) => boolean;
}

const WORD = String.raw`(?![=$<{%[-]|#\{)([^\s"'\x60]{1,128})`;
const ARGUMENTS = String.raw`(?:(?:[^\n|;]|\\\n){0,160}? )?`;
const rule = (source: string, flags = ""): RegExp => new RegExp(source, `dg${flags}`);

/** Each runs up to the password. */
const COMMANDS = [
  "sshpass -p ?",
  `codecov ${ARGUMENTS}-t `,
  String.raw`(?:mysql|mariadb)\w{0,8} ${ARGUMENTS}-p`,
  String.raw`(?:(?:docker|podman|helm registry|az|oc|cf) login|mongo\w{0,8}|user(?:add|mod)|-keychain) ${ARGUMENTS}-p `,
  `7z[ar]? ${ARGUMENTS}-p`,
  `signtool(?:.exe)? ${ARGUMENTS}/p `,
  `openssl ${ARGUMENTS}-k `,
  String.raw`lftp ${ARGUMENTS}-u ["']?[^\s,]{1,64},`,
  String.raw`wpa_passphrase \S{1,64} `,
  String.raw`net use ${ARGUMENTS}/user:\S{1,64} (?![/*])`,
  String.raw`create secret ${ARGUMENTS}--from-literal[= ]["']?[\w.-]{1,64}=`,
  `gh secret set ${ARGUMENTS}(?:--body|-b) `,
  String.raw`\w{1,64}/[\w/-]{1,64} password `,
  `redis-cli ${ARGUMENTS}-a `,
  `(?:sqlcmd|bcp|(?:un)?zip|mosquitto_[ps]ub|ipmitool) ${ARGUMENTS}-P `,
  String.raw`ldap\w{3,8} ${ARGUMENTS}-w `,
  String.raw`smbclient ${ARGUMENTS}-U ?["']?[^\s%]{1,64}%`,
  String.raw`htpasswd -\w{0,4}b\w{0,4} (?:\S{1,128} ){1,2}(?=\S{1,128}(?:$| [>|&]))`,
  String.raw`rabbitmqctl (?:add_user|change_password) \S{1,64} `,
  String.raw`net user \S{1,64} (?![/*])`,
  "pass(?:in|out)? pass:",
  String.raw`ConvertTo-SecureString (?:-\w{1,16} ){0,3}`,
];

const RULES: readonly Rule[] = [
  // A password may hold `@` and `/`, so it runs to the last `@`. A port is none.
  { sign: /@/, pattern: /:\/\/[^\s/:@"'`]{0,64}:(?![$<{%[]|#\{|\d+\/)([^\s"'`]{1,128})@/dg },
  { sign: /@/, pattern: /https?:\/\/([\w.~-]{6,512})@/dg, only: looksLikePassword, kind: "a key or token" },
  // Go's MySQL driver, and Oracle's.
  { sign: /@(?:tcp|unix)\(/, pattern: /\w:(?![$<{%[])([^\s:"'`]{1,128})@(?:tcp|unix)\(/dg },
  { sign: /:oracle:|sqlplus/, pattern: /(?::thin:|sqlplus )\w{1,64}\/(?![$<{%[])([^\s@"'`]{1,128})/dg },
  {
    sign: /[?&]\w{1,32}=/,
    pattern: /[?&](?:key|sig|signature|auth)=(?![$<{%[])([^\s&#"'`]{6,512})/dgi,
    only: looksLikePassword,
    kind: "a key or token",
  },
  {
    sign: /Bearer |Basic /,
    pattern: /\b(?:Bearer|Basic) (?=[\w.+/-]{0,64}[\d=])([\w.+/=-]{16,4096})/dg,
    kind: "a key or token",
  },
  {
    sign: /Authorization/,
    pattern: /Authorization["']?[:=,] ?["'`]?(?:Bearer|Basic|[Tt]oken) ([\w.+/=-]{6,4096})/dg,
    only: looksLikePassword,
    kind: "a key or token",
  },
  {
    sign: /curl|wget|http/,
    pattern: rule(String.raw` (?:-[a-zA-Z]{0,6}u|--user)[ =]["']?[\w.@-]{1,64}:(?!\d+\b(?![^\s"']))${WORD}`),
  },
  {
    sign: /pass|secret|mysql|mariadb|login|redis-cli|lftp| [-/][pPtwUk]|rabbitmqctl|net use|SecureString/,
    pattern: rule(String.raw`\b(?:${COMMANDS.join("|")})["']?${WORD}`, "m"),
  },
  // Any program's, where a user is named too.
  {
    sign: / -p /,
    pattern: rule(String.raw` (?:-u|-U|--user(?:name)?) \S{1,64} -p ["']?${WORD}`),
    only: looksLikePassword,
  },
  // An account as people write it down: `admin / …`.
  {
    sign: /(?:admin|root)`? \/ /,
    pattern: /\b(?:admin|root)`? \/ `?([^\s"'`]{5,127}[^\s"'`.,)])/dg,
    only: looksLikePassword,
  },
  { sign: /btoa|b64encode/, pattern: /(?:btoa|b64encode)\(b?["'][\w.@-]{1,64}:([^\s"']{4,128})["']/dg },
  // A command with each argument in a string of its own.
  { sign: /["']-p/, pattern: /["'](?:mysql|mariadb)\w{0,8}["'],[^\]]{0,200}?["']-p(?![$<{%[])([^\s"']{1,128})/dg },
  // What a script answers when it is asked for a password.
  { sign: /assword/, pattern: /\bexpect [^\n]{0,40}assword[^\n]{0,20}\s{1,40}send (?:-- )?"([^\s"\\]{1,128})/dg },
  {
    sign: /type=["']password/,
    pattern: /<input [^<>]{0,200}?type=["']password["'][^<>]{0,200}? value=["']([^"'\s]{1,128})["']/dg,
  },
  { sign: / as (?:the|your) password/, pattern: /["'`]([^\s"'`]{4,128})["'`] as (?:the|your) password/dg },
  // A string that is compared with a password, and stands first.
  {
    sign: /["'](?:\.equals\(| [=!]==? )[\w.$]{0,40}(?:pass|pw)/i,
    pattern: /["']([^"'\s]{1,128})["'](?:\.equals\(| [=!]==? )[\w.$]{0,40}(?:passw(?:or)?d|\bpwd?)\b(?![.(])/dgi,
  },
  // Java takes the password of a key store as characters.
  { sign: /"\.toCharArray/, pattern: /\.(?:load|store|init|getKey)\([^\n"]{1,80}"([^"\n]{1,128})"\.toCharArray/dg },
  {
    sign: /pin/i,
    pattern: /(?:(?<![A-Za-z])(?:pin|PIN)|[a-z]Pin)(?:_?code|Code|_CODE)?["']? ?(?:=>|[:=]{1,3}) ?["'](\d{4,12})["']/dg,
  },
  // What a sentence ends with, unless it reads as a state: "is invalid", "is required".
  {
    sign: /assword is/,
    pattern: /\b(?:[Tt]he|[Dd]efault|[Aa]dmin|root) password is ([a-z]{8,64})(?=\.?(?:$|["'])|\. )/dgm,
    only: (word) => !/(?:ed|ing|en|[ai]ble|al|ive|ory|ary|ly|[ae]nt|ct|id|ure|ous|own|ate|lete|ic|less)$/.test(word),
  },
  // A password that is piped into the program that takes it.
  {
    sign: /passwd|sudo -S|-stdin|SecureString/,
    pattern: rule(
      String.raw`(?:\b(?:echo|printf) (?:-\w{1,2} )?["']?|["'])(?:[\w$.{}-]{1,64}:|(?![\w$.{}-]{1,64}:))${WORD}["']? ?\| ?(?:sudo )?(?:chpasswd|passwd|sudo -S|ConvertTo-SecureString|[^\n|]{0,160}--password-stdin)`,
    ),
  },
  {
    sign: /chpasswd/,
    pattern: rule(String.raw`chpasswd <<(?:< ?["']?|-? ?["']?\w{1,32}["']?\n\s{0,40})[\w.-]{1,64}:${WORD}`),
  },
  {
    sign: /identified/i,
    pattern:
      /\bidentified\s{1,40}(?:(?:with|via) \S{1,64}\s{1,40})?(?:by|as|using)\s{1,40}(?:password[ (]?)?["']([^'"\n]{1,128})["']/dgi,
  },
  { sign: /IDENTIFIED BY/, pattern: /\bIDENTIFIED BY (?!RANDOM|PASSWORD|VALUES)([\w#!]{4,128})/dg },
  { sign: /sp_addlogin/, pattern: /\bsp_addlogin N?'[^'\n]{1,128}', ?N?'([^'\n]{1,128})'/dg },
  { sign: /PASSWORD FOR/i, pattern: /\bSET PASSWORD FOR \S{1,128} ?= ?(?:PASSWORD\()?'([^'\n]{1,128})'/dgi },
];

/** Most texts are a signature or a sentence, and have no sign at all. */
const ANY_SIGN = new RegExp(RULES.map(({ sign }) => sign.source).join("|"), "i");

export function findPlacedValues(text: string): Secret[] {
  if (!ANY_SIGN.test(text)) return [];
  return RULES.filter(({ sign }) => sign.test(text)).flatMap(({ pattern, only, kind = "a password" }) =>
    [...text.matchAll(pattern)].flatMap(({ 1: value = "", indices }): Secret[] => {
      const [start, end] = indices?.[1] ?? [0, 0];
      const isExample = isStandIn(value) || /^(?:pass(?:word|wd)?|pwd|secret|token)$/i.test(value);
      return isExample || (only && !only(value)) ? [] : [{ start, end, kind }];
    }),
  );
}
