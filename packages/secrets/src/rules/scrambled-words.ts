// Words that look like passwords. One on a line that speaks of a credential or of logging in is a secret, whatever stands
// between the two. This catches the forms that no other rule knows.
import { looksChosen, looksGenerated, looksScrambled } from "../random-text.js";
import type { Secret, SecretKind, Syntax } from "../secret.js";
import { SAYS_IDENTIFIER, SVG_PATH } from "./random-runs.js";
import { isInComment, isInString } from "./string-literals.js";

const SPEAKS_OF_CREDENTIAL =
  /(?<!by|com)pass(?!e[ds]|ing|ive|th)|pwd|(?<![a-z])pw|psk|secret|token(?!i[sz])|(?:api|access|private|app|licen[cs]e)[ _-]?key|credential|auth(?!or\b|ors)|log[ _-]?[io]n|sign[ _-]?in|identified|connect|\b(?:admin|root)\b|contraseña|senha|wachtwoord|kennwort|mot de passe|пароль|密[码碼]|パスワード|비밀번호/i;
/** The value of such a line may be on the next. */
const GOES_ON = /(?:[=:(,>|\\-]|<\/\w+>)\s*$/;
const WORD = /[\w!@#$%^&*+~?/.-]{8,256}/g;
/** A colour, a number in hexadecimal, an escape, a variable or a package's version. */
const OTHER = /^#[\da-f]{6,8}$|^0x[\da-f_]+$|^u[\da-f]{4}|%[\da-f]{2}.*%[\da-f]{2}|^\$[A-Za-z_]\w*$|@v?\d+\./i;
const URL = /\b[a-z]{2,12}:\/\/[^\s"'`<>)]*/g;
const DIGEST = /^(?:[\da-f]{7,12}|[\da-f]{40}|[\da-f]{64})$|[\da-f]{8}-[\da-f]{4}-|@[\da-f]{40}$/i;
/** A longer line is data or minified, and its words have nothing to do with each other. */
const MAX_LINE = 1000;

/** A string may span lines, so a word outside quotes is an identifier only if its line reads as code. */
function isIdentifier(word: string, line: string, at: number, { isUnquoted }: Syntax): boolean {
  if (!/^[A-Za-z_][\w.]*$/.test(word)) return false;
  if (/^(?:\(| ?=[^=])/.test(line.slice(at + word.length))) return true;
  const lead = line.slice(0, at);
  if (isUnquoted || isInComment(lead) || isInString(line, at) || /[=>]$/.test(lead)) return false;
  return (
    /[(){};]|,$/.test(line) ||
    /\b(?:class|const|def|enum|from|import|interface|let|module|struct|type|va[lr]) $/.test(lead)
  );
}

/** What the word may be, given the lines that lead up to it. */
function judge(word: string, line: string, at: number, above: string): SecretKind | undefined {
  const isAlone = !/[A-Za-z]{2}/.test(line.replace(word, "").replace(/value|string/gi, ""));
  const said = isAlone && GOES_ON.test(above) ? above : line;
  if (SPEAKS_OF_CREDENTIAL.test(said)) return /secret|token|key/i.test(said) ? "a key or token" : "a password";
  // With no such word, it has to stand by itself, and look like nothing else.
  const standsApart =
    /(?:^|[\s"'`,:=]|-p)$/.test(line.slice(0, at)) && /^(?:$|[\s"'`\\])/.test(line.slice(at + word.length));
  const isTelling = looksChosen(word) || looksGenerated(word.replace(/^-p/, ""));
  const isData = SVG_PATH.test(word) || line.includes(";base64,") || SAYS_IDENTIFIER.test(line.replace(word, ""));
  return standsApart && isTelling && !isData ? "a password" : undefined;
}

export function findScrambledWords(text: string, syntax: Syntax): Secret[] {
  const secrets: Secret[] = [];
  let offset = 0;
  let above = "";
  for (const line of text.split("\n")) {
    // Other rules judge what is in a URL.
    const bare = line.length <= MAX_LINE && /\d/.test(line) ? line.replace(URL, (url) => " ".repeat(url.length)) : "";
    for (const { 0: found, index } of bare.matchAll(WORD)) {
      const word = found.replace(/\.$/, "");
      if (!looksScrambled(word) && !looksChosen(word)) continue;
      if (OTHER.test(word) || DIGEST.test(word) || isIdentifier(word, line, index, syntax)) continue;
      const kind = judge(word, bare, index, above);
      if (kind) secrets.push({ start: offset + index, end: offset + index + word.length, kind });
    }
    offset += line.length + 1;
    if (/\p{L}/u.test(line)) above = line.slice(-MAX_LINE);
  }
  return secrets;
}
