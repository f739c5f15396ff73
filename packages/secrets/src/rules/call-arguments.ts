// Strings that are known for secrets by their place in a call of a common library.
import type { Secret, SecretKind } from "../secret.js";
import { isHarmless, isWording } from "../values.js";
import { Expression } from "./expression.js";

/** The calls, and which of their arguments it is, from 0. */
const CALLS: readonly (readonly [callees: string, position: number, kind: SecretKind])[] = [
  [
    String.raw`\.log[Ii]n|\bauth=|[bB]asic_?[aA]uth|BasicAuth\w{0,12}|PasswordAuthentication|NetworkCredential|WiFi\.begin`,
    1,
    "a password",
  ],
  [String.raw`UsernamePasswordCredentials|UserPassword|ldap_bind_s|simple_bind_s|[kK]eyStore\.load`, 1, "a password"],
  [
    String.raw`getConnection|DBI->connect|mysqli?_connect|new (?:PDO|mysqli|Sequelize)|\bFTP(?:_TLS)?|create_(?:super)?user|PlainAuth`,
    2,
    "a password",
  ],
  [
    String.raw`\bbcrypt\w{0,8}\.(?:hash|compare|checkpw)\w{0,8}|password_hash|make_password|Hash::make`,
    0,
    "a password",
  ],
  [String.raw`cookieParser|SecretKeySpec|\bFernet|hmac\.new`, 0, "a key or token"],
  [String.raw`\b(?:jwt|JWT)\.(?:sign|verify|encode|decode)|createHmac`, 1, "a key or token"],
];
const CALL = new RegExp(String.raw`(?:${CALLS.map(([callees]) => `(${callees})`).join("|")})\(\s{0,80}`, "g");

export function findCallArguments(text: string): Secret[] {
  return [...text.matchAll(CALL)].flatMap((call) => {
    const [, position = 0, kind = "a password"] = CALLS.find((_, at) => call[at + 1] !== undefined) ?? [];
    const argument = new Expression(text, call.index + call[0].length, false).readItems()[position];
    return (argument?.label ? [] : (argument?.strings ?? []))
      .filter(({ value }) => !isHarmless(value) && !isWording(value) && !/^(?:password|secret)$/i.test(value))
      .map(({ start, value }) => ({ start, end: start + value.length, kind }));
  });
}
